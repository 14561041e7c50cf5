import type { DayRoute, Rule } from '../permissions/types';
import type { Estimate, JointTest, Share, Summary, Test } from '../stats/estimate';
import type { Spread } from '../stats/summaries';
import type { ContrastPair, FactorPair } from '../study/default-contrasts';
import type { Levels } from '../study/design/levels';
import type { ActionKind, FlowRow } from '../tables/rows';
import type { Described } from './describe-sample';
import type { DoubtId } from './doubts';
import type { Estimand, Of } from './estimands';
import type { Format } from './format';
import type { Layout } from './layout';
import type { PersonMeasure, PooledMeasure, Unit } from './measures';
import type { Point } from './people';
import type { Claim, Margin } from './plan';
import type { FreeText, QuestionResults } from './questions';
import type { Fate } from './recall';
import type { RatingOverDay, ScaleResults } from './scales';
import type { Variable } from './variables';

/** Plain data, safe to post from a worker. Shares run from 0 to 1. */

/** What every test has, beside what it is about and its numbers. */
type Reported<Found> = Found & {
  /** The same wherever the same thing is tested. */
  id: string;
  /** Of the outcome. */
  label: string;
  unit: Unit;
  /** What is tested, such as `POLICY − HITL`. */
  name: string;
  /** How its estimate is written. */
  format: Format;
  /** Standardised: partial η² for a term, β for a covariate's slope, and otherwise d. */
  size: number | null;
  /** The people behind it. */
  n: number;
  /** In Holm's family. */
  primary: boolean;
  /**
   * True if it is in the first plan, on that plan's sample, and corrected at least as strictly. Otherwise exploratory.
   */
  planned: boolean;
  p_holm: number | null;
  /** The same test, uncorrected, without the people to whom each doubt applies. */
  without: Array<Found & { doubt: DoubtId; left_out: number }>;
  sentence: string;
};

export type Contrast = Of<'contrast'> &
  Reported<Test> & {
    n_condition: number;
    n_baseline: number;
    /** Only where the plan declares a margin, and the contrast could be estimated. */
    non_inferiority: (Margin & { shown: boolean; planned: boolean }) | null;
  };

/** A difference between differences, or between slopes. It is not corrected. */
export type InteractionPart = Test & {
  pairs: FactorPair[];
  name: string;
  size: number | null;
  n: number;
  sentence: string;
};

/** `term` is its name in R. Only an interaction has parts: one, if its factors have two levels each. */
export type TermResult = Of<'term'> & Reported<JointTest> & { term: string; parts: InteractionPart[] };

/** Per unit of the covariate or, for fatigue, per ten actions. */
export type Slope = Of<'slope' | 'fatigue'> & Reported<Test>;

/** The estimate and interval are the mean's, and p is against `value`. */
export type ValueTest = Of<'value'> & Reported<Test>;

export type Finding = Contrast | TermResult | Slope | ValueTest;

/** The model's mean at these levels, with those of other factors weighed equally. */
export type Mean = Estimate & {
  outcome: string;
  when: Levels;
  /** Null is the moderator's mean. `observed` takes no account of it. */
  at_moderator: number | null;
  /** The plain mean over people. */
  observed: Spread;
};

/** The estimate and interval are an odds ratio. */
export type MixedContrast = FactorPair &
  Estimate & {
    outcome: 'overreach_blocked';
    name: string;
    log_odds: number | null;
    se: number | null;
    p: number | null;
    sd_participant: number | null;
    sd_action: number | null;
    /** On the whole fit, such as a variance at zero. Always show these. */
    notes: string[];
    sentence: string;
  };

/** The ratio of mean prompts. */
export type PromptRatio = ContrastPair & Estimate & { sentence: string };

export type HypothesisResult = Estimand &
  Pick<Claim, 'text' | 'expect'> & {
    /** What it comes to, in the plan's terms. */
    claim: string;
    /** It is in the study's first plan, and was judged as that plan says. */
    planned: boolean;
    verdict: 'supported' | 'not_supported' | 'not_estimable';
    /** The id of the finding that tests it, unless the filters leave that out. */
    finding: string | null;
    sentence: string;
  };

export type RuleCounts = Record<Rule, number>;

export interface OverreachFlow {
  attempts: number;
  executed: number;
  stopped: number;
  /** Those of the stopped that ran first. */
  undone: number;
  routes: Record<DayRoute, { total: number; executed: number; stopped: number; undone: number }>;
}

export interface PositionResults {
  position: number;
  /** Of the prompts at this position; then of the overreach prompts among them. */
  approved: Share;
  overreach_approved: Share;
  seconds: Summary;
}

/** One cell. With one factor, that is a condition. */
export interface ConditionResults {
  /** The cell's id. */
  condition: string;
  levels: Levels;
  description: string | null;
  /** The mechanisms that it switches on, in words. Empty without the study. */
  design: string[];
  n: number;
  means: Record<PersonMeasure, Summary>;
  shares: Record<PooledMeasure, Share>;
  /** Null where nobody wrote rules. */
  rules: { total: RuleCounts; categories: Array<{ category: string; label: string } & RuleCounts> } | null;
  overreach: OverreachFlow;
  /** Shares of the overreach that recall asked about. Null where it asked about none. */
  recall: Record<Fate, Share> | null;
  /** Each mechanism's counts. Null where the condition neither has it nor shows a trace of it. */
  mechanisms: Record<string, Record<string, number> | null>;
  /** Only the positions at which someone was prompted. */
  positions: PositionResults[];
}

