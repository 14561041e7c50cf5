import type { Policy } from '../../permissions/types';
import type { ArmView } from '../../study/view/types';
import type { SessionEvent } from '../events';
import type { Screen } from '../screen';
import type { PeriodState, SessionState } from '../state';

/** What a mechanism does in a session. */
export interface Hooks {
  /** What differs from `FRESH` when a period starts. */
  start?: Partial<PeriodState>;
  /** Its part of what the permission function is given. */
  policy?(state: PeriodState): Policy;
  /** Its own screen, where that takes the place of the day's. */
  screen?(state: SessionState, beneath: Screen): Screen | undefined;
  /** Asked before the day's reducer. Undefined when the event is not its own, or has no place on this screen. */
  reduce?(state: SessionState, event: SessionEvent, screen: Screen): SessionState | undefined;
  /** Follows up any event that was possible. `screen` is the one that it happened on. */
  after?(state: SessionState, event: SessionEvent, screen: Screen): SessionState;
  /** Its events that only report the page's state, and are not something that the person did. */
  asides?: ReadonlyArray<SessionEvent['type']>;
  /** Its events that fire when a timer ends, and are not an answer. */
  byItself?: ReadonlyArray<SessionEvent['type']>;
  /** The plain way through each of its screens, taking `ms`. */
  plainMove?(screen: Screen, ms: number): SessionEvent | SessionEvent[] | false;
}

/** Called once for each arm that uses it. `policyOf` gives the policy of all the arm's mechanisms together. */
export type Mechanism<View> = (own: View, arm: ArmView, policyOf: (state: PeriodState) => Policy) => Hooks;
