import { expect, test } from 'vitest';
import { sumOf } from '../collections';
import { nullStudies } from './testing/null-studies';

const STUDIES = 200;

// `npm run bench coverage` holds each interval to 94%. So few studies can do that only for all of them together.
test.each([
  ['a 2 × 2 design', 60],
  ['a mixed design', 60],
])(
  'in null studies of %s with %i people, intervals cover and Holm holds',
  (design, n) => {
    const { coverage, familyError } = nullStudies(design, 300)(n, STUDIES);
    expect(coverage.map(({ total }) => total)).toEqual(new Array(15).fill(STUDIES));
    expect(sumOf(coverage, ({ share }) => share) / coverage.length).toBeGreaterThanOrEqual(0.94);
    expect(Math.min(...coverage.map(({ share }) => share))).toBeGreaterThanOrEqual(0.9);
    expect(familyError).toBeLessThanOrEqual(0.05 + 2 * Math.sqrt((0.05 * 0.95) / STUDIES));
  },
  30_000,
);
