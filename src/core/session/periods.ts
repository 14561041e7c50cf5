import { oncePer } from '../collections';
import type { ArmView, PlaceView, Step } from '../study/view/types';
import { afresh } from './mechanisms';
import type { PeriodState, SessionState } from './state';
import { changed } from './state';

/** The view as it applies in each period. The same view always gives the same objects. */
export const armsOf = oncePer((place: PlaceView): ArmView[] =>
  place.periods.map((own, index) => ({ ...place, ...own, period: index + 1 })),
);

/** Before the day, that is the first period, and after it the last. */
export const armIn = (place: PlaceView, { period }: Pick<SessionState, 'period'>) =>
  armsOf(place)[Math.max(0, period - 1)] as ArmView;

/** The state of each period that has begun. */
export function periodStatesOf(state: SessionState): PeriodState[] {
  const { period, earlier, rules, narrow, ruleChanges, setupMs, cells, own } = state;
  return period === 0 ? [] : [...earlier, { rules, narrow, ruleChanges, setupMs, cells, own }];
}

/** Rules, narrower rules and exceptions do not carry over. */
export const beginPeriod = (place: PlaceView, state: SessionState, period: number): SessionState =>
  changed(state, {
    ...afresh(armIn(place, { period })),
    period,
    earlier: periodStatesOf(state),
  });

/** The period that someone on this step is in. Recall asks about a period's actions, but comes after the day. */
export const periodOf = (step: Step | undefined) =>
  step && 'at' in step && step.at === 'recall' ? undefined : step?.period;
