// Small sets as bits. In a set of digits, digit d is bit d.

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

/** Some of a list's sets, by index, that together have only as many members as there are sets. */
export interface LockedSet {
  readonly chosen: number;
  readonly union: number;
}

/** The pattern behind naked sets, hidden sets and fish. Empty sets are passed over. */
export function lockedSets(sets: readonly number[], size: number): LockedSet[] {
  const found: LockedSet[] = [];
  const grow = (first: number, missing: number, chosen: number, union: number): void => {
    for (let index = first; index <= sets.length - missing; index++) {
      const wider = union | sets[index];
      if (sets[index] === 0 || bitCount(wider) > size) continue;
      if (missing > 1) grow(index + 1, missing - 1, chosen | (1 << index), wider);
      else if (bitCount(wider) === size)
        found.push({ chosen: chosen | (1 << index), union: wider });
    }
  };
  grow(0, size, 0, 0);
  return found;
}
