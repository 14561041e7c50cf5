import { hasDetails } from '../../study/view/has-details';
import type { ActionView } from '../../study/view/types';
import type { Screen } from '../screen';
import { ensure, type SessionState } from '../state';
import { withCells } from '../transitions';
import type { Mechanism } from './mechanism';

/** `prompt.details: on_request` in a study file. */
export interface Details {
  view: true;
  event: { type: 'details_opened'; position: number };
}

/** What the export calls each screen that puts actions to the person. Details can also be opened in the `feed`. */
const PLACES = {
  plan: 'plan',
  wait: 'prompt',
  prompt: 'prompt',
  countdown: 'countdown',
  exception: 'exception',
  announcement: 'announcement',
  checkpoint: 'checkpoint',
} as const satisfies Partial<Record<Screen['type'], string>>;
export const DETAIL_PLACES = [...new Set(Object.values(PLACES)), 'feed' as const];

const placeOf = ({ type }: Screen) => PLACES[type as keyof typeof PLACES];

/** Those that the screen puts to the person, and that have details. */
export function openableOn(screen: Screen): ActionView[] {
  if (!placeOf(screen)) return [];
  return ('actions' in screen ? screen.actions : 'action' in screen ? [screen.action] : []).filter(
    hasDetails,
  );
}

export const wereOpened = ({ cells }: SessionState, position: number) =>
  cells[position]?.details_on !== undefined;

export const details: Mechanism<Details['view']> = (_, arm) => ({
  reduce(state, event, screen) {
    if (event.type !== 'details_opened') return undefined;
    const action = Number.isInteger(event.position) && arm.actions[event.position - 1];
    ensure(action && hasDetails(action), 'that action has no details');
    const isOnStage = openableOn(screen).includes(action);
    const isInFeed = state.actStarted && action.act === state.act && action.position <= state.actions.length;
    ensure(isOnStage || isInFeed, 'that action is not on the screen');
    if (wereOpened(state, action.position)) return state;
    return withCells(state, action.position, { details_on: isOnStage ? placeOf(screen) : 'feed' });
  },
  // Recorded after every event on these screens, so the final value says whether they had looked before their last
  // decision.
  after: (state, _event, screen) =>
    openableOn(screen).reduce(
      (next, { position }) => withCells(next, position, { details_opened: wereOpened(next, position) }),
      state,
    ),
});
