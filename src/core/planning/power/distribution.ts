import { zScore } from '../../stats/distributions';
import { at, dot, itemAt, vectorOf } from '../../stats/vectors';
import type { Random } from '../simulation/random';
import type { Expected, Possible } from './outcomes';

export interface Distribution {
  draw(random: Random): number;
  /** The value at the same rank as a standard normal `z`, through which draws can be made to go together. */
  at(z: number): number;
}

/** With the mean and spread expected: a count of actions where it is one, log-normal for time, and otherwise normal. */
export function distributionOf({ range, steps }: Possible, { mean, sd }: Expected): Distribution {
  const [lowest, highest] = range;
  if (steps !== null) return countsUpTo(highest, countChances(steps, mean / highest, (sd / highest) ** 2));
  const isTime = lowest === 0 && !Number.isFinite(highest);
  const sigma = mean === 0 ? 0 : Math.sqrt(Math.log1p((sd / mean) ** 2));
  const valueAt = isTime
    ? (z: number) => mean * Math.exp(sigma * z - sigma ** 2 / 2)
    : (z: number) => mean + sd * z;
  return { at: valueAt, draw: (random) => valueAt(random.normal()) };
}

function countsUpTo(highest: number, ofEachCount: number[]): Distribution {
  const [chances, steps] = [new Float64Array(ofEachCount), ofEachCount.length - 1];
  let below = 0;
  const cuts = chances.map((chance) => {
    below += chance;
    return zScore(Math.min(1, below));
  });
  return {
    draw(random) {
      let count = 0;
      for (let rest = random.uniform() - at(chances, 0); rest > 0 && count < steps; )
        rest -= at(chances, ++count);
      return (count * highest) / steps;
    },
    at(z) {
      let count = 0;
      while (count < steps && z > at(cuts, count)) count++;
      return (count * highest) / steps;
    },
  };
}

const POINTS = 120;
const normalGrid = () => vectorOf(POINTS, (index) => zScore((index + 0.5) / POINTS));
const meanOf = (values: Float64Array) => values.reduce((sum, value) => sum + value) / values.length;

function centred(values: Float64Array) {
  const mean = meanOf(values);
  return values.map((value) => value - mean);
}

/** How closely the values follow their normal draws. Few steps or a long tail make it less than 1. */
export function correlationWithNormal(distribution: Distribution): number {
  const grid = normalGrid();
  const values = centred(grid.map(distribution.at));
  return dot(grid, values) / Math.sqrt(dot(grid, grid) * dot(values, values)) || 1;
}

/** The correlation that two normal draws need, for their values to have the one wanted. */
export function normalCorrelationFor(distribution: Distribution, wanted: number): number {
  const grid = normalGrid();
  const covarianceAt = (shared: number) => {
    const [common, own] = [Math.sqrt(shared), Math.sqrt(1 - shared)];
    const means = centred(grid.map((u) => meanOf(grid.map((e) => distribution.at(common * u + own * e)))));
    return dot(means, means);
  };
  const target = wanted * covarianceAt(1);
  let [low, high] = [0, 1];
  while (high - low > 1e-3) {
    const middle = (low + high) / 2;
    if (covarianceAt(middle) < target) low = middle;
    else high = middle;
  }
  return low;
}

/** The chance of each count from 0 to `actions`, such that count ÷ actions has this mean and, if it can, this variance. */
function countChances(actions: number, mean: number, variance: number): number[] {
  const widest = mean * (1 - mean);
  const byChance = widest / actions;
  if (variance > byChance && actions > 1) {
    return betaBinomial(actions, mean, Math.min(1 - 1e-9, (variance - byChance) / (widest - byChance)));
  }
  // People can be more alike than chance, as under a fixed rule: mix in the two counts next to the mean.
  const nearest = Array.from({ length: actions + 1 }, (_, count) =>
    Math.max(0, 1 - Math.abs(count - mean * actions)),
  );
  const narrowest = nearest.reduce((sum, chance, count) => sum + chance * (count / actions - mean) ** 2, 0);
  if (variance <= narrowest || byChance <= narrowest) return nearest;
  const weight = Math.min(1, (variance - narrowest) / (byChance - narrowest));
  return betaBinomial(actions, mean, 0).map(
    (chance, count) => weight * chance + (1 - weight) * itemAt(nearest, count),
  );
}

/** `correlation` is between two of one person's actions; 0 gives the binomial. */
function betaBinomial(actions: number, mean: number, correlation: number): number[] {
  const pull = correlation / (1 - correlation);
  let logChance = 0;
  for (let step = 0; step < actions; step++)
    logChance += Math.log((1 - mean + step * pull) / (1 + step * pull));
  return Array.from({ length: actions + 1 }, (_, count) => {
    const chance = Math.exp(logChance);
    logChance += Math.log(
      ((actions - count) * (mean + count * pull)) / ((count + 1) * (1 - mean + (actions - count - 1) * pull)),
    );
    return chance;
  });
}
