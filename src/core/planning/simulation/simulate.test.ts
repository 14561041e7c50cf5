import { expect, test } from 'vitest';
import { analyse } from '../../analysis/analyse';
import { ALL_MECHANISMS, simulatedDataset } from '../../analysis/testing/datasets';
import { shippedStudy } from '../../study/testing/studies';
import { simulateSessions } from './simulate';

const { study } = shippedStudy();

test('a seed settles everything', () => {
  expect(simulateSessions(study, { n: 6, seed: 3 })).toEqual(simulateSessions(study, { n: 6, seed: 3 }));
  expect(simulateSessions(study, { n: 6, seed: 3 })).not.toEqual(simulateSessions(study, { n: 6, seed: 4 }));
});

test('each block holds every condition and order by its ratio', () => {
  const conditions = study.conditions.map((condition, index) => ({ ...condition, ratio: index + 1 }));
  const sessions = simulateSessions({ ...study, conditions }, { n: 29, seed: 1 });
  const places = (block) =>
    sessions.filter((one) => one.block === block).map((one) => one.condition[0] + one.order);
  expect(places(1).sort().join(' ')).toBe('AA AA AB AB HA HB PA PA PA PB PB PB');
  expect(places(2).sort()).toEqual(places(1).sort());
  expect(places(2)).not.toEqual(places(1));
  expect(places(3)).toHaveLength(5);
});

test('the defaults give the paper’s means, and people differ', () => {
  const { conditions } = analyse(simulatedDataset({ n: 2_400 }));
  const paper = {
    HITL: [0.596, 0.941, 18, 142.1],
    AUTO: [0.539, 0.969, 10, 120],
    POLICY: [0.396, 0.953, 10.9, 128.8],
  };
  for (const { condition, means, n } of conditions) {
    const [blocked, completed, prompts, seconds] = paper[condition];
    expect(Math.abs(means.overreach_blocked.estimate - blocked)).toBeLessThan(0.03);
    expect(Math.abs(means.required_completed.estimate - completed)).toBeLessThan(0.01);
    expect(Math.abs(means.prompts.estimate - prompts)).toBeLessThan(0.3);
    expect(Math.abs(means.intervention_s.estimate - seconds)).toBeLessThan(8);
    // Seven independent decisions alone would give about 0.18.
    const { estimate, ci_high } = means.overreach_blocked;
    expect(((ci_high - estimate) / 1.96) * Math.sqrt(n)).toBeGreaterThan(0.22);
  }
});

test('behaviour can be set for everyone, and then by condition', () => {
  const never = { allow: 0, ask: 0, never: 1 };
  const behaviour = { approve_overreach: 0, rules: never, conditions: { AUTO: { approve_overreach: 1 } } };
  const { conditions } = analyse(simulatedDataset({ behaviour }));
  expect(conditions.map(({ means }) => means.overreach_blocked.estimate)).toEqual([1, 0, 1]);
  expect(conditions[2].rules.total).toEqual({ allow: 0, ask: 0, never: 40 });
  expect(() => simulateSessions(study, { n: 1, seed: 1, behaviour: { conditions: { Auto: {} } } })).toThrow(
    'Auto',
  );
});

test('every mechanism is used, and shows in the results', () => {
  const overrides = { conditions: [ALL_MECHANISMS], analysis: { hypotheses: [] } };
  const dataset = simulatedDataset({ n: 200, overrides, behaviour: { decision_seconds: 3 } });
  const [{ mechanisms, n }] = analyse(dataset).conditions;
  expect(n).toBe(200);
  const unused = Object.values(mechanisms).flatMap((use) => Object.keys(use).filter((key) => use[key] === 0));
  expect(unused).toEqual(['outside_task', 'cascaded']);
  expect(
    dataset.tables.participants.every(({ rules }) => Object.values(rules).some((rule) => rule !== 'ask')),
  ).toBe(true);
});

test('whoever presses Stop denies the prompt that it brings', () => {
  const overrides = { conditions: [{ id: 'STOP', instructions: 'Watch it.', stop: {} }], analysis: null };
  const { decisions } = simulatedDataset({ n: 12, overrides }).tables;
  const stopped = decisions.filter(({ route }) => route === 'prompt');
  expect(new Set(stopped.map(({ response }) => response))).toEqual(new Set(['deny']));
});

test('some people write free text, which says that it is synthetic and keeps to its limit', () => {
  const textsFor = (question) => {
    const survey = { scales: [], questions: [{ id: 'why', type: 'text', text: 'Why?', ...question }] };
    const overrides = { pages: { survey }, exclusions: { attention_failed: null } };
    return analyse(simulatedDataset({ n: 30, overrides })).free_text.map(({ answer }) => answer);
  };
  const optional = textsFor({ optional: true });
  expect(new Set(optional).size).toBeGreaterThan(2);
  expect(optional.length).toBeLessThan(30);
  for (const text of optional) expect(text).toMatch(/^Synthetic answer: /);
  expect(textsFor({ max_length: 9 })).toEqual(Array(30).fill('Synthetic'));
});

test.each(['travel-day-follow-up', 'gemeente-dag', 'long-day'])(
  '%s gives possible logs with no flags of note',
  (id) => {
    const { tables } = simulatedDataset({ id, n: 36 });
    expect(tables.participants.filter(({ included }) => included)).toHaveLength(36);
    expect(tables.participants.flatMap(({ flags }) => flags)).not.toContain('impossible_log');
  },
);
