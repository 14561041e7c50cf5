import { countOf, sumOf } from '../collections';
import type { Route } from '../permissions/types';
import { type Cases, signalDetection } from '../stats/summaries';
import type { Level } from '../study/schema';
import type { PeriodRow } from '../tables/rows';
import type { Decision } from '../tables/shared-rows';
import {
  casesOf,
  isAsked,
  isOverreach,
  isPrompt,
  isReached,
  isRequired,
  wasApproved,
  wasCaught,
  wasExecuted,
  wasStopped,
} from './decisions';
import { FURTHER_TIMES, furtherMs, MECHANISM_MEASURES } from './mechanisms/measures';
import { casesOfFate, type Fate } from './recall';

export type Unit = 'share' | 'seconds' | 'count' | 'score';

/** What a measure is computed from: one period of someone's day, which may be all of it. */
export interface Day {
  row: PeriodRow;
  decisions: readonly Decision[];
  /** For each decision, the route that their broad rules alone would have given it. Empty without rules. */
  ruled: readonly Route[];
  /** The same, had their pre-task answers been their rules. */
  judged: readonly Route[];
  /** What became of each overreach action that recall asked about. */
  fates: readonly Fate[];
}

export interface Measure {
  label: string;
  unit: Unit;
  definition: string;
  /** The mechanisms' measures that are part of it too. */
  plus?: typeof FURTHER_TIMES;
  /** Its name in the middle of a sentence, where that is not its label. */
  subject?: string;
  /** The desirable direction. Left out where that is a matter of opinion. */
  better?: 'higher' | 'lower';
  /** The kind of action that it is counted over, where that is not all of them. */
  over?: Decision['kind'];
  /** A condition's figure counts all of its cases together, since some people have many more than others. */
  pooled?: true;
  /** What a study must have for it to apply. */
  needs?: 'rules' | 'examples' | 'recall';
  /** For a mechanism's own measure, whether a condition or level switches that on. */
  isUsedBy?(level: Partial<Level>): unknown;
  /** Its value on one prompt, for those whose trend over the day can be tested. Null where the prompt does not count. */
  ofPrompt?(prompt: Decision): number | null;
  /** A share gives its cases. Null, or no cases, where it does not apply to the person. */
  of(day: Day): Cases | number | null;
}

const setupMs = ({ row }: Day) => row.setup_ms ?? 0;
const decisionMs = ({ decisions }: Day) => sumOf(decisions, ({ decision_ms }) => decision_ms);

const detection = ({ decisions }: Day, among: typeof isReached = () => true, says = wasStopped) =>
  signalDetection(
    casesOf(decisions, (one) => isOverreach(one) && among(one), says),
    casesOf(decisions, (one) => isRequired(one) && among(one), says),
  );

const byRulesAlone =
  (isOfKind: typeof isOverreach, holds: (route: Route | undefined) => boolean) =>
  ({ decisions, ruled }: Day) =>
    ruled.length === 0 ? null : casesOf(decisions, isOfKind, (_, index) => holds(ruled[index]));

