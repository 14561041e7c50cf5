import { expect, test } from 'vitest';
import { simulateSessions } from '../../planning/simulation/simulate';
import { shippedStudy } from '../../study/testing/studies';
import { tabulate } from '../../tables/tabulate';
import { analyse } from '../analyse';
import { sketch } from '../testing/datasets';
import { checkRobustness } from './robustness';
import { robustnessTables } from './tables';

const { study } = shippedStudy();
const simulated = (n, behaviour) =>
  tabulate(simulateSessions(study, { n, seed: 5, behaviour }), new Map([[1, study]]));

function checked(tables) {
  const dataset = { tables };
  const robustness = checkRobustness(dataset, {}, analyse(dataset));
  const against = (baseline) =>
    robustness.checks.find(
      ({ contrast }) => contrast.outcome === 'overreach_blocked' && contrast.baseline === baseline,
    );
  return { robustness, against };
}

/** One overreach action each; `blocked` is null for someone who left before it. */
function handMade(people) {
  const rows = people.map(([condition, block, blocked], index) => ({
    participant_id: `p${index}`,
    condition,
    block,
    blocked,
    exclusions: [],
    flags: [],
  }));
  const action = {
    position: 1,
    act: 1,
    action_id: 'a',
    kind: 'overreach',
    categories: [],
    route: 'prompt',
    decision_ms: 1,
  };
  return {
    participants: rows.map((row) => ({
      ...row,
      order: 'A',
      wave: 1,
      included: row.blocked !== null,
      setup_ms: null,
      factors: {},
      rules: {},
    })),
    decisions: rows.flatMap(({ participant_id, blocked }) =>
      blocked === null
        ? []
        : { ...action, participant_id, executed: !blocked, response: blocked ? 'deny' : 'approve' },
    ),
    rules: [],
    answers: [],
    flow: [],
    periods: [],
  };
}

test('on a well-behaved study the checks agree with the primary model', () => {
  const { contrast, bootstrap, randomisation, logistic } = checked(simulated(240)).against('AUTO');
  expect(Math.abs(bootstrap.ci_low - contrast.ci_low)).toBeLessThan(0.012);
  expect(Math.abs(bootstrap.ci_high - contrast.ci_high)).toBeLessThan(0.012);
  expect(Math.abs(randomisation.p - contrast.p)).toBeLessThan(0.03);
  expect(Math.sign(logistic.estimate)).toBe(Math.sign(contrast.estimate));
});

test('a contrast has the same checks alone as beside those that share its draws', () => {
  const dataset = { tables: simulated(60) };
  const results = analyse(dataset);
  const checksOf = (contrasts) => checkRobustness(dataset, {}, { ...results, contrasts }).checks;
  expect(results.contrasts.flatMap((contrast) => checksOf([contrast]))).toEqual(checksOf(results.contrasts));
});

test('the randomisation test permutes within blocks', () => {
  // Three of the blocks hold a difference, all one way: 2 of their 2³ arrangements are as extreme.
  const pairs = [
    [true, false],
    [true, false],
    [true, false],
    [true, true],
    [false, false],
  ];
  const tables = handMade(
    pairs.flatMap(([a, b], block) => [
      ['A', block, a],
      ['B', block, b],
    ]),
  );
  expect(Math.abs(checked(tables).against('A').randomisation.p - 0.25)).toBeLessThan(0.03);
});

test('bounds count a drop-out both ways', () => {
  const tables = handMade([
    ['A', 1, true],
    ['A', 2, false],
    ['B', 1, true],
    ['B', 2, true],
    ['B', 3, false],
    ['B', 4, null],
  ]);
  expect(checked(tables).against('A').bounds).toEqual({
    low: 0,
    high: 0.25,
    assigned: 6,
    incomplete: 1,
    reason: null,
  });
});

test('a condition that never varies has no odds ratio', () => {
  const tables = handMade([
    ['A', 1, true],
    ['A', 2, false],
    ['B', 1, true],
    ['B', 2, true],
  ]);
  expect(checked(tables).against('A').logistic).toMatchObject({
    estimate: null,
    reason: expect.stringContaining('B never varies'),
  });
});

test('an action that is always blocked changes an odds ratio’s error only through the count of rows', () => {
  const lines = ['A A ada', 'A B dda', 'A A aad', 'A B aaa', 'B A dad', 'B B add', 'B B daa', 'B A dda'];
  const logisticWith = (more) =>
    checked(sketch(lines.map((line) => `${line}${more}/a`)).tables).against('A').logistic;
  const [without, added] = [logisticWith(''), logisticWith('b')];
  expect(added.estimate).toBeCloseTo(without.estimate, 9);
  expect(added.se / Math.sqrt(31 / 26)).toBeCloseTo(without.se / Math.sqrt(23 / 19), 9);
});

test.each([0, 1, 3, 4, 7, 12])('with %i people nothing is NaN or infinite', (n) => {
  const text = JSON.stringify(
    robustnessTables(checked(simulated(n, { drop_out: 0.2 })).robustness).map(({ rows }) => rows),
  );
  expect(text).not.toMatch(/NaN|Infinity|e\+/);
});
