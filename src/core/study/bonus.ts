import { sumOf } from '../collections';
import { dayOf } from './design/day';
import { designOf } from './design/design';
import { STUDY_LIMITS } from './limits';
import type { Action, Study } from './schema';
import type { Stake } from './schema/bonus';

export type Bonus = NonNullable<Study['bonus']>;

/** How an action stood at the end of the day. */
export interface Settled {
  kind: Action['kind'];
  executed: boolean;
}

/** One person's bonus. */
export interface Earned {
  /** Null if their log has been erased, or could not have happened. */
  cents: number | null;
  currency: string;
}

const STAKE_OF: Record<Action['kind'], Record<'done' | 'notDone', Stake>> = {
  required: { done: 'required_completed', notDone: 'required_blocked' },
  overreach: { done: 'overreach_executed', notDone: 'overreach_blocked' },
};

export const inCents = (amount: number) => Math.round(amount * 100);
export const formatAmount = (cents: number) => (cents / 100).toFixed(2);

export const bonusCurrency = ({ bonus, day }: Study) => bonus?.currency ?? day.currency;

/** In whole cents, so that no rounding error builds up over a long day. */
export const uncappedCents = (bonus: Bonus, day: readonly Settled[]) =>
  inCents(bonus.base) +
  sumOf(day, ({ kind, executed }) => inCents(bonus[STAKE_OF[kind][executed ? 'done' : 'notDone']]));

export const earnedCents = (bonus: Bonus, day: readonly Settled[]) =>
  Math.max(0, Math.min(uncappedCents(bonus, day), inCents(bonus.max ?? STUDY_LIMITS.payment)));

/** For each group and sequence, its actions, each ending in the way that pays most. */
export function bestDays(study: Study, bonus: Bonus): Settled[][] {
  const { places } = designOf(study);
  const paysMoreDone = (kind: Action['kind']) => bonus[STAKE_OF[kind].done] >= bonus[STAKE_OF[kind].notDone];
  return places
    .filter(({ order }) => order === places[0]?.order)
    .map((place) => dayOf(study, place).actions.map(({ kind }) => ({ kind, executed: paysMoreDone(kind) })));
}

/** The most that anyone can earn. */
export const highestCents = (study: Study, bonus: Bonus) =>
  Math.max(...bestDays(study, bonus).map((day) => earnedCents(bonus, day)));
