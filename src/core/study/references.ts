import type { Finding, Path } from './yaml-file';

export type Name = string | undefined;
export type Mention = [name: Name, path: Path];

export const idsOf = (items: ReadonlyArray<{ id?: string }> = []) => items.map(({ id }) => id);

export const mentions = (names: readonly Name[] = [], path: Path, ...suffix: Path): Mention[] =>
  names.map((name, index) => [name, [...path, index, ...suffix]]);

/** Letter case is ignored, because spreadsheets and R's users would not tell the two apart. */
export function repeats(all: readonly Mention[]): Finding[] {
  const seen = new Set<string>();
  return all.flatMap(([name, path]) => {
    if (name === undefined) return [];
    const isRepeat = seen.has(name.toLowerCase());
    seen.add(name.toLowerCase());
    return isRepeat ? [{ path, message: `"${name}" is used twice` }] : [];
  });
}

/** Says nothing when a known name is itself unreadable: that is the mistake to fix first. */
export function unknown(all: readonly Mention[], known: readonly Name[], what: string): Finding[] {
  if (known.includes(undefined)) return [];
  const names = new Set(known);
  const choices = known.length > 0 && known.length <= 12 ? ` (${known.join(', ')})` : '';
  return all
    .filter(([name]) => name !== undefined && !names.has(name))
    .map(([name, path]) => ({ path, message: `"${name}" is not one of the ${what}${choices}` }));
}

export const when = (condition: unknown, path: Path, message: string): Finding[] =>
  condition ? [{ path, message }] : [];
