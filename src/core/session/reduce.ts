import type { SessionView } from '../study/view/types';
import type { SessionEvent } from './events';
import { armIn, beginPeriod } from './periods';
import { probesAfter } from './probes';
import { answered } from './questions';
import { reduceDay } from './reduce-day';
import { type Screen, screenOf, stepOf } from './screen';
import { changed, ensure, ImpossibleEvent, NO_TIME, type SessionState } from './state';
import { duration, nextStep, timeOn } from './transitions';

/** The one reducer. It trusts nothing in an event, and throws `ImpossibleEvent` rather than guess. */
export function reduce(view: SessionView, before: SessionState, event: SessionEvent): SessionState {
  const state = 'untrusted' in event && event.untrusted ? changed(before, { automated: true }) : before;
  const { clock } = state;
  switch (event.type) {
    case 'opened':
      return changed(state, {
        loads: state.loads + 1,
        clock: state.loads === 0 ? clock : { ...clock, reloads: clock.reloads + 1 },
        automated: state.automated || event.device?.webdriver === true,
      });
    case 'paused':
      return changed(state, { clock: timeOn(state, event) });
    case 'resumed': {
      const hiddenMs = duration(event.hiddenMs);
      return changed(state, {
        hiddenMs: state.hiddenMs + hiddenMs,
        clock: { ...clock, hiddenMs: clock.hiddenMs + hiddenMs },
      });
    }
  }
  const screen = screenOf(view, state);
  const next = reducePages(view, state, event, screen) ?? reduceProbedDay(view, state, event, screen);
  if (!next) throw new ImpossibleEvent(`${event.type} cannot happen on the ${screen.type} screen`);
  const period = stepOf(view, next)?.period;
  return view.arm && period && period > next.period ? beginPeriod(view.arm, next, period) : next;
}

/** The day stands still during a probe, so that a probe's time is never any decision's. */
function reduceProbedDay({ arm }: SessionView, state: SessionState, event: SessionEvent, screen: Screen) {
  if (!arm || state.probes.length > 0) return undefined;
  const next = reduceDay(armIn(arm, state), state, event, screen);
  return next && arm.probes ? changed(next, { probes: probesAfter(arm, next, event) }) : next;
}

function reducePages(
  view: SessionView,
  state: SessionState,
  event: SessionEvent,
  screen: Screen,
): SessionState | undefined {
  if (event.type === 'continued' && screen.type === 'text') {
    ensure(event.step === screen.step.id, 'it names another step');
    return nextStep(state);
  }
  if (event.type === 'practised' && screen.type === 'practice') {
    ensure(event.response === 'approve' || event.response === 'deny', 'the response is unknown');
    return nextStep(changed(state, { practice: event.response }));
  }
  if (event.type === 'answered' && screen.type === 'question') return answered(state, event, screen);
  if (event.type === 'graded' && screen.type === 'grading') {
    ensure(event.step === screen.step.id, 'it names another step');
    if (event.verdict === 'pass') return nextStep(state);
    const hasTriesLeft = state.attempt < (screen.step.tries ?? 1);
    ensure(event.verdict === (hasTriesLeft ? 'retry' : 'fail'), 'the verdict does not fit the tries left');
    return hasTriesLeft
      ? changed(state, { question: 0, attempt: state.attempt + 1, clock: NO_TIME })
      : changed(state, { failed: true });
  }
  if (event.type === 'assigned' && screen.type === 'assignment') {
    ensure(view.arm, 'the session was never assigned');
    return nextStep(state);
  }
  if (event.type === 'finished' && screen.type === 'finish') return changed(state, { finished: true });
  return undefined;
}
