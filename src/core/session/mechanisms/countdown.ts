import type { ActionView } from '../../study/view/types';
import { type Held, RUNNING, type Standstill, standstillAfter } from '../standstill';
import type { SessionState } from '../state';
import { decided, ensureShown, timeOn, withCells, withOwn } from '../transitions';
import type { Mechanism } from './mechanism';

export interface Countdown {
  view: { ms: number; extendMs: number };
  event: { type: 'countdown_extended'; position: number } | ({ type: 'countdown_held' } & Held);
  /** Of the one that is running. */
  state: { extensions: number } & Standstill;
  screen: { type: 'countdown'; action: ActionView; allowedMs: number } & Countdown['state'];
}

const UNTOUCHED: Countdown['state'] = { extensions: 0, ...RUNNING };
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
    const own = ownOf(state);
    const { extensions } = own;
    if (event.type === 'decided') {
      const settled = decided(state, event, screen, timeOn(state, event).ms >= screen.allowedMs);
      return withOwn(withCells(settled, event.position, { extensions }), {
        countdown: UNTOUCHED,
      });
    }
    if (event.type !== 'countdown_extended' && event.type !== 'countdown_held') return undefined;
    ensureShown(event, screen);
    const change =
      event.type === 'countdown_held' ? standstillAfter(own, event) : { extensions: extensions + 1 };
    return withOwn(state, { countdown: { ...own, ...change } });
  },
  plainMove: (screen, ms) =>
    screen.type === 'countdown' && {
      type: 'decided',
      position: screen.action.position,
      response: 'approve',
      ms,
    },
});
