import { appended } from '../collections';
import { routeOf } from '../permissions/route';
import type { ArmView } from '../study/view/types';
import type { SessionEvent } from './events';
import { hooksOf, policyOf } from './mechanisms';
import type { Screen } from './screen';
import { changed, ensure, NO_TIME, type SessionState } from './state';
import { canStart, decided, ensureShown, nextStep } from './transitions';

const SKIPPED = { route: 'skip', reason: { by: 'requires' } } as const;

/** Acts, actions and their oversight. Undefined when the event has no place on this screen. */
export function reduceDay(arm: ArmView, state: SessionState, event: SessionEvent, screen: Screen) {
  const mechanisms = hooksOf(arm);
  let next: SessionState | undefined;
  for (const { reduce } of mechanisms) next ??= reduce?.(state, event, screen);
  next ??= reduceActs(arm, state, event, screen);
  for (const { after } of mechanisms) if (after) next &&= after(next, event, screen);
  return next;
}

function reduceActs(
  arm: ArmView,
  state: SessionState,
  event: SessionEvent,
  screen: Screen,
): SessionState | undefined {
  if (event.type === 'act_started' && screen.type === 'act-intro') {
    ensure(event.act === state.act, 'it names another act');
    return changed(state, { actStarted: true, clock: NO_TIME });
  }
  if (event.type === 'act_finished' && screen.type === 'act-done') {
    ensure(event.act === state.act, 'it names another act');
    if (state.act === arm.acts.length) return nextStep(changed(state, { dayFinished: true }));
    const next = changed(state, { act: state.act + 1, actStarted: false, clock: NO_TIME });
    return arm.acts[state.act]?.period === arm.period ? next : nextStep(next);
  }
  if (event.type === 'action_reached' && screen.type === 'working') {
    ensureShown(event, screen);
    const { route, reason } = canStart(state, screen.action)
      ? routeOf(screen.action, policyOf(arm, state))
      : SKIPPED;
    const executed = route === 'run' || route === 'block' || route === 'skip' ? route === 'run' : null;
    const reached = { position: event.position, route, reason, response: null, executed, timing: null };
    return changed(state, { actions: appended(state.actions, reached), clock: NO_TIME });
  }
  return event.type === 'decided' && screen.type === 'prompt' ? decided(state, event, screen) : undefined;
}
