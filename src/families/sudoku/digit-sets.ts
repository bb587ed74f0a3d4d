// Sets of digits as bits: bit `d - 1` stands for the digit `d`.
import { range } from "../../core/range.js";

export function setOf(digits: readonly number[]): number {
  return digits.reduce((set, digit) => set | (1 << (digit - 1)), 0);
}

/** The digits up to `size` that pass a test. */
export function setWhere(size: number, test: (digit: number) => boolean): number {
  let set = 0;
  for (let digit = 1; digit <= size; digit++) if (test(digit)) set |= 1 << (digit - 1);
  return set;
}

/** 1 to `size`. */
export function digitsUpTo(size: number): number[] {
  return range(size).map((d) => d + 1);
}

/** The least and the most that `count` different digits up to `top` can add up to. */
export function sumRange(count: number, top: number): [least: number, most: number] {
  const least = (count * (count + 1)) / 2;
  return [least, least + count * (top - count)];
}

function canAddUp(count: number, sum: number, top: number): boolean {
  const [least, most] = sumRange(count, top);
  return count <= top && sum >= least && sum <= most;
}

const keyOf = (count: number, sum: number, top: number): number => (sum * 32 + count) * 32 + top;

/** Up to 16 digits have only so many sets between them. */
const MOST_KEPT_DIGITS = 16;
const knownSets = new Map<number, readonly number[]>();

/** Every set of `count` digits up to `top` that adds up to `sum`, in rising order. */
export function digitSets(count: number, sum: number, top: number): readonly number[] {
  if (!canAddUp(count, sum, top)) return [];
  const known = knownSets.get(keyOf(count, sum, top));
  if (known) return known;
  const sets: number[] = [];
  const extend = (set: number, wanted: number, rest: number, digit: number): void => {
    if (!canAddUp(wanted, rest, digit)) return;
    if (wanted === 0) return void sets.push(set);
    extend(set, wanted, rest, digit - 1);
    extend(set | (1 << (digit - 1)), wanted - 1, rest - digit, digit - 1);
  };
  extend(0, count, sum, top);
  if (top <= MOST_KEPT_DIGITS) knownSets.set(keyOf(count, sum, top), sets);
  return sets;
}

const setCounts = new Map<number, number>();

/** How many sets `digitSets` would give. */
export function countDigitSets(count: number, sum: number, top: number): number {
  if (!canAddUp(count, sum, top)) return 0;
  if (count === 0) return 1;
  const key = keyOf(count, sum, top);
  const sets =
    setCounts.get(key) ??
    countDigitSets(count, sum, top - 1) + countDigitSets(count - 1, sum - top, top - 1);
  setCounts.set(key, sets);
  return sets;
}
