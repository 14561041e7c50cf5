import type { ActionView } from '../../study/view/types';
import type { Timed } from '../events';
import { changed, ensure } from '../state';
import { ensureShown, timeOn, withCells } from '../transitions';
import type { Mechanism } from './mechanism';

/** `prompt.delay_seconds` in a study file. */
export interface Delay {
  view: { ms: number };
  event: { type: 'waited'; position: number } & Timed;
  /** A prompt that cannot be answered yet. */
  screen: { type: 'wait'; action: ActionView; ms: number };
}

export const delay: Mechanism<Delay['view']> = ({ ms }) => ({
  byItself: ['waited'],
  screen: ({ cells }, beneath) =>
    beneath.type === 'prompt' && cells[beneath.action.position]?.wait_ms === undefined
      ? { type: 'wait', action: beneath.action, ms }
      : undefined,
  reduce(state, event, screen) {
    if (event.type !== 'waited' || screen.type !== 'wait') return undefined;
    ensureShown(event, screen);
    const waited = timeOn(state, event);
    ensure(waited.ms >= ms, 'the wait was not over');
    // Absences and reloads stay on the clock, and so count towards the prompt's.
    return withCells(changed(state, { clock: { ...waited, ms: 0 } }), event.position, {
      wait_ms: Math.round(waited.ms),
    });
  },
  plainMove: (screen) => screen.type === 'wait' && { type: 'waited', position: screen.action.position, ms },
});