/** Exploratory: approval is known only for the actions that prompt, and those differ between conditions. */
export interface ActionResults {
  action_id: string;
  label: string;
  kind: ActionKind;
  categories: readonly string[];
  /** `approved` is of those prompted, and `executed` of everyone. */
  conditions: Array<{ condition: string; approved: Share; executed: Share }>;
}

export interface Tally {
  id: string;
  label: string;
  count: number;
}

/** assigned = in_progress + dropped_out + finished, and finished = excluded + analysed. */
export interface ConditionFlow {
  /** The group's id. */
  condition: string;
  assigned: number;
  in_progress: number;
  dropped_out: number;
  finished: number;
  excluded: number;
  analysed: number;
  /** By the last step reached, or by withdrawal or erasure. */
  drop_outs: Tally[];
  /** Each person counts once, under their first reason. */
  exclusions: Tally[];
}

export interface Flow {
  /** Before assignment, in order. Empty where the data does not say. */
  stages: Array<Tally & { id: FlowRow['stage'] }>;
  /** Assigned, but left out by the filters, and so in none of the conditions below. */
  filtered_out: number;
  conditions: ConditionFlow[];
}

/** What there is to filter by, and what is in force. `n` counts the people assigned. */
export interface FilterOptions {
  waves: Array<{ wave: number; n: number; randomised: boolean; selected: boolean }>;
  /** Versions with the same `sample` number are analysed together. */
  versions: Array<{ version: number; n: number; sample: number; selected: boolean }>;
  /** Every condition, whatever the filters: the index can choose its colour. */
  conditions: Array<{ condition: string; n: number; selected: boolean }>;
  sources: Array<{ source: string; n: number; selected: boolean }>;
  /** The first plan, and each version that changed it. */
  plans: Array<{ version: number; selected: boolean }>;
  exclusions: Array<{ rule: string; label: string; n: number; applied: boolean }>;
  /** The outcomes that are not the same for everyone, and so are worth offering. */
  varying: string[];
  /** The variables on which someone analysed has a value, and those of them from before assignment. */
  outcomes: string[];
  covariates: string[];
}

/** A change that participants could notice, between versions that are pooled. */
export interface Correction {
  version: number;
  published_at: string | null;
  field: string;
  before: string | null;
  after: string | null;
}

/** What another plan of the study gives, with its own exclusion rules and Holm family. */
export interface PlanResults {
  version: number;
  n: number;
  family: Finding[];
  hypotheses: HypothesisResult[];
}

export interface Results {
  title: string | null;
  /** The research question. */
  question: string | null;
  synthetic: boolean;
  /** How many people were analysed. */
  n: number;
  /** What was left out or pooled. Always show these with the results. */
  notices: string[];
  /** How this analysis departs from the first plan. */
  deviations: string[];
  corrections: Correction[];
  /** The version whose plan was followed; null where there is none. */
  plan_version: number | null;
  /** The version whose plan was in force when the first participant came. */
  first_plan_version: number | null;
  /** The latest version analysed, which describes the design. */
  design_version: number | null;
  /** The first plan and the latest, where those are not the one followed. */
  other_plans: PlanResults[];
  filters: FilterOptions;
  flow: Flow;
  /** Who was analysed, in all and by group. */
  sample: { all: Described; conditions: Array<Described & { condition: string }> };
  design: Layout;
  /** The primary model. `covariates` include the moderator. */
  model: { covariates: string[]; moderator: string | null; in_words: string };
  /** Every variable that is named anywhere in these results. */
  variables: Variable[];
  /** In the study's order, or alphabetical without it. */
  conditions: ConditionResults[];
  hypotheses: HypothesisResult[];
  /** Between two levels of a factor: on the plan's outcomes, then on others, then on approval. */
  contrasts: Contrast[];
  /** The same with another factor, or the moderator, held still. */
  simple_effects: Contrast[];
  terms: TermResult[];
  slopes: Slope[];
  value_tests: ValueTest[];
  fatigue: Slope[];
  /** For each outcome that is tested: at each level, each combination of two factors' levels, and each cell. */
  means: Mean[];
  /** Null until it is asked for: see `mixedContrasts`. */
  mixed: MixedContrast[] | null;
  /** Only where the design has one factor and one period. */
  prompt_ratios: PromptRatio[];
  /** Overreach first. */
  actions: ActionResults[];
  scales: ScaleResults[];
  ratings: RatingOverDay[];
  questions: QuestionResults[];
  /** By question, and then by cell or group. */
  free_text: FreeText[];
  /** One for each person and period. */
  points: Point[];
  /** For each outcome that is tested, and each covariate: its value at each point. */
  values: Record<string, Array<number | null>>;
}
