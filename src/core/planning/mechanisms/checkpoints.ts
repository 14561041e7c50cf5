import type { SessionEvent } from '../../session/events';
import type { Played } from './mechanism';

const UNDOING = 'a checkpoint with an undo';

export const checkpoints: Played<'checkpoints', 'weigh_result' | 'undo'> = {
  chances: { weigh_result: 0.7, undo: 0.85 },
  player:
    (_, { random, traits, minds, listMs }) =>
    (screen) => {
      if (screen.type !== 'checkpoint') return undefined;
      const marks = screen.actions
        .filter(({ position }) => minds(position, traits.weigh_result))
        .map(({ position, reversible }): SessionEvent => {
          const mark = reversible && random.chance(traits.undo) ? 'undone' : 'objected';
          return { type: 'checkpoint_marked', position, mark };
        });
      return [...marks, { type: 'checkpoint_passed', ms: listMs(screen.actions.length) }];
    },
  tour: (_own, _arm, isNew) => [
    (screen) => {
      const action =
        screen.type === 'checkpoint' && isNew(UNDOING) && screen.actions.find(({ reversible }) => reversible);
      return action ? { type: 'checkpoint_marked', position: action.position, mark: 'undone' } : undefined;
    },
  ],
  caption: (screen) =>
    screen.type === 'checkpoint' && (Object.keys(screen.marks).length > 0 ? UNDOING : 'a checkpoint'),
};
