import { sortedSet } from '../../permissions/scope';
import type { Permission } from '../../permissions/types';
import type { ArmView } from '../../study/view/types';
import type { Timed } from '../events';
import { changed, ensure, type PeriodState, type RuleChange } from '../state';
import { actionsOfPeriod, nextStep, withOwn, withSetupTime } from '../transitions';
import type { Mechanism } from './mechanism';

/** `scope.granted: choose` in a study file. */
export interface Rights {
  /** Pairs that are on offer although no action has them. */
  view: { spare: Permission[] };
  event: // `index` counts from 0 among those on offer.
  { type: 'right_set'; index: number; granted: boolean } | ({ type: 'rights_confirmed' } & Timed);
  /** The indexes of those that are ticked. */
  state: readonly number[];
  step: 'rights';
}

/** Sorted, so that their order says nothing of the day. Stored logs name them by their place here. */
export const rightsOnOffer = (arm: ArmView) =>
  sortedSet([...actionsOfPeriod(arm), ...(arm.mechanisms.rights?.spare ?? [])]);

export const tickedIn = (state: PeriodState) => state.own.rights ?? [];

export const rights: Mechanism<Rights['view']> = (_, arm) => {
  const [offered, { scope }] = [rightsOnOffer(arm), arm.mechanisms];
  return {
    policy: (state) => ({
      scope: scope && { ...scope, granted: tickedIn(state).flatMap((index) => offered[index] ?? []) },
    }),
    reduce(state, event, screen) {
      if (screen.type !== 'rights') return undefined;
      const ticked = tickedIn(state);
      if (event.type === 'right_set') {
        ensure(Number.isInteger(event.index) && offered[event.index], 'that right was not on offer');
        ensure(typeof event.granted === 'boolean', 'it is neither granted nor withheld');
        const others = ticked.filter((index) => index !== event.index);
        return withOwn(state, { rights: event.granted ? [...others, event.index] : others });
      }
      if (event.type !== 'rights_confirmed') return undefined;
      const position = state.actions.length;
      const changes = offered.map(
        (pair, index): RuleChange =>
          ticked.includes(index)
            ? { ...pair, position, change: 'granted', rule: 'allow' }
            : { ...pair, position, change: 'withheld', rule: scope?.outside === 'prompt' ? 'ask' : 'never' },
      );
      return nextStep(
        changed(withSetupTime(state, event), { ruleChanges: [...state.ruleChanges, ...changes] }),
      );
    },
    plainMove: ({ type }, ms) =>
      type === 'rights' && [
        ...offered.map((_, index) => ({ type: 'right_set' as const, index, granted: true })),
        { type: 'rights_confirmed', ms },
      ],
  };
};
