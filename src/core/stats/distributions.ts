import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import tCdf from '@stdlib/stats-base-dists-t-cdf';
import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { ALPHA, type Test } from './estimate';

export const zScore = (probability: number): number => normalQuantile(probability, 0, 1);

// Simulations ask for the same few degrees of freedom thousands of times.
const criticalValues = new Map<number, number>();

/** How many standard errors a 95% interval reaches to each side. */
export function criticalT(df: number): number {
  const value = criticalValues.get(df) ?? tQuantile(1 - ALPHA / 2, df);
  if (Number.isInteger(df)) criticalValues.set(df, value);
  return value;
}

export function tTest(estimate: number, se: number, df: number): Test {
  const half = criticalT(df) * se;
  const p = 2 * tCdf(-Math.abs(estimate / se), df);
  return { estimate, se, df, ci_low: estimate - half, ci_high: estimate + half, p, reason: null };
}
