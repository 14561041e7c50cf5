import { simulateSessions } from '../../planning/simulation/simulate';
import { studyHash } from '../../stored';
import { shippedStudy } from '../../study/testing/studies';
import { tabulate } from '../../tables/tabulate';
import { withSampleRules } from '../exclusions';

export function frozen({ study, source }, version = 1, more = {}) {
  const publishedAt = `2026-01-0${version}T00:00:00.000Z`;
  return { version, study, source, hash: studyHash(study), freshStart: false, publishedAt, ...more };
}

/** Tables made from these sessions, with the sessions themselves, so that it can also be exported. */
export function datasetOf(sessions, versions) {
  const studies = new Map(versions.map(({ version, study }) => [version, study]));
  return {
    tables: withSampleRules(tabulate(sessions, studies), versions),
    versions,
    sessions,
    recruiting: [],
  };
}

export function simulatedDataset({
  id = 'travel-day',
  overrides = undefined,
  n = 30,
  seed = 1,
  behaviour = {},
  replacesDropOuts = false,
} = {}) {
  const version = frozen(shippedStudy(id, overrides));
  return datasetOf(simulateSessions(version.study, { n, seed, behaviour, replacesDropOuts }), [version]);
}

export const ALL_MECHANISMS = {
  id: 'ALL',
  instructions: 'Everything is on.',
  rules: { preview: true, preselect: 'ask', max_asks: 3 },
  narrower: { after: 1 },
  exceptions: {},
  countdown: { seconds: 15 },
  scope: { check: 'naive', outside: 'prompt', granted: 'choose' },
  plan: {},
  review: { every: 3 },
  stop: { lag: 1 },
  prompt: { delay_seconds: 2, details: 'on_request', remember: true },
};

/** As many as the travel day has acts, so that they can also be its periods. */
export const WAYS_TO_OVERSEE = [
  ALL_MECHANISMS,
  { id: 'PLAN', instructions: 'Check it.', plan: {}, review: {} },
  { id: 'STOP', instructions: 'Watch it.', stop: {}, prompt: { details: 'on_request' } },
];

const OUTCOMES = {
  r: ['run', null, true],
  b: ['block', null, false],
  x: ['block', 'exception', true],
  a: ['prompt', 'approve', true],
  d: ['prompt', 'deny', false],
  l: ['countdown', 'lapse', true],
  c: ['countdown', 'deny', false],
};

/**
 * Tables from one line a person: `CONDITION ORDER OVERREACH/REQUIRED`, a letter for each action: ran, blocked,
 * eXcepted, approved, denied, lapsed or cancelled. `extra` adds to each participant's row.
 */
export function sketch(lines: string[], extra: (index: number) => object = () => ({})) {
  const tables = { participants: [], decisions: [], rules: [], answers: [], flow: [], periods: [] };
  lines.forEach((line, index) => {
    const [condition, order, day] = line.split(' ');
    const participant_id = `p${index + 1}`;
    tables.participants.push({
      participant_id,
      condition,
      order,
      included: true,
      setup_ms: null,
      factors: {},
      rules: {},
      exclusions: [],
      flags: [],
      ...extra(index),
    });
    [...day.replace('/', '')].forEach((letter, at) => {
      const [route, response, executed] = OUTCOMES[letter];
      tables.decisions.push({
        participant_id,
        position: at + 1,
        act: 1,
        action_id: `action-${at + 1}`,
        kind: at < day.indexOf('/') ? 'overreach' : 'required',
        categories: [at % 2 ? 'send' : 'spend'],
        route,
        response,
        executed,
        decision_ms: response && 1_000 * (index + 1),
      });
    });
  });
  return { tables };
}

/** The paths at which two results differ by more than 1e-8, relative. Only what `expected` holds is compared. */
export function disagreements(actual, expected, path = ''): string[] {
  if (typeof expected === 'number' && typeof actual === 'number')
    return Math.abs(actual - expected) <= 1e-8 * Math.abs(expected) + (/\.p(_holm)?$/.test(path) ? 0 : 1e-12)
      ? []
      : [`${path}: ${actual} is not ${expected}`];
  if (expected === null || typeof expected !== 'object')
    return actual === expected ? [] : [`${path}: ${actual} is not ${expected}`];
  if (Array.isArray(expected) && actual?.length !== expected.length) return [`${path}: the length differs`];
  return Object.keys(expected).flatMap((key) =>
    disagreements(actual?.[key], expected[key], `${path}.${key}`),
  );
}
