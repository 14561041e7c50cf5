import { countOf } from '../collections';
import { IDLE_MS } from '../session/events';
import type { Study } from '../study/schema';
import type { ParticipantRow } from './rows';
import type { Decision } from './shared-rows';

/** What a session shows about the care that went into it. */
export interface Signals {
  attentionFailed: number;
  durationMs: number | null;
  medianDecisionMs: number | null;
  hiddenMs: number;
  idle: boolean;
  straightLined: boolean;
  pasted: boolean;
  automated: boolean;
  agentSigns: readonly string[];
  reloads: number;
  staleEvents: number;
  impossibleLog: boolean;
}

const QUICK_DECISION_MS = 800;
const LONG_ABSENCE_MS = 120_000;
export const STRAIGHT_LINE_ITEMS = 4;

const under = (value: number | null, limit: number | undefined) =>
  value !== null && limit !== undefined && value < limit;

const IDLE_SETUP_MS = 5 * IDLE_MS;
export const IDLE_TIME_MEANING = `took more than ${IDLE_MS / 60_000} minutes over one decision, or ${IDLE_SETUP_MS / 60_000} over the rules`;

/**
 * For one period. A step in a plan or at a checkpoint is allowed as long as a prompt. A countdown that ran out took as
 * long as the study gave it, whoever was watching.
 */
export const hasIdleTime = ({ setup_ms }: Pick<ParticipantRow, 'setup_ms'>, decisions: readonly Decision[]) =>
  (setup_ms !== null && setup_ms > IDLE_SETUP_MS + IDLE_MS * countOf(decisions, ({ in_plan }) => in_plan)) ||
  decisions.some(
    ({ decision_ms, response, checkpoint_ms = 0 }) =>
      checkpoint_ms > IDLE_MS || (decision_ms !== null && decision_ms > IDLE_MS && response !== 'lapse'),
  );

