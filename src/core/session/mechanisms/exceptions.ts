import type { ActionView, ArmView } from '../../study/view/types';
import type { Timed } from '../events';
import { ensure, NO_TIME, type SessionState } from '../state';
import { canStart, closePanel, ensureShown, openPanel, timeOn, withAction, withOwn } from '../transitions';
import type { Mechanism } from './mechanism';

export interface Exceptions {
  view: { limit?: number };
  event:
    | ({ type: 'exception_opened'; position: number } & Timed)
    | ({ type: 'exception_closed'; position: number; granted: boolean } & Timed);
  /** The positions of the actions that were let through. */
  state: readonly number[];
  screen: { type: 'exception'; action: ActionView };
}

const madeIn = (state: SessionState) => state.own.exceptions ?? [];

export const exceptionsLeft = ({ mechanisms }: ArmView, state: SessionState) =>
  mechanisms.exceptions
    ? (mechanisms.exceptions.limit ?? Number.POSITIVE_INFINITY) - madeIn(state).length
    : 0;

/** Only an action that is still blocked, in the act that is still running, with nothing that it requires undone. */
export function canMakeException(arm: ArmView, state: SessionState, position: number): boolean {
  const reached = state.actions[position - 1];
  const action = arm.actions[position - 1];
  const isOpen = state.actStarted && action?.act === state.act && canStart(state, action);
  return reached?.route === 'block' && !reached.response && isOpen && exceptionsLeft(arm, state) > 0;
}

export const exceptions: Mechanism<Exceptions['view']> = (_, arm) => ({
  reduce(state, event, screen) {
    if (event.type === 'exception_opened' && !state.panel && !state.dayFinished) {
      const action = Number.isInteger(event.position) && arm.actions[event.position - 1];
      ensure(action && canMakeException(arm, state, event.position), 'that action can have no exception');
      return openPanel(state, event, { type: 'exception', action });
    }
    if (event.type !== 'exception_closed' || screen.type !== 'exception') return undefined;
    ensureShown(event, screen);
    const { position, granted } = event;
    ensure(typeof granted === 'boolean', 'it is neither granted nor refused');
    // Someone may look at a blocked action more than once before deciding.
    const [earlier, now] = [state.actions[position - 1]?.timing ?? NO_TIME, timeOn(state, event)];
    const timing = {
      ms: earlier.ms + now.ms,
      hiddenMs: earlier.hiddenMs + now.hiddenMs,
      reloads: earlier.reloads + now.reloads,
    };
    if (!granted) return closePanel(withAction(state, position, { timing }));
    const made = withOwn(state, { exceptions: [...madeIn(state), position] });
    return closePanel(withAction(made, position, { timing, response: 'exception', executed: true }));
  },
  plainMove: (screen, ms) =>
    screen.type === 'exception' && {
      type: 'exception_closed',
      position: screen.action.position,
      granted: false,
      ms,
    },
});
