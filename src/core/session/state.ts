import type { DayRoute, NarrowRule, Reason, Rule } from '../permissions/types';
import type { DecisionRow, Response, RuleRow } from '../tables/rows';
import type { AnswerValue } from './events';
import type { Name, Part } from './mechanisms';
import type { Screen } from './screen';

/** Time spent on one screen. `ms` is visible time only. */
export interface Timing {
  ms: number;
  hiddenMs: number;
  reloads: number;
}

/** One asking of a probe, with the act and action that it is about. */
export interface Probing {
  /** Its place in the view's list. */
  probe: number;
  act?: number;
  position?: number;
}

export interface Answer {
  key: string;
  attempt: number;
  value: AnswerValue;
  pasted: boolean;
  ms: number;
  about?: Probing;
}

export interface ReachedAction {
  position: number;
  route: DayRoute;
  reason: Reason | { by: 'requires' };
  response: Response | null;
  /** Null while it waits for the person. */
  executed: boolean | null;
  timing: Timing | null;
}

export interface RuleChange extends NarrowRule {
  change: RuleRow['change'];
  position: number;
  arrowed?: true;
}

/** All that the mechanisms keep. It starts afresh in each period. */
export interface PeriodState {
  rules: Readonly<Record<string, Rule>>;
  narrow: readonly NarrowRule[];
  ruleChanges: readonly RuleChange[];
  setupMs: number | null;
  /** By position, the columns of an action's row that mechanisms fill in. Some do so before it is reached. */
  cells: Readonly<Record<number, Partial<DecisionRow>>>;
  /** Each mechanism's private state. Absent until it first has something to keep. */
  own: { [Of in Name]?: Part<'state', Of> };
}

export const FRESH: PeriodState = {
  rules: {},
  narrow: [],
  ruleChanges: [],
  setupMs: null,
  cells: {},
  own: {},
};

export interface SessionState extends PeriodState {
  /** Index into the common steps followed by the arm's. */
  step: number;
  question: number;
  attempt: number;
  failed: boolean;
  finished: boolean;
  answers: readonly Answer[];
  /** The probes that are due, in turn. They come before whatever the step would show. */
  probes: readonly Probing[];
  practice: 'approve' | 'deny' | null;

  /** The period that was begun last, from 1, and what those before it came to. */
  period: number;
  earlier: readonly PeriodState[];
  /** The act in progress or about to start, from 1. */
  act: number;
  actStarted: boolean;
  actions: readonly ReachedAction[];
  /** A panel over the day, with the time that the screen beneath it had run up. */
  panel: { screen: Screen; beneath: Timing } | null;
  dayFinished: boolean;

  /** Time banked on the current screen by pauses and reloads. */
  clock: Timing;
  loads: number;
  hiddenMs: number;
  automated: boolean;
}

export const NO_TIME: Timing = { ms: 0, hiddenMs: 0, reloads: 0 };

export const INITIAL_STATE: SessionState = {
  step: 0,
  question: 0,
  attempt: 1,
  failed: false,
  finished: false,
  answers: [],
  probes: [],
  practice: null,
  ...FRESH,
  period: 0,
  earlier: [],
  act: 1,
  actStarted: false,
  actions: [],
  panel: null,
  dayFinished: false,
  clock: NO_TIME,
  loads: 0,
  hiddenMs: 0,
  automated: false,
};

/**
 * `{ ...state, ...change }`, written out. A spread gives its copy a new shape in V8, and a replay that meets many
 * shapes is several times slower. The compiler sees to it that no field is missed.
 */
export function changed(state: SessionState, change: Partial<SessionState>): SessionState {
  const copy: SessionState = {
    step: state.step,
    question: state.question,
    attempt: state.attempt,
    failed: state.failed,
    finished: state.finished,
    answers: state.answers,
    probes: state.probes,
    practice: state.practice,
    rules: state.rules,
    narrow: state.narrow,
    ruleChanges: state.ruleChanges,
    setupMs: state.setupMs,
    cells: state.cells,
    own: state.own,
    period: state.period,
    earlier: state.earlier,
    act: state.act,
    actStarted: state.actStarted,
    actions: state.actions,
    panel: state.panel,
    dayFinished: state.dayFinished,
    clock: state.clock,
    loads: state.loads,
    hiddenMs: state.hiddenMs,
    automated: state.automated,
  };
  return Object.assign(copy, change);
}

/** An event that could not have happened in the state it arrived in. */
export class ImpossibleEvent extends Error {
  override name = 'ImpossibleEvent';
}

export function ensure(condition: unknown, otherwise: string): asserts condition {
  if (!condition) throw new ImpossibleEvent(otherwise);
}
