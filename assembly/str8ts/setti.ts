// Setti's rule: each digit is in the white cells of as many rows as columns.
import { ALL_DIGITS, boundsOf, lineAt, setBounds, SIDE } from "./line";
import { FAILED } from "./revise";

// The four counts of each digit are taken at once, in the 16-bit fields of a word:
//
//   rows that must | rows that may | columns that must | columns that may      (lowest first)
//
// so that a rotation by 16 bits brings to each `must` the `may` that bounds it.
const MUSTS: u64 = ((<u64>ALL_DIGITS) << 32) | ALL_DIGITS;


@inline
function wordOf(i: i32): u64 {
  return (<u64>boundsOf(lineAt(i))) | ((<u64>boundsOf(lineAt(SIDE + i))) << 32);
}


@inline
function majority(a: u64, b: u64, c: u64): u64 {
  return (a & b) | ((a ^ b) & c);
}


@inline
function sumOfThree(first: i32): u64 {
  return wordOf(first) ^ wordOf(first + 1) ^ wordOf(first + 2);
}


@inline
function carryOfThree(first: i32): u64 {
  return majority(wordOf(first), wordOf(first + 1), wordOf(first + 2));
}

/** Settles the nine lines from `first`: they hold `needed` if they may, `spent` only if they must. */
function settle(first: i32, needed: i32, spent: i32): i32 {
  let changed = 0;
  for (let index = first; index < first + SIDE; index++) {
    const line = lineAt(index);
    const open: i32 = line.may & ~line.must;
    setBounds(line, line.must | (open & needed), line.may & ~(open & spent));
    changed |= i32((open & (needed | spent)) != 0) << index;
  }
  return changed;
}

/** Returns the lines that the rule has changed, or FAILED. */
export function applySetti(): i32 {
  // The nine words are added by threes. Bit d of each result is a binary digit of the count for the digit d.
  const low = sumOfThree(0);
  const middle = sumOfThree(3);
  const high = sumOfThree(6);
  const lowCarry = carryOfThree(0);
  const middleCarry = carryOfThree(3);
  const highCarry = carryOfThree(6);
  const ones = low ^ middle ^ high;
  const toTwos = majority(low, middle, high);
  const carries = lowCarry ^ middleCarry ^ highCarry;
  const toFours = majority(lowCarry, middleCarry, highCarry);
  const twos = carries ^ toTwos;
  const fours = toFours ^ (carries & toTwos);
  const eights = toFours & carries & toTwos;
  if (borrow(eights, borrow(fours, borrow(twos, borrow(ones, 0)))) & MUSTS) return FAILED;

  const slack = differs(ones) | differs(twos) | differs(fours) | differs(eights);
  // A digit that is tight both ways is settled in every line already.
  const rowsTight = (<i32>(~slack & (slack >> 32))) & ALL_DIGITS;
  const columnsTight = (<i32>(slack & ~(slack >> 32))) & ALL_DIGITS;
  if (!(rowsTight | columnsTight)) return 0;
  return settle(0, columnsTight, rowsTight) | settle(SIDE, rowsTight, columnsTight);
}

/** One binary digit of `may - must`: where it borrows from the next. */
function borrow(must: u64, borrowed: u64): u64 {
  const may = rotl(must, 16);
  return (must & ~may) | (borrowed & ~(must ^ may));
}

function differs(counts: u64): u64 {
  return counts ^ rotl(counts, 16);
}
