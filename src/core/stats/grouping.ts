import { addAt, at, indexAt, itemAt } from './vectors';

/** Items divided into groups, which are numbered from 0. */
export interface Grouping {
  of: Int32Array;
  count: number;
}

export function sumBy(values: Float64Array, groups: Grouping): Float64Array {
  const sums = new Float64Array(groups.count);
  for (let item = 0; item < values.length; item++) addAt(sums, indexAt(groups.of, item), at(values, item));
  return sums;
}

/** Gives each item its group's value. */
export function spread(byGroup: Float64Array, groups: Grouping): Float64Array {
  const values = new Float64Array(groups.of.length);
  for (let item = 0; item < values.length; item++) values[item] = at(byGroup, indexAt(groups.of, item));
  return values;
}

/** A group for each distinct key, in order of appearance. */
export function grouped<Key>(items: number, keyOf: (item: number) => Key): Grouping & { keys: Key[] } {
  const numbers = new Map<Key, number>();
  const of = new Int32Array(items);
  let [last, number]: [Key | undefined, number] = [undefined, 0];
  for (let item = 0; item < items; item++) {
    const key = keyOf(item);
    // Neighbouring rows are mostly one person's and share a key, so look it up only when it changes.
    if (item === 0 || key !== last) {
      last = key;
      number = numbers.get(key) ?? numbers.size;
      if (number === numbers.size) numbers.set(key, number);
    }
    of[item] = number;
  }
  return { of, count: numbers.size, keys: [...numbers.keys()] };
}

/** A group for each combination that occurs. */
export const crossed = (a: Grouping, b: Grouping): Grouping =>
  grouped(a.of.length, (item) => indexAt(a.of, item) * b.count + indexAt(b.of, item));

export function membersOf({ of, count }: Grouping): number[][] {
  const members = Array.from({ length: count }, (): number[] => []);
  for (let item = 0; item < of.length; item++) itemAt(members, indexAt(of, item)).push(item);
  return members;
}

/** The same groups, for these items alone. */
export const picked = ({ of, count }: Grouping, items: Int32Array): Grouping => ({
  of: items.map((item) => indexAt(of, item)),
  count,
});
