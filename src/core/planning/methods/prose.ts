type Part = string | false | undefined;

export const sentences = (...parts: Part[]) => parts.filter(Boolean).join(' ');

/** The parts that are not empty, each to become a line. */
export const present = (...parts: Array<Part | string[]>) => parts.flat().flatMap((part) => part || []);

export const anyOf = (items: readonly string[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** "3", or "2 to 5". */
export const span = (numbers: readonly number[]) =>
  [...new Set([Math.min(...numbers), Math.max(...numbers)])].join(' to ');
