import { isRecord } from '../../is-record';
import type { Path } from '../yaml-file';
import { asList, isSame, textAt, valueAt } from './data';

/** Past this many pairs, a list has been replaced rather than edited. */
const MOST_COMPARED = 100_000;
/** How similar two items must be to count as the same. The bar is higher for items whose ids differ. */
const ALIKE = { named: 0.8, unnamed: 0.5 };

const idOf = (item: unknown) => textAt(item, ['id']);

/** What an item says apart from its own id. A list of plain values, such as a scale's points, is one fact. */
function factsOf(value: unknown, field = ''): string[] {
  if (isRecord(value))
    return Object.entries(value).flatMap(([key, part]) => (key === 'id' && !field ? [] : factsOf(part, key)));
  const list = asList(value);
  return list.some(isRecord)
    ? list.flatMap((item) => factsOf(item, field))
    : [`${field} ${JSON.stringify(value)}`];
}

const likeness = (a: Set<string>, b: Set<string>) =>
  [...a].filter((fact) => b.has(fact)).length / Math.max(Math.min(a.size, b.size), 1);

/** Where each item of a list has gone in a later state of it, edited or not. Undefined if it was removed. */
export function matchItems(before: readonly unknown[], after: readonly unknown[]): Array<number | undefined> {
  const places = before.map((item, index) => (isSame(item, after[index]) ? index : undefined));
  const free = new Set(after.keys());
  for (const place of places) free.delete(place ?? -1);
  const unplaced = () => [...places.keys()].filter((index) => places[index] === undefined);
  function put(index: number, place: number | undefined) {
    if (place !== undefined && free.delete(place)) places[index] = place;
  }

  for (const keyOf of [(item: unknown) => JSON.stringify(item), idOf]) {
    const holders = new Map<string, number[]>();
    for (const place of free) {
      const key = keyOf(after[place]);
      if (key) holders.set(key, [...(holders.get(key) ?? []), place]);
    }
    for (const index of unplaced()) put(index, holders.get(keyOf(before[index]))?.shift());
  }

  if (unplaced().length * free.size <= MOST_COMPARED) {
    const others = [...free].map((place) => ({ place, facts: new Set(factsOf(after[place])) }));
    const pairs = unplaced().flatMap((index) => {
      const own = new Set(factsOf(before[index]));
      const least = idOf(before[index]) ? ALIKE.named : ALIKE.unnamed;
      return others
        .map(({ place, facts }) => ({ index, place, score: likeness(own, facts) }))
        .filter(({ score }) => score > least);
    });
    for (const { index, place } of pairs.sort((a, b) => b.score - a.score))
      if (places[index] === undefined) put(index, place);
  }

  // Unmatched items count as retyped if equally many lie between the same neighbours. A renamed level may have only its
  // position to go by.
  let [index, place] = [0, 0];
  for (const [end, next] of [...places, after.length].entries()) {
    if (next === undefined) continue;
    for (let step = 0; end - index === next - place && index + step < end; step++)
      if (!idOf(before[index + step]) || factsOf(before[index + step]).length === 0)
        put(index + step, place + step);
    [index, place] = [end + 1, next + 1];
  }
  return places;
}

/** A set of fields whose names are typed in, such as an action's lines, is edited as a list of pairs. */
export const itemsOf = (value: unknown) => (isRecord(value) ? Object.entries(value) : asList(value));

/** The path in `after` of what `path` led to in `before`. Undefined if that was removed. */
export function followPath(before: unknown, after: unknown, [key, ...rest]: Path): Path | undefined {
  if (key === undefined) return [];
  const next = typeof key === 'number' ? matchItems(itemsOf(before), itemsOf(after))[key] : key;
  if (next === undefined) return undefined;
  const below = followPath(valueAt(before, [key]), valueAt(after, [next]), rest);
  return below && [next, ...below];
}
