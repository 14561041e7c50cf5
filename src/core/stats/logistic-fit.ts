import type { Design } from './design';
import { sumBy } from './grouping';
import { type Inverse, invert, isInRange } from './inverse';
import { columnSums, crossProduct, predict } from './model-matrix';
import { type Question, type Weights, weigh } from './questions';
import { addTimes, at, dot, largestSize } from './vectors';

export interface LogisticFit {
  coefficients: Float64Array;
  /** By pattern. */
  chances: Float64Array;
  /** Patterns whose log odds have no finite estimate, since the model can predict their rows perfectly. */
  isSeparated(pattern: number): boolean;
  /** Of the information in the other patterns. */
  inverse: Inverse;
  converged: boolean;
}

export const NOT_CONVERGED = 'The model did not converge.';

const MAX_STEPS = 100;
/** In log odds. */
const LONGEST_STEP = 3;

const chanceAt = (logOdds: number) => 1 / (1 + Math.exp(-logOdds));

/** Logistic regression by Newton's method, on 1 or 0 for each row. */
export function fitLogistic(design: Design, outcome: Float64Array): LogisticFit {
  const { patternSizes, rows } = design;
  const yeses = sumBy(outcome, rows.patterns);
  const coefficients = new Float64Array(design.width);
  const chancesNow = () => predict(design, coefficients).map(chanceAt);
  const inverseOver = (sizes: Float64Array, tolerance: number) => {
    const weights = chancesNow().map((chance, pattern) => at(sizes, pattern) * chance * (1 - chance));
    return invert(crossProduct(design, weights), tolerance * rows.count);
  };
  /** Takes a step, and gives about twice the gain in log likelihood. */
  const step = (sizes: Float64Array) => {
    const misses = chancesNow().map(
      (chance, pattern) => at(sizes, pattern) && at(yeses, pattern) - at(sizes, pattern) * chance,
    );
    const score = columnSums(design, misses);
    const move = inverseOver(sizes, 1e-14).times(score);
    addTimes(coefficients, move, Math.min(1, LONGEST_STEP / largestSize(move)));
    return dot(move, score);
  };

  let converged = false;
  for (let steps = 0; steps < MAX_STEPS && !converged; steps++)
    converged = step(patternSizes) <= 1e-11 * rows.count;

  // Separated patterns have drifted off by now, along directions that hold next to no information.
  const drifts = inverseOver(patternSizes, 1e-9).nullSpace.map((axis) => predict(design, axis));
  const isSeparated = (pattern: number) => drifts.some((drift) => Math.abs(at(drift, pattern)) > 1e-3);
  const finite = patternSizes.map((size, pattern) => (isSeparated(pattern) ? 0 : size));
  step(finite);
  return { coefficients, chances: chancesNow(), isSeparated, converged, inverse: inverseOver(finite, 1e-14) };
}

/** The question's weights, or the reason why it has no finite answer in log odds. */
export function weighOdds(design: Design, fit: LogisticFit, question: Question): Weights | string {
  const weights = weigh(design, question);
  if (typeof weights === 'string') return weights;
  if (!fit.converged) return NOT_CONVERGED;
  return isInRange(fit.inverse, weights.columns)
    ? weights
    : 'The model predicts some of these responses perfectly (separation), so the odds are not finite.';
}
