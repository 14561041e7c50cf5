import type { Study } from '../study/schema';

/** What a session shows about the care that went into it. */
export interface Signals {
  attentionFailed: number;
  durationMs: number | null;
  medianDecisionMs: number | null;
  hiddenMs: number;
  straightLined: boolean;
  pasted: boolean;
  automated: boolean;
  reloads: number;
  staleEvents: number;
  impossibleLog: boolean;
}

const QUICK_DECISION_MS = 800;
const LONG_ABSENCE_MS = 120_000;
export const STRAIGHT_LINE_ITEMS = 4;

const under = (value: number | null, limit: number | undefined) =>
  value !== null && limit !== undefined && value < limit;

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
    meaning: `Had the page hidden for more than ${LONG_ABSENCE_MS / 60_000} minutes in all.`,
    holds: ({ hiddenMs }) => hiddenMs > LONG_ABSENCE_MS,
  },
  pasted_text: {
    label: 'Pasted text',
    meaning: 'Pasted into a free-text answer.',
    holds: ({ pasted }) => pasted,
  },
  automation: {
    label: 'Automation',
    meaning: 'The browser said that it was automated, or a script made an input.',
    holds: ({ automated }) => automated,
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

/** These leave no finished day to analyse, so no filter can lift them. */
export const BINDING_EXCLUSIONS: readonly string[] = ['withdrawn', 'erased', 'impossible_log', 'unfinished'];

export function plannedExclusionsOf(signals: Signals, plan: Study['exclusions']): PlannedExclusion[] {
  const applies: Record<PlannedExclusion, boolean> = {
    attention_failed: signals.attentionFailed >= (plan.attention_failed ?? Number.POSITIVE_INFINITY),
    faster_than_seconds: under(
      signals.durationMs,
      plan.faster_than_seconds && plan.faster_than_seconds * 1000,
    ),
    median_decision_under_ms: under(signals.medianDecisionMs, plan.median_decision_under_ms),
    hidden_over_seconds: signals.hiddenMs > (plan.hidden_over_seconds ?? Number.POSITIVE_INFINITY) * 1000,
    straight_lining: plan.straight_lining && signals.straightLined,
    automation: plan.automation && signals.automated,
  };
  return (Object.keys(applies) as PlannedExclusion[]).filter((rule) => applies[rule]);
}
