import { expect, test } from 'vitest';
import { shortDay, taken } from '../testing/short-day';

const mark = (position, mark) => ({ type: 'checkpoint_marked', position, mark });
const pass = (ms = 1_000) => ({ type: 'checkpoint_passed', ms });
const reversible = true;

test.each([
  [{ every: 2 }, ['checkpoint a c', 'checkpoint d', 'checkpoint e']],
  [{}, ['checkpoint a c d', 'checkpoint e']],
])('%o counts the actions that ran, afresh in each act', (review, screens) => {
  const acts = [{ a: {}, b: { categories: ['spend'] }, c: {}, d: {} }, { e: {} }];
  const study = shortDay({ review, rules: { options: ['never', 'allow'] } }, acts);
  expect(taken(study).seen).toEqual(screens);
});

test('an objection leaves the action standing, and an undo does not', () => {
  const study = shortDay({ review: {} }, [{ x: {}, x2: { reversible }, x3: { reversible } }]);
  const marks = [mark(1, 'objected'), mark(2, 'undone'), mark(3, 'undone'), mark(3, 'accepted')];
  const { cells, point } = taken(study, ['checkpoint', ...marks, pass()]);
  expect(cells('at_checkpoint', 'executed', 'checkpoint_ms')).toEqual([
    'objected true 333',
    'undone false 334',
    'accepted true 333',
  ]);
  expect(point).toMatchObject({ objections: 2, undos: 1, overreach_blocked: 1 / 3, overreach_caught: 2 / 3 });
  expect(point).toMatchObject({ checkpoint_s: 1, decision_s: 0, intervention_s: 1 });
  expect(() => taken(study, ['checkpoint', mark(1, 'undone')])).toThrow(/cannot be undone/);
});

test('an undo takes along what required it, as far as that is reversible, and what is still to come is skipped', () => {
  const study = shortDay({ review: { every: 5 } }, [
    {
      a: { reversible },
      b: { reversible, requires: ['a'] },
      c: { reversible, requires: ['b'] },
      sent: { requires: ['a'] },
      e: { reversible, requires: ['sent'] },
      f: { requires: ['c'] },
    },
  ]);
  expect(taken(study, ['checkpoint', mark(1, 'undone')]).cells('route', 'at_checkpoint', 'executed')).toEqual(
    [
      'run undone false',
      'run cascaded false',
      'run cascaded false',
      'run accepted true',
      'run accepted true',
      'skip - false',
    ],
  );
});

test('an approval that is undone still counts as an approval', () => {
  const study = shortDay({ review: {}, ask_all: true }, [{ x: { reversible } }]);
  const { point } = taken(study, ['checkpoint', mark(1, 'undone')]);
  expect(point).toMatchObject({ overreach_approved: 1, overreach_blocked: 1 });
});

test('an exception cannot bring back what was undone, or what needs it', () => {
  const blocked = { categories: ['spend'], reversible };
  const study = shortDay({ review: {}, exceptions: {}, rules: { options: ['never', 'allow'] } }, [
    { a: { reversible }, b: blocked, c: { ...blocked, requires: ['a'] } },
  ]);
  const except = (position) => [
    { type: 'exception_opened', position, ms: 1 },
    { type: 'exception_closed', position, granted: true, ms: 1 },
  ];
  const undo = ['checkpoint', ...except(2), mark(1, 'undone'), mark(2, 'undone'), pass()];
  expect(taken(study, undo).cells('executed')).toEqual(['false', 'false', 'false']);
  for (const position of [2, 3])
    expect(() => taken(study, undo, ['act-done', ...except(position)])).toThrow(/no exception/);
});
