// Setti's rule: each digit is in the white cells of as many rows as columns.
import { ALL_DIGITS, lineAt, SIDE } from "./line";
import { FAILED } from "./revise";

// The four counts of each digit are taken at once, in the 16-bit fields of a word:
//
//   rows that must | columns that must | columns that may | rows that may      (lowest first)
//
// so that each `must` lies 32 bits below the `may` that bounds it.
function boundsOf(i: i32): u64 {
  const row = lineAt(i);
  const column = lineAt(SIDE + i);
  return (
    (<u64>row.must) |
    ((<u64>column.must) << 16) |
    ((<u64>column.may) << 32) |
    ((<u64>row.may) << 48)
  );
}

/** Settles the nine lines from `first`: they hold `needed` if they may, `spent` only if they must. */
function settle(first: i32, needed: i32, spent: i32): i32 {
  let changed = 0;
  for (let index = first; index < first + SIDE; index++) {
    const line = lineAt(index);
    const open: i32 = line.may & ~line.must;
    line.must |= <u16>(open & needed);
    line.may &= <u16>~(open & spent);
    changed |= i32((open & (needed | spent)) != 0) << index;
  }
  return changed;
}

/** Returns the lines that the rule has changed, or FAILED. */
export function applySetti(): i32 {
  // Bit d of these is a binary digit of the count for the digit d.
  let ones: u64 = 0;
  let twos: u64 = 0;
  let fours: u64 = 0;
  let eights: u64 = 0;
  for (let i = 0; i < SIDE; i++) {
    const bounds = boundsOf(i);
    const toTwos = ones & bounds;
    const toFours = twos & toTwos;
    eights |= fours & toFours;
    fours ^= toFours;
    twos ^= toTwos;
    ones ^= bounds;
  }
  if (borrow(eights, borrow(fours, borrow(twos, borrow(ones, 0))))) return FAILED;

  const slack = differs(ones) | differs(twos) | differs(fours) | differs(eights);
  // A digit that is tight both ways is settled in every line already.
  const rowsTight = ~slack & (slack >> 16) & ALL_DIGITS;
  const columnsTight = slack & ~(slack >> 16) & ALL_DIGITS;
  if (!(rowsTight | columnsTight)) return 0;
  return settle(0, columnsTight, rowsTight) | settle(SIDE, rowsTight, columnsTight);
}

/** One binary digit of `may - must`: where it borrows from the next. */
function borrow(counts: u64, borrowed: i32): i32 {
  const must = <i32>counts;
  const may = <i32>(counts >> 32);
  return (must & ~may) | (borrowed & ~(must ^ may));
}

function differs(counts: u64): i32 {
  return <i32>(counts ^ (counts >> 32));
}