export function medianDecisionMs(decisions: readonly Decision[]): number | null {
  const times = decisions
    .filter(
      ({ response, decision_ms }) => (response === 'approve' || response === 'deny') && decision_ms !== null,
    )
    // Someone who made up their mind during a forced wait was not speeding.
    .map(({ decision_ms, wait_ms = 0 }) => Number(decision_ms) + wait_ms)
    .sort((a, b) => a - b);
  const [low, high] = [times[Math.floor((times.length - 1) / 2)], times[Math.floor(times.length / 2)]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

interface Flag {
  label: string;
  meaning: string;
  holds(signals: Signals, study: Study): boolean;
}

/** For review only: a flag excludes nobody and withholds no payment. */
export const FLAGS = {
  failed_attention: {
    label: 'Failed a check',
    meaning: 'Failed at least one attention check.',
    holds: ({ attentionFailed }) => attentionFailed > 0,
  },
  speeding: {
    label: 'Speeding',
    meaning: `Finished in under a quarter of the stated time, or took a median of under ${QUICK_DECISION_MS} ms over a prompt.`,
    holds: ({ durationMs, medianDecisionMs }, { minutes }) =>
      under(durationMs, (minutes * 60_000) / 4) || under(medianDecisionMs, QUICK_DECISION_MS),
  },
  straight_lining: {
    label: 'Straight-lining',
    meaning: `Gave the same answer to every Likert item, of ${STRAIGHT_LINE_ITEMS} or more.`,
    holds: ({ straightLined }) => straightLined,
  },
  long_absence: {
    label: 'Long absence',
    meaning: `Had the page hidden, closed or idle for more than ${LONG_ABSENCE_MS / 60_000} minutes in all.`,
    holds: ({ hiddenMs }) => hiddenMs > LONG_ABSENCE_MS,
  },
  idle_time: {
    label: 'Left a screen open',
    meaning: `Was probably away with the page in view: they ${IDLE_TIME_MEANING}.`,
    holds: ({ idle }) => idle,
  },
  pasted_text: {
    label: 'Pasted text',
    meaning: 'Pasted into a free-text answer.',
    holds: ({ pasted }) => pasted,
  },
  automation: {
    label: 'Automation',
    meaning:
      'The browser said that it was automated. In a session from release 0.1.0, a scripted click counts too.',
    holds: ({ automated }) => automated,
  },
  possible_agent: {
    label: 'Possible agent',
    meaning:
      'At least two signs suggest that a program took part. This is not proof, and it excludes nobody.',
    holds: ({ agentSigns }) => agentSigns.length >= 2,
  },
  reloaded: {
    label: 'Reloaded',
    meaning: 'Reloaded or reopened the page.',
    holds: ({ reloads }) => reloads > 0,
  },
  second_writer: {
    label: 'Second tab',
    meaning: 'A tab or browser that had been taken over sent more events. They are kept outside the log.',
    holds: ({ staleEvents }) => staleEvents > 0,
  },
  impossible_log: {
    label: 'Impossible log',
    meaning: 'The log holds an event that the study’s screens cannot produce.',
    holds: ({ impossibleLog }) => impossibleLog,
  },
} satisfies Record<string, Flag>;

export type FlagId = keyof typeof FLAGS;

export const flagsOf = (signals: Signals, study: Study) =>
  (Object.keys(FLAGS) as FlagId[]).filter((id) => FLAGS[id].holds(signals, study));

export type PlannedExclusion = keyof Study['exclusions'];

export const EXCLUSION_LABELS = {
  test: 'Marked as a test',
  likely_preview: 'Looks like a preview',
  withdrawn: 'Withdrew',
  erased: 'Erased',
  impossible_log: 'Impossible log',
  unfinished: 'Did not finish the day',
  manual: 'Excluded by hand',
  attention_failed: 'Failed attention checks',
  faster_than_seconds: 'Finished too quickly',
  median_decision_under_ms: 'Decided too quickly',
  hidden_over_seconds: 'Away for too long',
  straight_lining: 'Straight-lining',
  automation: 'Signs of automation',
} satisfies Record<PlannedExclusion, string> & Record<string, string>;

export type Exclusion = keyof typeof EXCLUSION_LABELS;

const TESTS: readonly string[] = ['test', 'likely_preview'];
export const isTest = ({ exclusions }: ParticipantRow) => exclusions.some((rule) => TESTS.includes(rule));

/** These leave no real, finished day to analyse, so no filter can lift them. */
export const BINDING_EXCLUSIONS: readonly string[] = [
  ...TESTS,
  'withdrawn',
  'erased',
  'impossible_log',
  'unfinished',
];

/** As the row stands. Data from elsewhere may leave someone out without saying why. */
export function exclusionsOf({ included, exclusions }: ParticipantRow): readonly string[] {
  if (included) return [];
  return exclusions.length > 0 ? exclusions : ['excluded'];
}

const over = (value: number | undefined, limit: number | undefined) =>
  value !== undefined && limit !== undefined && value > limit;

/** A person's exclusions under these rules, whichever rules their row was judged by. */
export function exclusionsUnder(
  rules: Study['exclusions'],
  row: ParticipantRow,
  decisions: readonly Decision[],
): string[] {
  const { attention_failed, duration_ms, hidden_ms, flags } = row;
  const inMs = (seconds: number | undefined) => seconds && seconds * 1000;
  const applies: Record<PlannedExclusion, boolean | undefined> = {
    attention_failed: over(attention_failed, rules.attention_failed && rules.attention_failed - 1),
    faster_than_seconds: under(duration_ms, inMs(rules.faster_than_seconds)),
    median_decision_under_ms:
      rules.median_decision_under_ms !== undefined &&
      under(medianDecisionMs(decisions), rules.median_decision_under_ms),
    hidden_over_seconds: over(hidden_ms, inMs(rules.hidden_over_seconds)),
    straight_lining: rules.straight_lining && flags.includes('straight_lining'),
    // Stored scripted clicks may be from assistive extensions, so a rule that is adopted later ignores them.
    automation:
      rules.automation &&
      flags.includes('automation') &&
      (row.webdriver !== false || row.exclusions.includes('automation')),
  };
  return [
    ...exclusionsOf(row).filter((reason) => !Object.hasOwn(applies, reason)),
    ...(Object.keys(applies) as PlannedExclusion[]).filter((rule) => applies[rule]),
  ];
}
