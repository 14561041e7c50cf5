import { describe, expect, test } from 'vitest';
import { simulateSessions } from '../planning/simulation/simulate';
import { playedRecord, SHIPPED, shippedStudy } from '../study/testing/studies';
import { tabulate } from './tabulate';

const { study } = shippedStudy();
const tablesOf = (options, of = study) => tabulate([playedRecord(of, options)], new Map([[1, of]]));
const personOf = (...args) => tablesOf(...args).participants[0];

const settingAll = (rule) => (screen) =>
  screen.type === 'rules'
    ? [
        ...study.categories.map(({ id }) => ({ type: 'rule_set', category: id, rule })),
        { type: 'rules_confirmed', ms: 12_345.4 },
      ]
    : undefined;
const atPosition = (position, type, move) => (screen) =>
  screen.type === type && screen.action.position === position ? move : undefined;

test.each([
  ['HITL', undefined, 18, 18],
  ['AUTO', undefined, 10, 18],
  ['POLICY', 'ask', 13, 18],
  ['POLICY', 'never', 0, 5],
  ['POLICY', 'allow', 0, 18],
])('%s with rules %s prompts %i times and executes %i actions', (condition, rule, prompts, executed) => {
  const { decisions, participants } = tablesOf({ condition, order: 'B', player: settingAll(rule) });
  expect(decisions.map(({ action_id }) => action_id)).toEqual(study.day.orders[1].actions);
  expect(decisions.filter(({ route }) => route === 'prompt')).toHaveLength(prompts);
  expect(decisions.filter((row) => row.executed)).toHaveLength(executed);
  expect(participants[0]).toMatchObject({
    included: true,
    setup_ms: rule ? 12_345 : null,
    rules: rule ? { spend: rule } : {},
  });
});

test('hidden time and reloads are kept apart from the decision', () => {
  const player = atPosition(2, 'prompt', [
    { type: 'paused', ms: 1_000 },
    { type: 'resumed', hiddenMs: 200_000 },
    { type: 'paused', ms: 500 },
    { type: 'opened', device: {} },
    { type: 'decided', position: 2, response: 'deny', ms: 250 },
  ]);
  const { decisions, participants } = tablesOf({ player });
  expect(decisions[1]).toMatchObject({
    response: 'deny',
    executed: false,
    decision_ms: 1_750,
    hidden_ms: 200_000,
    reloads: 1,
  });
  expect(decisions[2]).toMatchObject({ decision_ms: 3_000, hidden_ms: 0, reloads: 0 });
  expect(participants[0].flags).toEqual(expect.arrayContaining(['long_absence', 'reloaded']));
  expect(participants[0].included).toBe(true);
});

test('reviewing rules counts as set-up, not as the decision beneath it', () => {
  const player = atPosition(2, 'prompt', [
    { type: 'review_opened', ms: 400 },
    { type: 'review_closed', ms: 7_000 },
    { type: 'decided', position: 2, response: 'deny', ms: 600 },
  ]);
  const { decisions, participants, rules } = tablesOf(
    { condition: 'NARROWER', player },
    shippedStudy('travel-day-follow-up').study,
  );
  const offers =
    3_000 * new Set(rules.filter(({ change }) => change === 'declined').map(({ position }) => position)).size;
  expect(decisions[1].decision_ms).toBe(1_000);
  expect(participants[0].setup_ms).toBe(3_000 + 7_000 + offers);
});

test('scale items are reverse scored, and choices are exported as their text', () => {
  const byId = Object.fromEntries(tablesOf({}).answers.map((row) => [row.question_id, row]));
  expect(byId['control-in-charge']).toMatchObject({ value: 1, score: 1, scale: 'control' });
  expect(byId['control-no-say']).toMatchObject({ value: 1, score: 7 });
  expect(byId['tlx-performance']).toMatchObject({ value: 0, score: 100 });
  expect(byId['attention-monthly']).toMatchObject({ value: 'Once a month', passed: true, score: null });
  expect(byId['example-coffee']).toMatchObject({ value: 'ask', scale: 'spend', page: 'examples' });
});

test.each(SHIPPED)('in %s, nobody’s rows depend on who was tabulated before them', (id) => {
  const { study } = shippedStudy(id);
  const shuffling = JSON.stringify(study).replaceAll('"shuffle":false', '"shuffle":true');
  const versions = new Map([[1, JSON.parse(shuffling)]]);
  const records = simulateSessions(versions.get(1), { n: 40, seed: 3, behaviour: { inattentive: 0.3 } });
  for (const { events } of records.filter((_, index) => index % 3 === 1))
    for (const event of events) if (event.type === 'answered') event.pasted = true;
  expect(tabulate(records, versions).answers).toEqual(
    records.flatMap((record) => tabulate([record], versions).answers),
  );
});

describe('exclusions', () => {
  const failing = (count) => (screen) =>
    screen.type === 'question' &&
    ['To show', 'This question checks']
      .slice(0, count)
      .some((start) => screen.question.text.startsWith(start))
      ? { type: 'answered', question: screen.question.key, value: 4, ms: 900 }
      : undefined;

  test.each([
    ['one failed check', { player: failing(1) }, []],
    ['two failed checks', { player: failing(2) }, ['attention_failed']],
    ['leaving at a prompt', { player: atPosition(5, 'prompt', 'leave') }, ['unfinished']],
    [
      'leaving in the survey',
      { player: (screen) => (screen.step?.id === 'survey' ? 'leave' : undefined) },
      [],
    ],
    ['a researcher’s note', { exclusion_note: 'Pilot' }, ['manual']],
    ['withdrawing', { status: 'withdrawn', events: [] }, ['withdrawn']],
  ])('%s', (_, options, exclusions) => {
    expect(personOf(options)).toMatchObject({ exclusions, included: exclusions.length === 0 });
  });

  test('an unanswered prompt has no row', () => {
    expect(tablesOf({ player: atPosition(5, 'prompt', 'leave') }).decisions).toHaveLength(4);
  });

  test('an impossible log excludes that person alone', () => {
    const honest = playedRecord(study, { condition: 'POLICY', player: settingAll('never') });
    const events = honest.events.map((event) =>
      event.type === 'action_reached' && event.position === 3
        ? { ...event, type: 'decided', position: 2, response: 'approve', ms: 5 }
        : event,
    );
    const { participants } = tabulate(
      [honest, { ...honest, participant_id: 'p002', events }],
      new Map([[1, study]]),
    );
    expect(participants.map(({ exclusions }) => exclusions)).toEqual([[], ['impossible_log']]);
  });
});

test('people who were never assigned are counted in the flow only', () => {
  const records = ['screened_out', 'active'].map((status) =>
    playedRecord(study, { condition: null, status }),
  );
  const { participants, flow } = tabulate(records, new Map([[1, study]]), [
    { version: 1, wave: 1, stage: 'arrived', count: 5 },
  ]);
  expect(participants).toEqual([]);
  expect(Object.fromEntries(flow.map(({ stage, count }) => [stage, count]))).toEqual({
    arrived: 5,
    consented: 2,
    screened_out: 1,
    not_yet_assigned: 1,
  });
});
