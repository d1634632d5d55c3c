/** The share of the items that pass a test, from 0 to 1. */
export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  let passed = 0;
  for (const item of items) if (test(item)) passed++;
  return passed / (items.length || 1);
}

/** Whether more than half of the items pass a test. */
export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  let passed = 0;
  let failed = 0;
  while (passed * 2 <= items.length && failed * 2 < items.length) {
    if (test(items[passed + failed] as Item)) passed++;
    else failed++;
  }
  return passed * 2 > items.length;
}

/** At most `count` items, spread evenly over a list. */
export function sampleOf<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  const sample: Item[] = [];
  for (let place = 0; place < count; place++) sample.push(items[Math.floor((place * items.length) / count)] as Item);
  return sample;
}

/** The value of a key, which is made and stored when it is first asked for. */
export function cached<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make(key);
    map.set(key, value);
  }
  return value;
}

/** A bit for each name. */
export function bits<const Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name, place) => [name, 1 << place])) as Record<Name, number>;
}

/** How many items of a sorted list pass a test that holds up to some place and no further. */
export function countBefore<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The value that occurs most often; of equals, the first. */
export function commonest(values: readonly (string | undefined)[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Makes `compute` run once for each object. */
export function oncePer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Like `filter`, for the small lists that every card has. It copies only where it must, and reserves no room to grow. */
export function narrowed<Item>(items: readonly Item[], test: (item: Item) => unknown): readonly Item[] {
  return items.every(test) ? items : items.filter(test).slice();
}

/**
 * A list that is no literal. V8 learns to put a literal's long-lived objects straight into the old generation, which is
 * slower to fill and to empty, and what a page needs lives only as long as that page.
 */
export const listOf = <Item>(...items: Item[]) => items;

/** A list with one more item, which may be a new list. Most stay short, and a first `push` would reserve room for 17. */
export function appended<Item>(items: Item[], item: Item): Item[] {
  if (items.length === 0) return listOf(item);
  if (items.length === 1) return listOf(items[0] as Item, item);
  if (items.length === 2) return listOf(items[0] as Item, items[1] as Item, item);
  items.push(item);
  return items;
}

/** A value that is made when it is first needed. */
export function lazy<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
