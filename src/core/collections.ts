// Small tools for lists and maps. Encodings and seeded output depend on the orders that they state.

/** The first of the items that measure least. There must be one. */
export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T {
  const measures = items.map(measure);
  return items[measures.indexOf(measures.reduce((a, b) => Math.min(a, b)))];
}

export function greatestBy<T>(items: readonly T[], measure: (item: T) => number): T {
  return leastBy(items, (item) => -measure(item));
}

/** Keys come in the order in which they are first met. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) remembered(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Parts the items into groups. Each joins the first that it may, or else begins another. */
export function firstFit<T>(items: readonly T[], mayJoin: (item: T, group: T[]) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const own = groups.find((group) => mayJoin(item, group));
    if (own) own.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Each way to put `length` of the items in order, with earlier items first. */
export function* permutations<T>(items: readonly T[], length: number): Generator<T[]> {
  if (length === 0) return yield [];
  for (const [i, first] of items.entries()) {
    for (const rest of permutations(items.toSpliced(i, 1), length - 1)) yield [first, ...rest];
  }
}

/** What a `Map` or a `WeakMap` has for a key. It is made and stored if there is nothing yet. */
export function remembered<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: (key: Key) => NoInfer<Value>,
): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = make(key)));
  return value;
}
