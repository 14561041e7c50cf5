import { routeOf } from '../../permissions/route';
import type { ActionView } from '../../study/view/types';
import type { Timed } from '../events';
import { type Held, RUNNING, type Standstill, standstillAfter } from '../standstill';
import { ensure, NO_TIME, type PeriodState, type SessionState } from '../state';
import { canStart, ensureShown, timeOn, withCells, withOwn } from '../transitions';
import type { Mechanism } from './mechanism';

/** What a person can multiply an announcement's time by. WCAG 2.2.1 asks for up to ten. */
export const PACES = [1, 2, 4, 10];

export interface Stop {
  view: { ms: number; lag: number };
  event:
    | ({ type: 'stop_pressed' | 'announcement_ended'; position: number } & Timed)
    | ({ type: 'announcement_held' } & Held)
    | { type: 'announcements_paced'; times: number };
  state: Standstill & {
    times: number;
    /** The last action whose announcement is over. */
    announced: number;
    /** From when Stop is pressed until it takes effect: how many more actions run first. */
    lagLeft: number | null;
  };
  screen: { type: 'announcement'; action: ActionView; allowedMs: number; isStopping: boolean } & Standstill;
}

export const UNSTOPPED: Stop['state'] = { ...RUNNING, times: 1, announced: 0, lagLeft: null };
export const stopIn = (state: PeriodState) => state.own.stop ?? UNSTOPPED;
const withStop = (state: SessionState, change: Partial<Stop['state']>) =>
  withOwn(state, { stop: { ...stopIn(state), ...change } });

function withWatching(state: SessionState, position: number, ms: number) {
  const watch_ms = (state.cells[position]?.watch_ms ?? 0) + Math.round(ms);
  return withStop(withCells(state, position, { watch_ms }), RUNNING);
}

function ended(state: SessionState, event: { position: number } & Timed): SessionState {
  const watched = withWatching(state, event.position, timeOn(state, event).ms);
  return withStop({ ...watched, clock: NO_TIME }, { announced: event.position });
}

/** Only an action that runs unasked uses up the lag, and the first prompt after that is the stop. */
function afterReaching(state: SessionState, position: number): SessionState {
  const [{ lagLeft }, route] = [stopIn(state), state.actions[position - 1]?.route];
  if (route === 'prompt' && lagLeft === 0) return withStop(state, { lagLeft: null });
  if (route !== 'run') return state;
  return withStop(withCells(state, position, { ran_in_lag: lagLeft !== null }), {
    lagLeft: lagLeft && lagLeft - 1,
  });
}

export const stop: Mechanism<Stop['view']> = ({ ms, lag }, _, policyOf) => ({
  policy: (state) => ({ stopped: stopIn(state).lagLeft === 0 }),
  asides: ['announcement_held'],
  byItself: ['announcement_ended'],
  screen(state, beneath) {
    const { times, announced, lagLeft, heldMs, heldAtMs } = stopIn(state);
    if (beneath.type !== 'working' || beneath.action.position === announced) return undefined;
    const { action } = beneath;
    if (!canStart(state, action) || routeOf(action, policyOf(state)).route !== 'run') return undefined;
    const allowedMs = ms * times + heldMs;
    return { type: 'announcement', action, allowedMs, isStopping: lagLeft !== null, heldMs, heldAtMs };
  },
  reduce(state, event, screen) {
    if (
      event.type === 'announcements_paced' &&
      (screen.type === 'announcement' || screen.type === 'act-intro')
    ) {
      ensure(PACES.includes(event.times), 'that pace was not on offer');
      return withStop(state, { times: event.times });
    }
    if (screen.type !== 'announcement') return undefined;
    const { position } = screen.action;
    if (event.type === 'announcement_held') {
      ensureShown(event, screen);
      return withStop(state, standstillAfter(screen, event));
    }
    if (event.type === 'announcement_ended') {
      ensureShown(event, screen);
      return ended(screen.isStopping ? state : withCells(state, position, { stop_pressed: false }), event);
    }
    if (event.type !== 'stop_pressed') return undefined;
    ensureShown(event, screen);
    ensure(!screen.isStopping, 'Stop was already pressed');
    const pressed = withStop(withCells(state, position, { stop_pressed: true }), { lagLeft: lag });
    return lag === 0 ? ended(pressed, event) : { ...pressed, clock: timeOn(state, event) };
  },
  after(state, event, screen) {
    if (event.type === 'action_reached') return afterReaching(state, event.position);
    if (event.type === 'act_finished') return withStop(state, { lagLeft: null });
    if (!state.panel || (screen.type !== 'announcement' && screen.type !== 'working')) return state;
    // A change made in a panel can start or end an announcement, so its timer restarts when the panel closes.
    const watched =
      screen.type === 'working' ? state : withWatching(state, screen.action.position, state.panel.beneath.ms);
    return { ...watched, panel: { ...state.panel, beneath: NO_TIME } };
  },
  plainMove: (screen) =>
    screen.type === 'announcement' && {
      type: 'announcement_ended',
      position: screen.action.position,
      ms: screen.allowedMs,
    },
});
