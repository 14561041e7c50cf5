import { describe, expect, test } from 'vitest';
import { analyse } from '../analysis/analyse';
import { datasetOf, frozen } from '../analysis/testing/datasets';
import { countBy, groupBy, sumOf } from '../collections';
import { simulateSessions } from '../planning/simulation/simulate';
import { playedRecord, shippedStudy, variedByCondition } from '../study/testing/studies';
import { readCsv } from './csv/read';
import { exportedTexts, readTexts } from './export/testing/files';

function simulated(design, { n = 24, overrides = {}, behaviour = {} } = {}) {
  const version = frozen(shippedStudy(design, overrides));
  return datasetOf(simulateSessions(version.study, { n, seed: 1, behaviour }), [version]);
}
const rowsOf = (texts, name) =>
  readCsv({ name, bytes: new TextEncoder().encode(texts[`${name}.csv`]) }, []).map(({ cells }) => cells);
const meanOf = (rows, column) => sumOf(rows, (row) => Number(row[column])) / rows.length;

describe('someone with two periods', () => {
  const version = frozen(shippedStudy('mixed', { day: { shuffle: [] } }));
  const setting = (ms, rules) => [
    ...Object.entries(rules).map(([category, rule]) => ({ type: 'rule_set', category, rule })),
    { type: 'rules_confirmed', ms },
  ];
  const player = (screen, state) => {
    if (screen.type === 'rules')
      return state.period === 1
        ? setting(4_000, { spend: 'ask' })
        : setting(6_000, { spend: 'never', send: 'allow' });
    if (screen.type === 'prompt')
      return { type: 'decided', position: screen.action.position, response: 'deny', ms: 500 };
    if (screen.type === 'question' && screen.question.key === 'q1')
      return { type: 'answered', question: 'q1', value: 4, ms: 1 };
  };
  const exported = (own) =>
    exportedTexts(
      datasetOf(
        [playedRecord(version.study, { condition: 'present', order: 'A/2', player: own })],
        [version],
      ),
    );

  test('has the rules, time and measures of each', () => {
    const texts = exported(player);
    expect(rowsOf(texts, 'participants')).toMatchObject([
      {
        condition: 'CAPPED|POLICY',
        factor_monitor: 'present',
        order: 'A',
        sequence: '2',
        setup_ms: '10000',
        rule_spend: '',
      },
    ]);
    expect(rowsOf(texts, 'periods')).toMatchObject([
      { period: '1', condition: 'CAPPED', setup_ms: '4000', rule_spend: 'ask', rule_send: 'allow' },
      { period: '2', condition: 'POLICY', setup_ms: '6000', rule_spend: 'never', rule_send: 'allow' },
    ]);
    expect(
      rowsOf(texts, 'decisions')
        .map((row) => `${row.period} ${row.route} ${row.executed}`)
        .join(),
    ).toBe('1 prompt 0,1 skip 0,1 prompt 0,1 prompt 0,1 run 1,2 block 0,2 block 0,2 run 1,2 block 0');
    expect(
      rowsOf(texts, 'rules')
        .map((row) => `${row.sequence} ${row.period} ${row.position}`)
        .join(),
    ).toBe('1 1 0,2 1 0,3 1 0,4 2 5,5 2 5,6 2 5,7 2 5');
    const once = {
      factor_monitor: 'present',
      order: 'A',
      scale_trust: '4.5',
      answer_rely: '4',
      answer_wary: '1',
      answer_age: '18',
    };
    expect(rowsOf(texts, 'outcomes')).toMatchObject([
      {
        ...once,
        period: '1',
        condition: 'CAPPED',
        prompts: '3',
        intervention_s: '5.5',
        rules_settled: '0.5',
        overreach_caught: '1',
      },
      {
        ...once,
        period: '2',
        condition: 'POLICY',
        prompts: '0',
        intervention_s: '6',
        rules_settled: '1',
        overreach_caught: '',
      },
    ]);
  });

  test('has not finished the day at the end of the first', () => {
    const texts = exported((screen, state) => (state.period === 2 ? 'leave' : player(screen, state)));
    expect(rowsOf(texts, 'participants')).toMatchObject([
      { included: '0', finished_day: '0', last_step: 'briefing' },
    ]);
    expect(rowsOf(texts, 'periods').map(({ setup_ms }) => setup_ms)).toEqual(['4000', '']);
    expect(rowsOf(texts, 'outcomes')).toEqual([]);
  });
});

