import type { Played } from './mechanism';

export const delay: Played<'delay', never> = {
  chances: {},
  // There is nothing to do but wait.
  player: () => () => undefined,
  caption: ({ type }) => type === 'wait' && 'a prompt that cannot be answered yet',
};
