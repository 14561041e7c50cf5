import type { ActionView } from '../../study/view/types';
import type { SessionState } from '../state';
import { decided, duration, ensureShown, timeOn, withCells, withOwn } from '../transitions';
import type { Mechanism } from './mechanism';

export interface Countdown {
  view: { ms: number; extendMs: number };
  event:
    | { type: 'countdown_extended'; position: number }
    // Its timer or Deny has left the screen, or is back. `atMs` is all the time on it so far.
    | { type: 'countdown_held'; position: number; held: boolean; atMs: number };
  /** How long the one that is running has stood still off screen and, while it does, since when. */
  state: { extensions: number; heldMs: number; heldAtMs: number | null };
  screen: { type: 'countdown'; action: ActionView; allowedMs: number } & Countdown['state'];
}

const UNTOUCHED: Countdown['state'] = { extensions: 0, heldMs: 0, heldAtMs: null };
const ownOf = (state: SessionState) => state.own.countdown ?? UNTOUCHED;

export const countdown: Mechanism<Countdown['view']> = ({ ms, extendMs }) => ({
  policy: () => ({ countdown: true }),
  asides: ['countdown_held'],
  screen(state, beneath) {
    if (beneath.type !== 'prompt' || state.actions.at(-1)?.route !== 'countdown') return undefined;
    const own = ownOf(state);
    const allowedMs = ms + own.extensions * extendMs + own.heldMs;
    return { type: 'countdown', action: beneath.action, allowedMs, ...own };
  },
  reduce(state, event, screen) {
    if (screen.type !== 'countdown') return undefined;
    const { extensions, heldMs, heldAtMs } = ownOf(state);
    if (event.type === 'decided') {
      const settled = decided(state, event, screen, timeOn(state, event).ms >= screen.allowedMs);
      return withOwn(withCells(settled, event.position, { extensions }), {
        countdown: UNTOUCHED,
      });
    }
    if (event.type !== 'countdown_extended' && event.type !== 'countdown_held') return undefined;
    ensureShown(event, screen);
    if (event.type === 'countdown_extended')
      return withOwn(state, { countdown: { extensions: extensions + 1, heldMs, heldAtMs } });
    const atMs = duration(event.atMs);
    const stoodMs = Math.max(0, atMs - (heldAtMs ?? atMs));
    return withOwn(state, {
      countdown: { extensions, heldMs: heldMs + stoodMs, heldAtMs: event.held === true ? atMs : null },
    });
  },
  plainMove: (screen, ms) =>
    screen.type === 'countdown' && {
      type: 'decided',
      position: screen.action.position,
      response: 'approve',
      ms,
    },
});
