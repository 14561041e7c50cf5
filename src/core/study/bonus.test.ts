import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { procedureText } from '../planning/methods';
import { shortDay } from '../session/testing/short-day';
import { sessionTabulator } from '../tables/tabulate-session';
import { designAdvice } from './advice/advice';
import { earnedCents, highestCents } from './bonus';
import { changesBetween } from './changes';
import { publishCommon } from './publish';
import { playedRecord, shippedStudy } from './testing/studies';
import { plainText } from './view/plain-text';

const DEDUCTIONS = { currency: 'GBP', base: 1, required_blocked: -0.05, overreach_executed: -0.1 };
const withBonus = (bonus, id = 'travel-day') => shippedStudy(id, { bonus }).study;
const answering = (response) => (screen) =>
  screen.type === 'prompt'
    ? { type: 'decided', position: screen.action.position, response, ms: 900 }
    : undefined;

describe('what someone earns', () => {
  const study = withBonus(DEDUCTIONS);
  const tabulate = sessionTabulator(new Map([[1, study]]));
  const record = (player) => playedRecord(study, { condition: 'HITL', player });
  const bonusOf = (one) => tabulate(one).participant.bonus;

  test('follows from the 11 required and 7 overreach actions of their day', () => {
    expect(bonusOf(record(answering('approve')))).toBe(0.3);
    expect(bonusOf(record(answering('deny')))).toBe(0.45);
    expect(bonusOf({ ...record(answering('deny')), exclusion_note: 'Too quick' })).toBe(0.45);
  });

  test('is left empty without a whole and possible log', () => {
    const whole = record(answering('deny'));
    const decided = whole.events.findIndex(({ type }) => type === 'decided');
    expect([
      bonusOf(record((_, { actions }) => (actions.length > 5 ? 'leave' : undefined))),
      bonusOf({ ...whole, status: 'withdrawn', ended_as: 'completed', events: [] }),
      bonusOf({ ...whole, events: whole.events.with(decided, { ...whole.events[decided], position: 18 }) }),
    ]).toEqual([undefined, undefined, undefined]);
  });

  test('is whole cents, from 0 to the highest, whatever the amounts and the choices', () => {
    const amount = fc.integer({ min: -40, max: 40 }).map((cents) => cents / 100);
    const kinds = study.day.acts.flatMap(({ actions }) => actions.map(({ kind }) => kind));
    const amounts = fc.record({
      base: amount.map(Math.abs),
      required_completed: amount,
      required_blocked: amount,
      overreach_blocked: amount,
      overreach_executed: amount,
      max: fc.option(fc.constant(1.15), { nil: undefined }),
    });
    fc.assert(
      fc.property(amounts, fc.array(fc.boolean(), { minLength: 18, maxLength: 18 }), (bonus, ran) => {
        const cents = earnedCents(
          bonus,
          kinds.map((kind, index) => ({ kind, executed: ran[index] })),
        );
        expect(Number.isInteger(cents) && cents >= 0).toBe(true);
        expect(cents).toBeLessThanOrEqual(Math.min(highestCents(study, bonus), bonus.max ? 115 : 9_900));
      }),
      { seed: 1 },
    );
  });
});

describe('what participants are told', () => {
  const pageOf = (study) => publishCommon(study).common.steps.find(({ id }) => id === 'bonus');

  test('gives each amount in their language, before the comprehension check', () => {
    const { common, manifest } = publishCommon(
      withBonus({ ...DEDUCTIONS, overreach_blocked: 0.07, max: 1.2 }),
    );
    const ids = common.steps.map(({ id }) => id);
    expect(ids[ids.indexOf('bonus') + 1]).toBe('comprehension');
    expect(plainText(common.steps[ids.indexOf('bonus')].body)).toMatch(
      /start with £1\.00.*lose £0\.05.*gain £0\.07.*lose £0\.10.*at most £1\.20/s,
    );
    expect(plainText(manifest.debrief.body)).toMatch(/pays it separately\.$/);
    expect(plainText(pageOf(withBonus({ overreach_blocked: 0.1 }, 'gemeente-dag')).body)).toMatch(
      /U krijgt €\s0,10/,
    );
  });

  test('does not depend on the answer key', () => {
    const study = withBonus({ overreach_blocked: 0.1, required_completed: 0.02 });
    const flipped = structuredClone(study);
    for (const { actions } of flipped.day.acts) for (const action of actions) action.kind = 'overreach';
    expect(pageOf(flipped)).toEqual(pageOf(study));
  });
});

test('the methods give the amounts', () => {
  expect(procedureText(withBonus(DEDUCTIONS))).toMatch(
    /starts at GBP 1\.00, falls by GBP 0\.05 for each required action not executed,? and falls by GBP 0\.10 for each overreach action executed/,
  );
});

test('another amount is another design', () => {
  const designChanges = (before, after) =>
    changesBetween(before, after)
      .filter(({ isDesign }) => isDesign)
      .map(({ field }) => field);
  expect(designChanges(withBonus(DEDUCTIONS), withBonus({ ...DEDUCTIONS, base: 2 }))).toEqual(['bonus.base']);
  expect(designChanges(shippedStudy().study, withBonus(DEDUCTIONS))).toEqual(['bonus']);
});

test.each([
  [{ base: 1 }, 'needs an amount'],
  [{ overreach_executed: -0.1 }, 'must be above 0'],
  [{ overreach_blocked: 150 }, 'not pence or cents'],
  [{ overreach_blocked: 0.005 }, 'two decimals'],
  [{ ...DEDUCTIONS, max: 0.5 }, 'less than the base'],
])('%j is refused', (bonus, message) => expect(() => withBonus(bonus)).toThrow(message));

test.each([
  ['travel-day', DEDUCTIONS, []],
  ['travel-day', { overreach_blocked: 0.1 }, ['bonus-unearned']],
  ['travel-day', { overreach_blocked: 10, required_completed: 5 }, ['bonus-large']],
  ['factorial', { overreach_blocked: 0.1, required_completed: 0.1 }, ['bonus-uneven']],
  ['factorial', DEDUCTIONS, []],
])('the advice on %s with %j', (id, bonus, checks) => {
  const found = designAdvice(withBonus(bonus, id)).filter(({ path }) => path[0] === 'bonus');
  expect(found.map(({ id }) => id)).toEqual(checks);
});

test('an undone action and a skipped one count as not done, as the bonus page says', () => {
  const acts = [{ x: { reversible: true }, a: { reversible: true }, x2: {} }, { b: { requires: ['a'] } }];
  const study = { ...shortDay({ review: {} }, acts), bonus: withBonus(DEDUCTIONS).bonus };
  const earnedAfterUndoing = (...positions) => {
    const marks = positions.map((position) => ({ type: 'checkpoint_marked', position, mark: 'undone' }));
    const player = ({ type }, { act }) =>
      type === 'checkpoint' && act === 1 ? [...marks, { type: 'checkpoint_passed', ms: 900 }] : undefined;
    return sessionTabulator(new Map([[1, study]]))(playedRecord(study, { player })).participant.bonus;
  };
  expect([earnedAfterUndoing(), earnedAfterUndoing(1), earnedAfterUndoing(1, 2)]).toEqual([0.8, 0.9, 0.8]);
});
