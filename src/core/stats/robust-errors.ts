import { Matrix } from 'ml-matrix';
import type { Design } from './design';
import { grouped, membersOf, spread } from './grouping';
import { invert, isInRange } from './inverse';
import { between } from './model-matrix';
import { addAt, at, dot, indexAt, itemAt, largestSize, vectorOf } from './vectors';

/**
 * An estimate is a weighted sum of the rows. Its variance is the sum of the clusters' squared scores, where a score adds up
 * weight × residual. Residuals are smaller than the errors behind them, so the weights are inflated first.
 */
export interface RobustErrors {
  df: number;
  /** Null where the estimate rests on something that the model fits exactly, whatever its value. */
  inflate(rowWeights: Float64Array): Float64Array | null;
}

/** A leverage this close to 1 is 1. */
const EXACT = 1e-9;

const residualDf = ({ rows, inverse }: Design) => rows.count - inverse.range.length;

export function clusterScores(
  { rows }: Design,
  weights: Float64Array,
  residuals: Float64Array,
): Float64Array {
  const scores = new Float64Array(rows.clusters.count);
  for (let row = 0; row < rows.count; row++)
    addAt(scores, indexAt(rows.clusters.of, row), at(weights, row) * at(residuals, row));
  return scores;
}

export function standardError(design: Design, weights: Float64Array, residuals: Float64Array): number {
  const { count, clusters } = design.rows;
  if (clusters.count < count) {
    const scores = clusterScores(design, weights, residuals);
    return Math.sqrt(dot(scores, scores));
  }
  // A permutation test asks thousands of times, and with one row to a cluster no list of scores is needed.
  let sum = 0;
  for (let row = 0; row < count; row++) {
    const score = at(weights, row) * at(residuals, row);
    sum += score * score;
  }
  return Math.sqrt(sum);
}

/** Leaves out each cluster in turn. With one row to a cluster, that is HC3. Time is cubic in a cluster's rows. */
export function cr3(design: Design): RobustErrors {
  const { count, clusters, patterns } = design.rows;
  if (clusters.count === count)
    return { df: residualDf(design), inflate: byLeverage(design, (leverage) => 1 / (1 - leverage)) };

  const hat = hatOf(design);
  const members = membersOf(clusters);
  const alike = grouped(clusters.count, (cluster) =>
    itemAt(members, cluster)
      .map((row) => indexAt(patterns.of, row))
      .join(),
  );
  // (I − H)⁻¹ over one cluster's rows, which clusters with the same patterns share.
  const inverses = alike.keys.map((key) => {
    const own = key.split(',').map(Number);
    const rest = own.map((one, a) => own.map((other, b) => Number(a === b) - hat(one, other)));
    const inverse = invert(new Matrix(rest), EXACT);
    return { entries: inverse.entries(), singular: inverse.nullSpace.length > 0 ? inverse : null };
  });
  return {
    df: clusters.count - 1,
    inflate(weights) {
      const scale = largestSize(weights);
      const inflated = new Float64Array(count);
      for (const [cluster, rows] of members.entries()) {
        const { entries, singular } = itemAt(inverses, indexAt(alike.of, cluster));
        if (
          singular &&
          !isInRange(
            singular,
            Float64Array.from(rows, (row) => at(weights, row)),
            scale,
          )
        )
          return null;
        let entry = 0;
        for (const row of rows)
          for (const other of rows) addAt(inflated, row, at(entries, entry++) * at(weights, other));
      }
      return inflated;
    },
  };
}

/** One correction for all, for the number of clusters and of coefficients. It suits clusters of many rows. */
export function hc1(design: Design): RobustErrors {
  const correction = hc1Correction(design);
  return { df: design.rows.clusters.count - 1, inflate: byLeverage(design, () => correction) };
}

export function hc1Correction(design: Design): number {
  const { count, clusters } = design.rows;
  return Math.sqrt((clusters.count / (clusters.count - 1)) * ((count - 1) / residualDf(design)));
}

function byLeverage(design: Design, factorAt: (leverage: number) => number): RobustErrors['inflate'] {
  const hat = hatOf(design);
  const byPattern = vectorOf(design.patterns, (pattern) => {
    const leverage = hat(pattern, pattern);
    return leverage > 1 - EXACT ? 0 : factorAt(leverage);
  });
  const factors = spread(byPattern, design.rows.patterns);
  return (weights) => {
    const noise = 1e-7 * largestSize(weights);
    if (factors.some((factor, row) => factor === 0 && Math.abs(at(weights, row)) > noise)) return null;
    return weights.map((weight, row) => weight * at(factors, row));
  };
}

/** The hat matrix, by pattern. */
function hatOf(design: Design) {
  const { width, inverse } = design;
  const middle = Matrix.from1DArray(width, width, inverse.entries());
  return (one: number, other: number) => between(design, middle, one, other);
}
