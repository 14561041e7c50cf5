import { groupBy } from '../../collections';
import { type Random, seededRandom } from '../../planning/simulation/random';
import { indexAt, itemAt } from '../../stats/vectors';

export const RESAMPLES = 1_999;
const SEED = 1;

/** A check that is handed its random numbers. In each run it takes one whole number below each of its `limits`. */
export interface Resampler<Result> {
  limits: Int32Array;
  take(draws: Int32Array, run: number): void;
  result(): Result;
}

/** For a check whose result needs no draws. */
export const settled = <Result>(result: Result): Resampler<Result> => ({
  limits: new Int32Array(),
  take() {},
  result: () => result,
});

function drawInto(draws: Int32Array, limits: Int32Array, { below }: Random) {
  for (let index = 0; index < draws.length; index++) draws[index] = below(indexAt(limits, index));
}

/**
 * Every check starts from the same seed, so that its result does not depend on which others there are. Those with the
 * same limits, such as one contrast on several outcomes, therefore get the same numbers, which are drawn only once.
 */
export function resample(checks: ReadonlyArray<Resampler<unknown>>, onProgress?: (share: number) => void) {
  let done = 0;
  for (const alike of groupBy(checks, ({ limits }) => limits.join()).values()) {
    onProgress?.(done / checks.length);
    const { limits } = itemAt(alike, 0);
    const [random, draws] = [seededRandom(SEED), new Int32Array(limits.length)];
    for (let run = 0; run < RESAMPLES; run++) {
      drawInto(draws, limits, random);
      for (const check of alike) check.take(draws, run);
    }
    done += alike.length;
  }
}
