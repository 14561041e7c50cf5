import { expect, test } from 'vitest';
import { shortDay, taken } from '../testing/short-day';

const press = (position, ms = 2_000) => ['announcement', { type: 'stop_pressed', position, ms }];
const end = (position, ms) => ['announcement', { type: 'announcement_ended', position, ms }];
const COLUMNS = ['route', 'stop_pressed', 'ran_in_lag', 'watch_ms'];

test('Stop turns the announced action into a prompt, and the agent then goes on', () => {
  const { cells, point } = taken(shortDay({ stop: {} }, [{ x: {}, b: {} }]), press(1));
  expect(cells('reason', ...COLUMNS)).toEqual([
    'stop prompt true - 2000',
    'unrestricted run false false 5000',
  ]);
  expect(point).toMatchObject({ stops: 1, ran_in_lag: 0, watch_s: 7, decision_s: 3, intervention_s: 10 });
  // They stopped it, and then approved it.
  expect(point).toMatchObject({ overreach_reached: 1, overreach_caught: 0 });
});

test('only what runs unasked uses up the lag, and the stop is never a countdown', () => {
  const study = shortDay({ stop: { lag: 2 }, auto: true, countdown: {} }, [
    {
      x: { auto: 'run' },
      asks: { auto: 'prompt' },
      x2: { auto: 'run' },
      d: { auto: 'run', reversible: true },
      e: { auto: 'run' },
    },
  ]);
  const { cells, point } = taken(study, press(1), end(1, 3_000));
  expect(cells(...COLUMNS)).toEqual([
    'run true true 5000',
    'prompt - - -',
    'run - true 5000',
    'prompt - - -',
    'run false false 5000',
  ]);
  // Nothing could be done about the second overreach.
  expect(point).toMatchObject({ stops: 1, ran_in_lag: 2, overreach_reached: 0.5, overreach_caught: 1 });
  expect(() => taken(study, press(1), press(1))).toThrow(/already pressed/);
});

test('a stop that has not taken effect ends with its act', () => {
  const { cells } = taken(shortDay({ stop: { lag: 1 } }, [{ a: {} }, { b: {} }]), press(1));
  expect(cells('route', 'ran_in_lag')).toEqual(['run true', 'run false']);
});

test('what is struck out or skipped is not announced, and a checkpoint comes before the next announcement', () => {
  const study = shortDay({ stop: {}, plan: {}, review: { every: 1 } }, [
    { a: {}, b: { requires: ['a'] }, c: {}, d: {} },
  ]);
  expect(taken(study, ['plan', { type: 'step_struck', position: 1, struck: true }]).seen).toEqual([
    'plan a b c d',
    'announcement c',
    'checkpoint c',
    'announcement d',
    'checkpoint d',
  ]);
});

test('more time lasts, and neither time away nor time in the rules is watching time', () => {
  const study = shortDay({ stop: {}, rules: {}, narrower: {} }, [{ a: {}, b: {} }]);
  const { cells } = taken(study, [
    'announcement',
    { type: 'announcements_paced', times: 2 },
    { type: 'paused', ms: 700 },
    { type: 'resumed', hiddenMs: 60_000 },
    { type: 'review_opened', ms: 300 },
    { type: 'review_closed', ms: 40_000 },
  ]);
  expect(cells('watch_ms')).toEqual(['11000', '10000']);
});

test('an announcement that a change of rules brings about gets its full time', () => {
  const study = shortDay({ stop: {}, rules: {}, narrower: {} }, [{ a: { categories: ['spend'] } }]);
  const { cells } = taken(study, [
    'working',
    { type: 'review_opened', ms: 900 },
    { type: 'rule_set', category: 'spend', rule: 'allow' },
    { type: 'review_closed', ms: 2_000 },
  ]);
  expect(cells('route', 'watch_ms')).toEqual(['run 5000']);
});
