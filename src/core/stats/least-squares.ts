import { addAt, type Design, sumAt } from './design';

export interface Fit {
  outcome: ArrayLike<number>;
  /** By cell. */
  fitted: Float64Array;
  squaredResiduals: Float64Array;
  /** By column; a group's column holds its adjusted level. */
  coefficients: Float64Array;
  /** By group: whether its rows differ at all. */
  varies: boolean[];
  /** Below this, a standard error is rounding noise. */
  noise: number;
}

export function fitOutcome({ groups, cellOf, cells, inverse }: Design, outcome: ArrayLike<number>): Fit {
  const sums = new Float64Array(cells.length);
  // Resampling runs the two loops over rows millions of times, and `addAt`, which takes any array, would halve their speed.
  for (let row = 0; row < cellOf.length; row++) {
    const cell = cellOf[row] ?? 0;
    sums[cell] = (sums[cell] ?? 0) + (outcome[row] ?? 0);
  }
  const moments = new Float64Array(inverse.length);
  cells.forEach(({ columns }, cell) => {
    for (const column of columns) addAt(moments, column, sums[cell] ?? 0);
  });
  const coefficients = new Float64Array(inverse.length);
  inverse.forEach((row, a) => {
    for (let b = 0; b < row.length; b++) addAt(coefficients, a, (row[b] ?? 0) * (moments[b] ?? 0));
  });
  const fitted = new Float64Array(cells.map(({ columns }) => sumAt(coefficients, columns)));

  const squaredResiduals = new Float64Array(cells.length);
  const firstValues = new Array<number | undefined>(groups.size);
  const varies = new Array<boolean>(groups.size).fill(false);
  let largest = 0;
  for (let row = 0; row < cellOf.length; row++) {
    const cell = cellOf[row] ?? 0;
    const value = outcome[row] ?? 0;
    const group = cells[cell]?.columns[0] ?? 0;
    const residual = value - (fitted[cell] ?? 0);
    squaredResiduals[cell] = (squaredResiduals[cell] ?? 0) + residual * residual;
    firstValues[group] ??= value;
    if (firstValues[group] !== value) varies[group] = true;
    largest = Math.max(largest, Math.abs(value));
  }
  return { outcome, fitted, squaredResiduals, coefficients, varies, noise: largest * 1e-11 };
}

const hasFullLeverage = (leverage: number) => leverage > 1 - 1e-9;

/** Whether the contrast rests on a row that the model fits exactly, whatever its value. */
export const restsOnOneRow = ({ cells }: Design, weights: readonly number[]) =>
  cells.some(({ leverage }, cell) => hasFullLeverage(leverage) && Math.abs(weights[cell] ?? 0) > 1e-9);

export function hc3Error({ cells }: Design, { squaredResiduals }: Fit, weights: readonly number[]): number {
  let variance = 0;
  cells.forEach(({ leverage }, cell) => {
    if (hasFullLeverage(leverage)) return;
    variance += ((weights[cell] ?? 0) / (1 - leverage)) ** 2 * (squaredResiduals[cell] ?? 0);
  });
  return Math.sqrt(variance);
}

export interface Clusters {
  /** Each row's cluster, numbered from 0. */
  of: Int32Array;
  count: number;
}

/** With the HC1 correction for the number of clusters and of coefficients. */
export function clusteredError(
  { cellOf, rank }: Design,
  { outcome, fitted }: Pick<Fit, 'outcome' | 'fitted'>,
  weights: readonly number[],
  clusters: Clusters,
): number {
  const scores = new Float64Array(clusters.count);
  for (let row = 0; row < cellOf.length; row++) {
    const cell = cellOf[row] ?? 0;
    addAt(scores, clusters.of[row] ?? 0, (weights[cell] ?? 0) * ((outcome[row] ?? 0) - (fitted[cell] ?? 0)));
  }
  const correction = (clusters.count / (clusters.count - 1)) * ((cellOf.length - 1) / (cellOf.length - rank));
  return Math.sqrt(correction * scores.reduce((sum, score) => sum + score ** 2, 0));
}
