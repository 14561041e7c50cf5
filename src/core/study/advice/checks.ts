import { plural } from '../../analysis/format';

export interface Advice {
  /** The check, then `:` and the order, category or condition that it is about. */
  id: string;
  path: ReadonlyArray<string | number>;
  message: string;
}

export const advice = (
  check: string,
  subject: string | null,
  path: Advice['path'],
  message: string,
): Advice => ({ id: subject === null ? check : `${check}:${subject}`, path, message });

const MOST_NAMED = 4;

/** "a, b, c, d, 3 more". */
export function firstFew(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return [...names.slice(0, MOST_NAMED), ...(rest > 0 ? [`${rest} more`] : [])].join(', ');
}

/** "2 required actions (a, b)". */
export const named = (actions: ReadonlyArray<{ id: string }>, kind: string) =>
  `${plural(actions.length, `${kind} action`)} (${firstFew(actions.map(({ id }) => id))})`;
