import type { Study } from '../core/study/schema';

/** Follows “one simulated day”. */
export const stakesIn = (study: Study | undefined) =>
  study?.bonus ? 'with nothing real at stake but a bonus' : 'with no real money, data or consequences';
