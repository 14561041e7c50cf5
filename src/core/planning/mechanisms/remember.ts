import type { Played } from './mechanism';

export const remember: Played<'remember', 'remember'> = {
  chances: { remember: 0.25 },
  player:
    (_, { random, traits, milliseconds, decide }) =>
    (screen) =>
      screen.type === 'prompt' && random.chance(traits.remember)
        ? { ...decide(screen.action.position, milliseconds(traits.decision_seconds)), always: true }
        : undefined,
  // Its buttons are on every prompt.
  caption: () => false,
};
