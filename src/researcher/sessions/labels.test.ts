import { expect, test } from 'vitest';
import { standingOf } from './labels';

test('someone who is still taking part is not called out for an unfinished day', () => {
  const standing = (status, ...exclusions) => standingOf({ status, included: false, exclusions });
  expect(standing('active', 'unfinished')).toBe('Not yet');
  expect(standing('expired', 'unfinished')).toBe('Out: did not finish the day');
  expect(standing('active', 'unfinished', 'manual')).toContain('excluded by hand');
});

test('a session by a test link is called a test, because it may well have been assigned', () => {
  const standing = (test) => standingOf({ status: 'completed', included: null, exclusions: [], test });
  expect([standing('link'), standing(null)]).toEqual(['Out: test link', 'Not assigned']);
});
