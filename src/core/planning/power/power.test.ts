import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { peopleOf } from '../../analysis/people';
import { sketch } from '../../analysis/testing/datasets';
import { shippedStudy } from '../../study/testing/studies';
import { seededRandom } from '../simulation/random';
import { assume } from './assumptions';
import { distributionOf } from './distribution';
import { outlookOf } from './outlook';
import { statedByPilot } from './pilot';
import { neededTable, powerSentence } from './tables';
import { powerFor } from './testing/power-for';

const { study } = shippedStudy();
const outlook = outlookOf(study);
const powerOf = (settings = {}, expected = [], of = study) => powerFor(of, { expect: expected, ...settings });

function momentsOf(outcome, expected, actions) {
  const range = [0, { intervention_s: Number.POSITIVE_INFINITY, prompts: actions }[outcome] ?? 1];
  const { draw } = distributionOf({ range, steps: outcome === 'intervention_s' ? null : actions }, expected);
  const random = seededRandom(3);
  const values = Array.from({ length: 20_000 }, () => draw(random));
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return { mean, sd: Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length) };
}

describe('simulated people have the mean and spread that were stated', () => {
  test('for a share, whether they differ more or less than chance', () => {
    const percent = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
    fc.assert(
      fc.property(
        percent(5, 95),
        percent(35, 100),
        fc.integer({ min: 7, max: 60 }),
        (mean, width, actions) => {
          const sd = width * Math.sqrt(mean * (1 - mean));
          const drawn = momentsOf('overreach_blocked', { mean, sd }, actions);
          expect(Math.abs(drawn.mean - mean)).toBeLessThan(0.015);
          expect(Math.abs(drawn.sd - sd)).toBeLessThan(0.015);
        },
      ),
      { numRuns: 30 },
    );
  });

  test.each([
    ['intervention_s', { mean: 130, sd: 70 }, 2],
    ['prompts', { mean: 10.9, sd: 2.8 }, 0.1],
    ['prompts', { mean: 18, sd: 0 }, 1e-9],
    ['prompts', { mean: 10, sd: 0 }, 1e-9],
    ['required_completed', { mean: 0.5, sd: 0.05 }, 0.003],
  ])('for %s at %j', (outcome, expected, tolerance) => {
    const drawn = momentsOf(outcome, expected, 18);
    expect(Math.abs(drawn.mean - expected.mean)).toBeLessThan(tolerance);
    expect(Math.abs(drawn.sd - expected.sd)).toBeLessThan(tolerance);
  });
});

test('the size recommended does give the power wanted, and its cost allows for drop-out and the fee', () => {
  const { recommended } = powerOf({ simulations: 1_000, pay: 2, fee: 0.5, dropout: 0.2 });
  const { curves } = powerOf({ simulations: 2_000, seed: 9, sizes: [recommended.analysed] });
  const weakest = Math.min(...curves.filter(({ isGoal }) => isGoal).map(({ points }) => points[0].power));
  expect(Math.abs(weakest - 0.8)).toBeLessThan(0.04);
  expect(recommended.assigned).toBe(Math.ceil(recommended.analysed / 0.8 / 3) * 3);
  expect(recommended.cost).toBe(recommended.assigned * 3);
});

test('a seed settles the figures', () => {
  const at = (seed) => powerOf({ seed, sizes: [90] }).curves;
  expect(at(4)).toEqual(at(4));
  expect(at(4)).not.toEqual(at(5));
});

test('with no true difference, Holm’s correction keeps false findings rare, and no size is recommended', () => {
  const results = powerOf({ simulations: 2_000, sizes: [120] }, [
    'overreach_blocked=50%',
    'required_completed=90%:10%',
    'intervention_s=120',
  ]);
  expect(results.curves.reduce((sum, { points }) => sum + points[0].power, 0)).toBeLessThan(0.065);
  expect(results.recommended).toBeNull();
  expect(powerSentence(outlook, results)).toContain('No difference is expected');
});

test('a margin gets its own curve, and a hypothesis against the expected sign cannot be powered', () => {
  const { curves } = powerOf(
    { sizes: [600] },
    ['COUNTDOWN.overreach_blocked=60%'],
    shippedStudy('travel-day-follow-up').study,
  );
  const curveOf = (condition, margin) =>
    curves.find((curve) => curve.isGoal && curve.condition === condition && curve.margin === margin);
  expect(curveOf('SCOPE', 0.05).points[0].power).toBeGreaterThan(0.95);
  expect(curveOf('COUNTDOWN', null)).toMatchObject({
    needed: null,
    reason: expect.stringContaining('opposite'),
    points: [{ power: 0 }],
  });
});

test('a pilot replaces the paper’s figures where it has people', () => {
  const people = peopleOf(sketch(['AUTO A daaaa/a', 'AUTO A ddaaa/a', 'AUTO A dddaa/a', 'HITL A aaaaa/a']));
  const { stated, measured } = statedByPilot(outlook, people);
  const { expectations } = assume(outlook, stated);
  expect(measured).toEqual(['AUTO']);
  expect(expectations.AUTO.overreach_blocked).toEqual({ mean: expect.closeTo(0.4), sd: expect.closeTo(0.2) });
  expect(expectations.HITL).toEqual(assume(outlook).expectations.HITL);
  expect(() => statedByPilot(outlook, [])).toThrow('no two people');
});

test('the travel day’s figures for a seed are those of the first release', () => {
  const { curves, recommended } = powerOf({ simulations: 1_000 });
  expect(curves.map(({ needed }) => needed)).toEqual([219, 120, null, null, null, null]);
  expect(recommended).toMatchObject({ analysed: 219, assigned: 246 });
});

test.each([
  [{}, ['POLICY.overreach_blocked=45'], 'Overreach blocked in POLICY: the mean must be from 0 to 100%'],
  [{}, ['AUTO.required_completed=99%:30%'], 'can be at most 9.9%'],
  [{}, ['MANUAL.prompts=3'], 'not one of the conditions'],
  [{}, ['blocking=0,4'], 'must look like'],
  [{ power: 80 }, [], 'from 50% to 99%'],
  [{ sizes: [1e6] }, [], 'from 12 to 10000'],
])('%j %j is refused', (settings, statements, message) => {
  expect(() => powerOf(settings, statements)).toThrow(message);
});

test('a smallest size that is already enough is not passed off as the size needed', () => {
  const results = powerOf({ sizes: [600], simulations: 100 });
  expect(powerSentence(outlook, results)).toMatch(/600 people gives at least 80% power.*fewer may do/);
  expect(neededTable(outlook, results).rows[0][1]).toBe('at most 600');
  expect(powerSentence(outlook, powerOf({ sizes: [60, 600], simulations: 100 }))).not.toContain('fewer');
});