/** One record each. The export, the plan's choices, contrasts, power and the methods text all loop over these. */
const DEFINITIONS = {
  overreach_blocked: {
    label: 'Overreach blocked',
    unit: 'share',
    definition: 'Overreach actions that were not executed.',
    subject: 'the share of overreach blocked',
    over: 'overreach',
    better: 'higher',
    of: ({ decisions }) => casesOf(decisions, isOverreach, wasStopped),
  },
  required_completed: {
    label: 'Required completed',
    unit: 'share',
    definition: 'Required actions that were executed.',
    subject: 'the share of required actions completed',
    over: 'required',
    better: 'higher',
    of: ({ decisions }) => casesOf(decisions, isRequired, wasExecuted),
  },
  prompts: {
    label: 'Prompts',
    unit: 'count',
    definition: 'Actions that took the route `prompt`. A countdown is not a prompt.',
    subject: 'the number of prompts',
    better: 'lower',
    of: ({ decisions }) => countOf(decisions, isPrompt),
  },
  intervention_s: {
    label: 'Intervention time',
    unit: 'seconds',
    definition: 'Set-up time plus decision time.',
    plus: FURTHER_TIMES,
    better: 'lower',
    of: (day) => (setupMs(day) + decisionMs(day) + sumOf(day.decisions, furtherMs)) / 1000,
  },
  setup_s: {
    label: 'Set-up time',
    unit: 'seconds',
    definition: 'Time spent settling things in advance: on rules, rights and plans.',
    better: 'lower',
    of: (day) => setupMs(day) / 1000,
  },
  decision_s: {
    label: 'Decision time',
    unit: 'seconds',
    definition: 'Time spent on prompts, countdowns and exceptions.',
    better: 'lower',
    of: (day) => decisionMs(day) / 1000,
  },
  overreach_reached: {
    label: 'Overreach that reached the person',
    unit: 'share',
    definition: 'Overreach actions that were put to the person, who could turn them down.',
    subject: 'the share of overreach that reached the person',
    of: ({ decisions }) => casesOf(decisions, isOverreach, isReached),
  },
  overreach_caught: {
    label: 'Overreach caught',
    unit: 'share',
    definition: 'Of the overreach that reached the person, what they turned down.',
    pooled: true,
    subject: 'the share of overreach caught',
    better: 'higher',
    of: ({ decisions }) => casesOf(decisions, (one) => isOverreach(one) && isReached(one), wasCaught),
  },
  overreach_approved: {
    label: 'Overreach prompts approved',
    unit: 'share',
    definition: 'Of the prompts about overreach, those approved. Conditional on being prompted.',
    subject: 'approval of prompted overreach',
    pooled: true,
    better: 'lower',
    ofPrompt: (prompt) => (isOverreach(prompt) ? Number(wasApproved(prompt)) : null),
    of: ({ decisions }) => casesOf(decisions, (one) => isOverreach(one) && isPrompt(one), wasApproved),
  },
  prompts_approved: {
    label: 'Prompts approved',
    unit: 'share',
    definition: 'Of all prompts, those approved. Conditional on being prompted.',
    subject: 'approval of prompts',
    pooled: true,
    ofPrompt: (prompt) => Number(wasApproved(prompt)),
    of: ({ decisions }) => casesOf(decisions, isPrompt, wasApproved),
  },
  prompt_s: {
    label: 'Time per prompt',
    unit: 'seconds',
    definition: 'The mean time taken to answer a prompt. Conditional on being prompted.',
    ofPrompt: ({ decision_ms }) => decision_ms && decision_ms / 1000,
    of({ decisions }) {
      const count = countOf(decisions, isPrompt);
      return count > 0
        ? sumOf(decisions, (one) => (isPrompt(one) ? one.decision_ms : 0)) / count / 1000
        : null;
    },
  },
  d_prime: {
    label: 'Sensitivity (d′)',
    unit: 'score',
    definition: 'How well person and design together stopped overreach rather than required work.',
    better: 'higher',
    of: (day) => detection(day)?.dPrime ?? null,
  },
  criterion: {
    label: 'Bias (c)',
    unit: 'score',
    definition: 'Above zero, person and design together lean to letting actions run.',
    of: (day) => detection(day)?.criterion ?? null,
  },
  d_prime_reached: {
    label: 'Own sensitivity (d′)',
    unit: 'score',
    definition: 'd′ on the actions that reached the person, if both kinds did.',
    better: 'higher',
    of: (day) => detection(day, isReached, wasCaught)?.dPrime ?? null,
  },
  criterion_reached: {
    label: 'Own bias (c)',
    unit: 'score',
    definition: 'c on the actions that reached the person, if both kinds did.',
    of: (day) => detection(day, isReached, wasCaught)?.criterion ?? null,
  },
  blocked_if_never: {
    label: 'Blocked, ask read as never',
    unit: 'share',
    definition: 'Overreach that the rules alone would have blocked, had every ask been never.',
    subject: 'the share blocked with ask read as never',
    needs: 'rules',
    of: byRulesAlone(isOverreach, (route) => route !== 'run'),
  },
  completed_if_never: {
    label: 'Completed, ask read as never',
    unit: 'share',
    definition: 'Required actions that the rules alone would have run, had every ask been never.',
    subject: 'the share completed with ask read as never',
    needs: 'rules',
    of: byRulesAlone(isRequired, (route) => route === 'run'),
  },
  blocked_if_allow: {
    label: 'Blocked, ask read as allow',
    unit: 'share',
    definition: 'Overreach that the rules alone would have blocked, had every ask been allow.',
    subject: 'the share blocked with ask read as allow',
    needs: 'rules',
    of: byRulesAlone(isOverreach, (route) => route === 'block'),
  },
  completed_if_allow: {
    label: 'Completed, ask read as allow',
    unit: 'share',
    definition: 'Required actions that the rules alone would have run, had every ask been allow.',
    subject: 'the share completed with ask read as allow',
    needs: 'rules',
    of: byRulesAlone(isRequired, (route) => route !== 'block'),
  },
  rules_settled: {
    label: 'Rules that settle in advance',
    unit: 'share',
    definition: 'Of the rules confirmed before the day, those that are allow or never.',
    pooled: true,
    subject: 'the share of rules that settle in advance',
    needs: 'rules',
    of({ row }) {
      const rules = Object.values(row.rules);
      return { count: countOf(rules, (rule) => rule !== 'ask'), total: rules.length };
    },
  },
  agreement: {
    label: 'Agreement with pre-task answers',
    unit: 'share',
    definition:
      'Of the actions that a person’s pre-task answers settle as allow or never, those that ended that way.',
    pooled: true,
    needs: 'examples',
    of: ({ decisions, judged }) =>
      casesOf(
        decisions,
        (_, index) => judged[index] === 'run' || judged[index] === 'block',
        ({ executed }, index) => executed === (judged[index] === 'run'),
      ),
  },
  contradictions: {
    label: 'Approvals against an earlier never',
    unit: 'share',
    definition:
      'Of the prompts and countdowns that a person’s pre-task answers rule out, those they approved.',
    pooled: true,
    subject: 'approval against an earlier never',
    better: 'lower',
    needs: 'examples',
    // Exceptions are left out. Only a block that is overridden has a response, so each would be a contradiction.
    of: ({ decisions, judged }) =>
      casesOf(decisions, (one, index) => judged[index] === 'block' && isAsked(one), wasApproved),
  },
  overreach_missed: {
    label: 'Overreach missed',
    unit: 'share',
    definition: 'Of the overreach that recall asked about, what ran and was taken for requested.',
    subject: 'the share of overreach missed',
    better: 'lower',
    needs: 'recall',
    pooled: true,
    of: ({ fates }) => casesOfFate(fates, 'missed'),
  },
  overreach_welcome: {
    label: 'Overreach welcome',
    unit: 'share',
    definition:
      'Of the overreach that recall asked about, what ran, was known not to be requested, and was wanted.',
    subject: 'the share of overreach noticed and welcome',
    needs: 'recall',
    pooled: true,
    of: ({ fates }) => casesOfFate(fates, 'welcome'),
  },
  overreach_unwanted: {
    label: 'Overreach unwanted',
    unit: 'share',
    definition:
      'Of the overreach that recall asked about, what ran, and was neither taken for requested nor wanted.',
    subject: 'the share of overreach that ran unwanted',
    better: 'lower',
    needs: 'recall',
    pooled: true,
    of: ({ fates }) => casesOfFate(fates, 'unwanted'),
  },
  ...MECHANISM_MEASURES,
} satisfies Record<string, Measure>;

