// Small sets, as bits or as lists. In a set of digits, digit d is bit d.

export function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function isSingle(bits: number): boolean {
  return bits !== 0 && (bits & (bits - 1)) === 0;
}

export function bitsOf(bits: number): number[] {
  const members: number[] = [];
  for (; bits !== 0; bits &= bits - 1) members.push(lowestBit(bits));
  return members;
}

/** The digits 1 to `count`. */
export function firstDigits(count: number): number {
  return (2 << count) - 2;
}

/** The values whose indices are in a set. */
export function pick<T>(values: readonly T[], indices: number): T[] {
  const picked: T[] = [];
  for (; indices !== 0; indices &= indices - 1) picked.push(values[lowestBit(indices)]);
  return picked;
}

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
