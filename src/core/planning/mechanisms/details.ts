import type { SessionEvent } from '../../session/events';
import { openableOn, wereOpened } from '../../session/mechanisms/details';
import type { Played } from './mechanism';

const OPENED = 'an action with its details opened';
const opening = ({ position }: { position: number }): SessionEvent => ({ type: 'details_opened', position });

export const details: Played<'details', 'open_details'> = {
  chances: { open_details: 0.4 },
  player(_, { random, traits }) {
    // Each action is weighed once, where it first appears.
    const weighed = new Set<number>();
    return (screen) => {
      const unseen = openableOn(screen).filter(({ position }) => !weighed.has(position));
      for (const { position } of unseen) weighed.add(position);
      const opened = unseen.filter(() => random.chance(traits.open_details));
      return opened.length > 0 ? opened.map(opening) : undefined;
    };
  },
  tour: (_own, _arm, isNew) => [
    (screen) => {
      const [action] = openableOn(screen);
      return action && isNew(OPENED) ? opening(action) : undefined;
    },
  ],
  caption: (screen, state) =>
    openableOn(screen).some(({ position }) => wereOpened(state, position)) && OPENED,
};
