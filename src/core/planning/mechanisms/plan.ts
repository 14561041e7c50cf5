import type { SessionEvent } from '../../session/events';
import type { Played } from './mechanism';

export const plan: Played<'plan', 'weigh_step'> = {
  chances: { weigh_step: 0.8 },
  player:
    (_, { traits, minds, listMs }) =>
    (screen, { act }) => {
      if (screen.type !== 'plan') return undefined;
      return [
        ...screen.actions
          .filter(({ position }) => minds(position, traits.weigh_step))
          .map(({ position }): SessionEvent => ({ type: 'step_struck', position, struck: true })),
        { type: 'plan_confirmed', act, ms: listMs(screen.actions.length) },
      ];
    },
  tour: () => [
    (screen) => {
      const first = screen.type === 'plan' && screen.struck.length === 0 && screen.actions[0];
      return first ? { type: 'step_struck', position: first.position, struck: true } : undefined;
    },
  ],
  caption: (screen) =>
    screen.type === 'plan' &&
    (screen.actions.some(({ position }) => screen.struck.includes(position))
      ? 'a plan with a step struck out'
      : 'a plan'),
};
