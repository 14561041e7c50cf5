import { type NarrowRule, OTHER } from '../permissions/types';
import type { ActionView, ArmView } from '../study/view/types';
import type { DecisionRow } from '../tables/rows';
import type { SessionEvent } from './events';
import type { Screen } from './screen';
import {
  changed,
  ensure,
  NO_TIME,
  type ReachedAction,
  type RuleChange,
  type SessionState,
  type Timing,
} from './state';

const A_YEAR_MS = 365 * 24 * 3_600_000;

export function duration(ms: unknown): number {
  ensure(typeof ms === 'number' && ms >= 0 && ms <= A_YEAR_MS, 'its time is not a duration');
  return ms;
}

/** All the time spent on the current screen, up to this event. */
export const timeOn = ({ clock }: SessionState, event: { ms: number }): Timing => ({
  ms: clock.ms + duration(event.ms),
  hiddenMs: clock.hiddenMs,
  reloads: clock.reloads,
});

export const nextStep = (state: SessionState): SessionState =>
  changed(state, {
    step: state.step + 1,
    question: 0,
    attempt: 1,
    clock: NO_TIME,
  });

export const actionsOfPeriod = ({ acts, actions, period }: ArmView) =>
  actions.filter(({ act }) => acts[act - 1]?.period === period);

export function ensureShown(event: { position: number }, { action }: { action: ActionView }) {
  ensure(event.position === action.position, 'it names another action');
}

export function withAction(state: SessionState, position: number, change: Partial<ReachedAction>) {
  const action = state.actions[position - 1];
  if (!action) return state;
  // Written out for the same reason as `changed`.
  const { route, reason, response, executed, timing } = action;
  const copy: ReachedAction = { position, route, reason, response, executed, timing };
  return changed(state, { actions: state.actions.with(position - 1, Object.assign(copy, change)) });
}

export const withCells = (state: SessionState, position: number, cells: Partial<DecisionRow>) =>
  changed(state, {
    cells: { ...state.cells, [position]: { ...state.cells[position], ...cells } },
  });

/** All that it requires has run, and still stands. */
export const canStart = ({ actions }: SessionState, { requires }: ActionView) =>
  requires?.every((position) => actions[position - 1]?.executed) ?? true;

/** Settles the action on the screen. */
export function decided(
  state: SessionState,
  event: Extract<SessionEvent, { type: 'decided' }>,
  screen: { action: ActionView },
  mayLapse = false,
): SessionState {
  ensureShown(event, screen);
  const { response, position } = event;
  const timing = timeOn(state, event);
  const isOpen = response === 'approve' || response === 'deny' || (response === 'lapse' && mayLapse);
  ensure(isOpen, 'the response was not open to them');
  return changed(withAction(state, position, { response, timing, executed: response !== 'deny' }), {
    clock: NO_TIME,
  });
}

export const withOwn = (state: SessionState, own: SessionState['own']) =>
  changed(state, {
    own: { ...state.own, ...own },
  });

export function withRuleChanges(
  state: SessionState,
  change: RuleChange['change'],
  rules: readonly NarrowRule[],
) {
  const position = state.actions.length;
  const changes = rules.map((rule) => ({ ...rule, category: rule.category ?? OTHER, change, position }));
  return changed(state, { ruleChanges: [...state.ruleChanges, ...changes] });
}

export function withSetupTime(state: SessionState, event: { ms: number }): SessionState {
  const { ms } = timeOn(state, event);
  return changed(state, { setupMs: state.setupMs === null ? ms : state.setupMs + ms, clock: NO_TIME });
}

export const openPanel = (state: SessionState, event: { ms: number }, screen: Screen) =>
  changed(state, {
    panel: { screen, beneath: timeOn(state, event) },
    clock: NO_TIME,
  });

export const closePanel = (state: SessionState) =>
  changed(state, {
    panel: null,
    clock: state.panel?.beneath ?? NO_TIME,
  });
