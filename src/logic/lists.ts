export function without<T>(values: readonly T[], others: readonly T[]): T[] {
  return values.filter((value) => !others.includes(value));
}

/**
 * A part of a list that still passes a test, and from which no one item can go. The whole list must
 * pass. Items are dropped by halves, from the end.
 */
export function minimalPart<T>(items: readonly T[], passes: (items: readonly T[]) => boolean): T[] {
  const dropFrom = (kept: T[], first: number, end: number): T[] => {
    const others = kept.toSpliced(first, end - first);
    if (first === end || passes(others)) return others;
    if (end - first === 1) return kept;
    const middle = (first + end) >> 1;
    return dropFrom(dropFrom(kept, middle, end), first, middle);
  };
  return dropFrom([...items], 0, items.length);
}
