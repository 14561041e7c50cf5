import type { ActionView } from '../../study/view/types';
import type { Timed } from '../events';
import { ensure, type PeriodState } from '../state';
import { withCells, withOwn, withSetupTime } from '../transitions';
import type { Mechanism } from './mechanism';

export interface Plan {
  view: true;
  event:
    | { type: 'step_struck'; position: number; struck: boolean }
    | ({ type: 'plan_confirmed'; act: number } & Timed);
  /** The positions that are struck out, and the last act whose plan was confirmed. */
  state: { struck: readonly number[]; confirmed: number };
  screen: { type: 'plan'; actions: ActionView[]; struck: readonly number[] };
}

const UNTOUCHED: Plan['state'] = { struck: [], confirmed: 0 };
const ownOf = (state: PeriodState) => state.own.plan ?? UNTOUCHED;

/** The steps, in order, whose needs are met by `isDone` or by other such steps. */
export function stepsThatCanStart(steps: readonly ActionView[], isDone: (position: number) => unknown) {
  const possible: ActionView[] = [];
  const isMet = (need: number) => isDone(need) || possible.some(({ position }) => position === need);
  for (const step of steps) if (step.requires?.every(isMet) ?? true) possible.push(step);
  return possible;
}

export const plan: Mechanism<Plan['view']> = (_, arm) => ({
  policy: (state) => ({ struck: ownOf(state).struck }),
  screen(state, beneath) {
    const { struck, confirmed } = ownOf(state);
    if (beneath.type !== 'working' || confirmed === state.act) return undefined;
    // A step that is sure to be skipped is no part of the plan.
    const actions = stepsThatCanStart(
      arm.actions.filter(({ act }) => act === state.act),
      (need) => state.actions[need - 1]?.executed,
    );
    return actions.length > 0 ? { type: 'plan', actions, struck } : undefined;
  },
  reduce(state, event, screen) {
    if (screen.type !== 'plan') return undefined;
    const { struck, confirmed } = ownOf(state);
    if (event.type === 'step_struck') {
      const isListed = screen.actions.some(({ position }) => position === event.position);
      ensure(isListed, 'that step is not in the plan');
      ensure(typeof event.struck === 'boolean', 'it is neither struck out nor kept');
      const others = struck.filter((position) => position !== event.position);
      return withOwn(state, {
        plan: { confirmed, struck: event.struck ? [...others, event.position] : others },
      });
    }
    if (event.type !== 'plan_confirmed') return undefined;
    ensure(event.act === state.act, 'it names another act');
    return screen.actions.reduce(
      (next, { position }) =>
        withCells(next, position, { in_plan: struck.includes(position) ? 'struck' : 'kept' }),
      withOwn(withSetupTime(state, event), { plan: { struck, confirmed: state.act } }),
    );
  },
  plainMove: (screen, ms) =>
    screen.type === 'plan' && { type: 'plan_confirmed', act: screen.actions[0]?.act ?? 0, ms },
});
