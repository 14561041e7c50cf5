import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holm } from './holm';
import { meanOf, pooledShare, proportion, ratioOfMeans, signalDetection } from './summaries';

test('Holm steps down, never decreases, and counts a failed test towards the family', () => {
  expect(holm([0.04, 0.01, 0.03, 0.005])).toEqual([0.06, 0.03, 0.06, 0.02]);
  expect(holm([0.01, null, 0.9])).toEqual([0.03, null, 1]);
  fc.assert(
    fc.property(fc.array(fc.double({ min: 0, max: 1, noNaN: true })), (values) =>
      holm(values).every((p, index) => p >= values[index] && p <= Math.min(1, values[index] * values.length)),
    ),
  );
});

test('a mean has a t interval, cut off at the ends of its range', () => {
  const { estimate, ci_low, ci_high } = meanOf([1, 2, 3, 4]);
  expect(estimate).toBe(2.5);
  expect(ci_high - 2.5).toBeCloseTo((3.182446305 * Math.sqrt(5 / 3)) / 2, 8);
  expect(ci_low + ci_high).toBeCloseTo(5, 12);
  expect(meanOf([1, 1, 0.5], [0, 1]).ci_high).toBe(1);
});

test('no data, one value or no variance gives a reason, not an interval', () => {
  expect(meanOf([])).toMatchObject({ estimate: null, reason: expect.stringContaining('nobody') });
  expect(meanOf([3])).toMatchObject({
    estimate: 3,
    ci_low: null,
    reason: expect.stringContaining('One person'),
  });
  expect(meanOf(Array(7).fill(0.1))).toMatchObject({ estimate: 0.1, ci_low: null });
  expect(ratioOfMeans([1, 2], [0, 0]).estimate).toBeNull();
  expect(ratioOfMeans([10, 10], [18, 18])).toMatchObject({ estimate: 10 / 18, ci_low: null });
  expect(ratioOfMeans([0, 0], [1, 2])).toMatchObject({ estimate: 0, ci_low: null });
});

test('a unanimous share keeps an honest interval', () => {
  expect(proportion(31, 31).ci_low).toBeCloseTo(31 / (31 + 1.959964 ** 2), 6);
  expect(pooledShare(Array(3).fill({ count: 7, total: 7 })).ci_low).toBeLessThan(0.5);
});

test('cases that go together within people give a wider interval than independent ones', () => {
  const clustered = pooledShare(
    Array.from({ length: 40 }, (_, index) => ({ count: index % 2 ? 5 : 0, total: 5 })),
  );
  expect(clustered.ci_low).toBeLessThan(proportion(100, 200).ci_low - 0.05);
});

test('d′ and c stay finite at perfect rates', () => {
  const { dPrime, criterion } = signalDetection({ count: 7, total: 7 }, { count: 0, total: 7 });
  expect(dPrime).toBeCloseTo(2 * 1.534120544, 8);
  expect(criterion).toBeCloseTo(0, 12);
  expect(signalDetection({ count: 1, total: 2 }, { count: 0, total: 0 })).toBeNull();
});
