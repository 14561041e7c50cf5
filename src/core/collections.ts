export function countBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** Each number once. */
export const ascending = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b);

/** In order of first appearance. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** As `groupBy`, for rows that mostly come in runs of one key. It is quicker, and its lists have no room to spare. */
export function groupRuns<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  let start = 0;
  items.forEach((item, index) => {
    const [key, next] = [keyOf(item), items[index + 1]];
    if (next !== undefined && keyOf(next) === key) return;
    const run = items.slice(start, index + 1);
    groups.set(key, groups.get(key)?.concat(run) ?? run);
    start = index + 1;
  });
  return groups;
}

/** As `flatMap`, which takes ten times as long over a study's rows. */
export function gathered<Item, Part>(
  items: readonly Item[],
  partsOf: (item: Item) => readonly Part[],
): Part[] {
  const lists = items.map((item) => partsOf(item));
  const parts = new Array<Part>(sumOf(lists, ({ length }) => length));
  let count = 0;
  for (const list of lists) for (const part of list) parts[count++] = part;
  return parts;
}

/** As `[...items, item]`, which makes the list twice and leaves it room to spare. */
export const appended = <Item>(items: readonly Item[], item: Item) => items.toSpliced(items.length, 0, item);

/** The value of each item that has one. */
export function valuesIn<Item, Value>(
  items: readonly Item[],
  of: (item: Item) => Value,
): Array<NonNullable<Value>> {
  const values: Array<NonNullable<Value>> = [];
  for (const item of items) {
    const value = of(item);
    if (value !== null && value !== undefined) values.push(value);
  }
  return values;
}

/** Copies a record through JSON, so that V8 stores it, and every later copy, with no spare room for fields. */
export const compact = <Row extends object>(row: Row): Row =>
  Object.assign(JSON.parse(JSON.stringify(row, (key, value) => (key ? null : value))), row);

export function countOf<Item>(items: Iterable<Item>, holds: (item: Item) => unknown): number {
  let count = 0;
  for (const item of items) if (holds(item)) count++;
  return count;
}

export function sumOf<Item>(items: Iterable<Item>, of: (item: Item) => number | null): number {
  let sum = 0;
  for (const item of items) sum += of(item) ?? 0;
  return sum;
}

export const recordOf = <Key extends string, Value>(keys: readonly Key[], valueFor: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;

/** Works out the value for each key once. */
export function memoised<Key, Value>(valueFor: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key);
    return value !== undefined ? value : (known.set(key, valueFor(key)).get(key) as Value);
  };
}

/** As `memoised`, for objects that never change. A value is kept only as long as its key. */
export function oncePer<Key extends object, Value>(valueFor: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, valueFor(key)).get(key) as Value);
}
