// What most of a sample's parts have in common.

/** Of equally common values, the earliest. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!)[0];
}

export function isMost<T>(all: readonly T[], test: (item: T) => unknown): boolean {
  return 2 * all.filter(test).length > all.length;
}
