import { permissionKey } from '../../permissions/scope';
import type { SessionEvent } from '../../session/events';
import { rightsOnOffer } from '../../session/mechanisms/rights';
import { actionsOfPeriod } from '../../session/transitions';
import type { Played } from './mechanism';

export const rights: Played<'rights', 'grant_required' | 'grant_other'> = {
  chances: { grant_required: 0.9, grant_other: 0.35 },
  player:
    (_, { random, traits, milliseconds, isRequired }, arm) =>
    ({ type }) => {
      if (type !== 'rights') return undefined;
      const required = actionsOfPeriod(arm).filter(({ position }) => isRequired(position));
      const wanted = new Set(required.map(permissionKey));
      const ticks = rightsOnOffer(arm).flatMap((pair, index): SessionEvent[] =>
        random.chance(wanted.has(permissionKey(pair)) ? traits.grant_required : traits.grant_other)
          ? [{ type: 'right_set', index, granted: true }]
          : [],
      );
      return [...ticks, { type: 'rights_confirmed', ms: milliseconds(traits.setup_seconds) }];
    },
  // One grants everything, and one nothing.
  tour: () => [
    () => undefined,
    ({ type }) => (type === 'rights' ? { type: 'rights_confirmed', ms: 0 } : undefined),
  ],
  caption: ({ type }) => type === 'rights' && 'granting rights',
};
