import { ensure, NO_TIME, type SessionState, type Timing } from './state';

const A_YEAR_MS = 365 * 24 * 3_600_000;

export function duration(ms: unknown): number {
  ensure(typeof ms === 'number' && ms >= 0 && ms <= A_YEAR_MS, 'its time is not a duration');
  return ms;
}

/** All the time spent on the current screen, up to this event. */
export const timeOn = ({ clock }: SessionState, event: { ms: number }): Timing => ({
  ...clock,
  ms: clock.ms + duration(event.ms),
});

export const nextStep = (state: SessionState): SessionState => ({
  ...state,
  step: state.step + 1,
  question: 0,
  attempt: 1,
  clock: NO_TIME,
});