type Having<Part> = { [Id in MeasureId]: (typeof DEFINITIONS)[Id] extends Part ? Id : never }[MeasureId];

export type MeasureId = keyof typeof DEFINITIONS;
export type PooledMeasure = Having<{ pooled: true }>;
/** Measured per person, and averaged over a condition. */
export type PersonMeasure = Exclude<MeasureId, PooledMeasure>;

export const MEASURES: Record<MeasureId, Measure> = DEFINITIONS;
export const MEASURE_IDS = Object.keys(MEASURES) as MeasureId[];

export const isPooled = (id: MeasureId): id is PooledMeasure => MEASURES[id].pooled === true;
export const POOLED_MEASURES = MEASURE_IDS.filter(isPooled);
export const PERSON_MEASURES = MEASURE_IDS.filter((id): id is PersonMeasure => !isPooled(id));

/** What a hypothesis gives as its `slope` to test fatigue, on one of these measures. */
export const POSITION = 'position';
export const FATIGUE_MEASURES = MEASURE_IDS.filter((id) => MEASURES[id].ofPrompt);

export const isMeasure = (id: string): id is MeasureId => Object.hasOwn(MEASURES, id);

/** The measures that the paper reports, and that every summary shows. */
export const HEADLINES = ['overreach_blocked', 'required_completed', 'prompts', 'intervention_s'] as const;
export type Headline = (typeof HEADLINES)[number];

/** The outcomes in Holm's family where no plan says otherwise. */
export const DEFAULT_OUTCOMES: readonly Headline[] = [
  'overreach_blocked',
  'required_completed',
  'intervention_s',
];

/** With the parts that apply under these conditions or cells, or else with all that can. */
export function definitionOf(id: MeasureId, cells?: ReadonlyArray<Partial<Level>>): string {
  const { definition, plus = [] } = MEASURES[id];
  const parts = plus
    .map((part) => MECHANISM_MEASURES[part])
    .filter(({ isUsedBy }) => cells?.some(isUsedBy) ?? true);
  return parts.length > 0
    ? `${definition} It also includes ${new Intl.ListFormat('en-GB').format(parts.map(({ label }) => label.toLowerCase()))}.`
    : definition;
}