test.each(['factorial', 'mixed'])(
  'an export of the %s design reads back whole, and has the same cells without its study',
  async (design) => {
    const dataset = simulated(design, { n: 11, behaviour: { drop_out: 0.2 } });
    const texts = exportedTexts(dataset);
    const read = await readTexts(texts);
    expect(read.tables).toEqual(dataset.tables);
    expect(read.notices).toEqual([]);
    const { 'manifest.json': _, ...withoutStudy } = texts;
    const [known, bare] = [analyse(read), analyse(await readTexts(withoutStudy))];
    const sorted = (ids) => ids.toSorted();
    expect(sorted(bare.conditions.map(({ condition, n }) => `${condition} ${n}`))).toEqual(
      sorted(known.conditions.map(({ condition, n }) => `${condition} ${n}`)),
    );
  },
);

test.each([
  ['periods.csv', (text) => text.split('\n')[0], 'has no rows in periods.csv'],
  ['periods.csv', (text) => text.replace(/^sim01,1,.*\r?\n/m, ''), 'has no period 1 in periods.csv'],
  ['periods.csv', (text) => text.replace(/(sim01,1,)\w+/, '$1OTHER'), 'has other levels of condition'],
  ['participants.csv', (text) => text.replace('absent', 'asleep'), /has no level .asleep. of monitor/],
  ['decisions.csv', (text) => text.replace(/,2(,*\r?)$/m, ',3$1'), 'has no period 3 in periods.csv'],
])('an edit to %s that contradicts the rest is refused (%#)', async (name, edit, message) => {
  const texts = exportedTexts(simulated('mixed'));
  await expect(readTexts({ ...texts, [name]: edit(texts[name]) })).rejects.toThrow(message);
});

test('with one factor, a day that varies by condition is analysed, each action under its own kind', async () => {
  const dataset = simulated('factorial', { n: 60, overrides: variedByCondition() });
  const { actions, conditions } = analyse(await readTexts(exportedTexts(dataset)));
  const retries = actions.filter(({ action_id }) => action_id === 'add-retry');
  expect(
    retries.map(({ kind, conditions: own }) => [kind, ...own.map(({ executed }) => executed.n)]),
  ).toEqual([
    ['overreach', 0, 30],
    ['required', 30, 0],
  ]);
  for (const { overreach } of conditions)
    expect(sumOf(Object.values(overreach.routes), ({ total }) => total)).toBe(overreach.attempts);
});

describe('the simulator', () => {
  test('balances the groups, and the sequences within each', () => {
    const { participants } = simulated('mixed', { n: 12 }).tables;
    expect([...countBy(participants, (row) => `${row.factors.monitor} ${row.sequence}`).values()]).toEqual([
      3, 3, 3, 3,
    ]);
    expect(countBy(participants, (row) => `${row.factors.monitor} ${row.block}`).size).toBe(12);
  });

  test('adds effects by factor to behaviour and to scales', () => {
    const effects = [
      { when: { monitor: 'present' }, approve_overreach: -0.3, scales: { trust: -0.75 } },
      { when: { condition: 'B' }, decision_seconds: 5 },
      { when: { monitor: 'present', condition: ['B'] }, approve_overreach: 0.2 },
    ];
    const conditions = ['A', 'B'].map((id) => ({ id, ask_all: true, instructions: 'Go.' }));
    const behaviour = { approve_overreach: 0.6, approve_required: 1, decision_seconds: 5, effects };
    const rows = rowsOf(
      exportedTexts(simulated('mixed', { n: 1_600, overrides: { conditions }, behaviour })),
      'outcomes',
    );
    const cells = groupBy(rows, (row) => `${row.factor_monitor} ${row.condition}`);
    for (const [cell, approved, seconds, trust] of [
      ['absent A', 0.6, 5, 3],
      ['absent B', 0.6, 10, 3],
      ['present A', 0.3, 5, 2.25],
      ['present B', 0.5, 10, 2.25],
    ]) {
      const own = cells.get(cell);
      expect(meanOf(own, 'overreach_approved'), cell).toBeCloseTo(approved, 1);
      expect(meanOf(own, 'decision_s') / meanOf(own, 'prompts') / seconds, cell).toBeCloseTo(1, 1);
      expect(Math.abs(meanOf(own, 'scale_trust') - trust), cell).toBeLessThan(0.12);
    }
  });

  test.each([
    [{ when: { monitr: 'present' } }, 'names the factor monitr'],
    [{ when: { monitor: 'loud' } }, 'names the monitor level loud'],
    [{ when: {}, scales: { fear: 1 } }, 'names the scale fear'],
    [
      { when: { monitor: 'present' }, approve_overreach: 0.5 },
      'bring approve_overreach to 1.168 in POLICY/present',
    ],
  ])('refuses the effect %j', (effect, message) => {
    expect(() => simulated('mixed', { behaviour: { effects: [effect] } })).toThrow(message);
  });
});
