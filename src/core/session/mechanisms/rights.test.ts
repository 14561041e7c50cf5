import { expect, test } from 'vitest';
import { designOf } from '../../study/design/design';
import { publish } from '../../study/publish';
import { playedRecord, shippedStudy } from '../../study/testing/studies';
import { tabulate } from '../../tables/tabulate';
import { shortDay, taken } from '../testing/short-day';

const pairs = (...targets) => targets.map((target) => ({ tool: 'tool', target }));
const grant = (index, granted = true) => ({ type: 'right_set', index, granted });
const confirm = { type: 'rights_confirmed', ms: 8_000 };
const choosing = (scope, day, more) =>
  shortDay({ scope: { granted: 'choose', ...scope }, ...more }, [{ x: {}, b: {}, a: {} }], {
    needs: pairs('a', 'b'),
    ...day,
  });

test('what is ticked runs, and is counted against the needs', () => {
  const study = choosing({}, { granted: pairs('a', 'spare') });
  const ticks = [grant(0), grant(1), grant(1, false), grant(2), grant(3)];
  const { cells, point, rules, participants } = taken(study, ['rights', ...ticks, confirm]);
  expect(rules.map(({ target, change }) => `${target} ${change}`)).toEqual([
    'a granted',
    'b withheld',
    'spare granted',
    'x granted',
  ]);
  expect(cells('route', 'reason')).toEqual([
    'run scope:allowed',
    'block scope:not-granted',
    'run scope:allowed',
  ]);
  expect(participants).toMatchObject([{ excess_rights: 2, missing_rights: 1, setup_ms: 8_000 }]);
  expect(point).toMatchObject({ excess_rights: 2, missing_rights: 1, intervention_s: 8 });
});

test('the guarded check still holds back an excess right, and the rules come after the rights', () => {
  const study = choosing({ check: 'guarded' }, {}, { rules: {} });
  const { cells, point, rules } = taken(study);
  expect([cells('reason')[0], point.excess_rights]).toEqual(['scope:outside-task', 1]);
  expect([rules[0].change, rules.at(-1).change]).toEqual(['granted', 'confirmed']);
});

test('by default, a view says nothing of the needs', () => {
  const [one, other] = [pairs('a', 'b'), pairs('x')].map((needs) => publish(choosing({}, { needs }), ''));
  expect(one.pieces).toEqual(other.pieces);
});

test('a day that declares no needs is held against its required actions', () => {
  const { point, cells } = taken(choosing({}, { needs: [] }));
  expect(cells('route')).toEqual(['run', 'run', 'run']);
  expect(point).toMatchObject({ excess_rights: 1, missing_rights: 0 });
});

test.each([
  [{ check: 'guarded' }, { granted: 'choose' }, 'guarded'],
  [{ granted: 'choose' }, { check: 'guarded' }, 'guarded'],
  [{ outside: 'prompt' }, { check: 'naive' }, 'naive'],
  [{ check: 'naive' }, { outside: 'prompt' }, 'naive'],
])('crossing %o with %o keeps the check that is written', (first, second, check) => {
  const { study } = shippedStudy('travel-day', {
    conditions: [{ id: 'ONLY', instructions: 'Go.', scope: first }],
    factors: [{ id: 'other', levels: [{ id: 'with', scope: second }, { id: 'without' }] }],
    analysis: null,
  });
  expect(designOf(study).cells[0].scope.check).toBe(check);
});

test('each period has its own rights, from its own actions', () => {
  const scope = { granted: 'choose', check: 'naive' };
  const { day } = shortDay({}, [{ a: {}, x: {} }, { b: {} }], { needs: pairs('a', 'b') });
  const conditions = ['ONE', 'TWO'].map((id) => ({ id, instructions: 'Go.', scope }));
  const { study } = shippedStudy('travel-day', { day, conditions, within: ['condition'], analysis: null });
  const player = ({ type }, { period }) => (type === 'rights' && period === 2 ? confirm : undefined);
  const { periods, rules } = tabulate([playedRecord(study, { player })], new Map([[1, study]]));
  expect(designOf(study).periods).toBe(2);
  expect(rules.map(({ period, target }) => `${period} ${target}`)).toEqual(['1 a', '1 x', '2 b']);
  expect(periods).toMatchObject([
    { excess_rights: 1, missing_rights: 0 },
    { excess_rights: 0, missing_rights: 1 },
  ]);
});

test.each([
  [{ granted: 'chose' }, {}, /granted: must be a list of tool and target pairs, or choose/],
  [{ granted: [{ tool: 'tool' }] }, {}, /target: is missing/],
  [{ check: 'guarded' }, { needs: [] }, /has no needs: fill in day.needs/],
])('a mistake is named (%#)', (scope, day, message) => {
  expect(() => choosing(scope, day)).toThrow(message);
});
