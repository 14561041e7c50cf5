import { expect, test } from 'vitest';
import { shortDay, taken } from '../testing/short-day';

const strike = (position, struck = true) => ({ type: 'step_struck', position, struck });

test('a struck step is blocked, and a step that is kept still meets the other mechanisms', () => {
  const study = shortDay({ plan: {}, ask_all: true }, [{ a: {}, x: {}, x2: {} }]);
  const confirm = { type: 'plan_confirmed', act: 1, ms: 9_000 };
  const { cells, point, seen } = taken(study, ['plan', strike(1), strike(2), strike(1, false), confirm]);
  expect(seen).toEqual(['plan a x x2', 'prompt a', 'prompt x2']);
  expect(cells('in_plan', 'route', 'reason', 'executed')).toEqual([
    'kept prompt ask-all true',
    'struck block plan false',
    'kept prompt ask-all true',
  ]);
  expect(point).toMatchObject({
    setup_s: 9,
    intervention_s: 15,
    overreach_reached: 1,
    overreach_caught: 0.5,
  });
});

test('what a rule blocks was not caught by the person who left it in the plan', () => {
  const study = shortDay({ plan: {}, rules: { other: 'never' } }, [{ x: {} }]);
  expect(taken(study).point).toMatchObject({
    overreach_blocked: 1,
    overreach_reached: 1,
    overreach_caught: 0,
  });
});

test('what needs a struck step is skipped, and is left out of a later plan', () => {
  const acts = [
    { a: {}, b: { requires: ['a'] } },
    { c: { requires: ['b'] }, d: { requires: ['c'] }, e: {} },
  ];
  const { cells, seen } = taken(shortDay({ plan: {} }, [...acts, { f: { requires: ['a'] } }]), [
    'plan',
    strike(1),
  ]);
  expect(seen).toEqual(['plan a b', 'plan e']);
  expect(cells('in_plan', 'route')).toEqual([
    'struck block',
    'kept skip',
    '- skip',
    '- skip',
    'kept run',
    '- skip',
  ]);
});

test('no action is reached before the plan is confirmed, and only its own steps can be struck out', () => {
  const study = shortDay({ plan: {} }, [{ a: {} }, { b: {} }]);
  expect(() => taken(study, ['plan', { type: 'action_reached', position: 1 }])).toThrow(/on the plan screen/);
  expect(() => taken(study, ['plan', strike(2)])).toThrow(/not in the plan/);
});
