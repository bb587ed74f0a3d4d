// A sum's cells come in groups, each of peers that are all added or all subtracted. Its data have a
// lane for each cell: twice its group's number, plus 1 if it is subtracted.
//
// A term's *value* is the place of its digit's bit, counted from the top if the term is subtracted.
// So all the values add up, to the condition's `value`.
import { step } from "../common/arena";
import { arePeers, CELL_BYTES, digitsAt, isSingle, MAX_CELLS, narrow, size } from "./cells";
import { cellAt, Condition } from "./condition";

/** With up to this many open cells, every partial sum has a bit in 64. */
const EXACT_TERMS = 4;


@unmanaged
class Term {
  cell!: u16;
  group!: u16;
  values!: u16;
  /** The highest value in its group's least sum, and the lowest in its greatest. */
  top!: u8;
  bottom!: u8;
}

const TERMS = changetype<Term>(memory.data(8 * (MAX_CELLS + 1), 8));
/** For each term, the sums that those before it can make. */
const PARTIAL_SUMS = memory.data(8 * EXACT_TERMS, 8);

/** A set of digits as a term's values, or back. */
@inline
function oriented(set: i32, group: i32): i32 {
  if (!(group & 1)) return set;
  set = ((set & 0x5555) << 1) | ((set >> 1) & 0x5555);
  set = ((set & 0x3333) << 2) | ((set >> 2) & 0x3333);
  set = ((set & 0x0f0f) << 4) | ((set >> 4) & 0x0f0f);
  return (((set & 0xff) << 8) | (set >> 8)) >> (16 - size);
}


@inline
function highest(set: i32): i32 {
  return 31 - clz(set);
}

/**
 * Narrows the terms by the least and the most that the others can give. In a group, each term takes the
 * lowest value from its own lowest on that is still free. That gives the group's least sum, in any order.
 */
function applyBounds(end: Term, rest: i32): bool {
  // How far the rest is above the least, and below the most: by groups, and term by term.
  let above = rest;
  let below = -rest;
  let plainAbove = rest;
  let plainBelow = -rest;
  for (let first = TERMS, last = first; first != end; first = last) {
    let all = 0;
    for (; last != end && last.group == first.group; last = step(last, 1)) all |= last.values;
    let lows = 0;
    let highs = 0;
    for (let term = first; term != last; term = step(term, 1)) {
      const values: i32 = term.values;
      const freeUp = all & ~lows & (-1 << ctz(values));
      const freeDown = all & ~highs & ((2 << highest(values)) - 1);
      if (!freeUp || !freeDown) return false;
      lows |= freeUp & -freeUp;
      highs |= 1 << highest(freeDown);
      above -= ctz(freeUp);
      below += highest(freeDown);
      plainAbove -= ctz(values);
      plainBelow += highest(values);
    }
    for (let term = first; term != last; term = step(term, 1)) {
      term.top = <u8>highest(lows);
      term.bottom = <u8>ctz(highs);
    }
  }
  if ((above | below) < 0) return false;
  for (let term = TERMS; term != end; term = step(term, 1)) {
    const values: i32 = term.values;
    const most = min(min(<i32>term.top + above, ctz(values) + plainAbove), 15);
    const least = max(max(<i32>term.bottom - below, highest(values) - plainBelow), 0);
    term.values = <u16>(values & ((2 << most) - 1) & (-1 << least));
  }
  return true;
}

/** Keeps just the values with which the others can make up the rest. */
function applyExactly(count: i32, rest: i32): bool {
  if (<u32>rest >= 64) return false;
  let sums: u64 = 1;
  for (let i = 0; i < count - 1; i++) {
    store<u64>(8 * i, sums, PARTIAL_SUMS);
    let next: u64 = 0;
    for (let left: i32 = step(TERMS, i).values; left; left &= left - 1) next |= sums << ctz(left);
    sums = next;
  }
  store<u64>(8 * (count - 1), sums, PARTIAL_SUMS);
  let wanted = (<u64>1) << rest;
  for (let i = count - 1; i >= 0; i--) {
    const term = step(TERMS, i);
    const before = load<u64>(8 * i, PARTIAL_SUMS);
    let kept = 0;
    let next: u64 = 0;
    for (let left: i32 = term.values; left; left &= left - 1) {
      const fitting = (wanted >> ctz(left)) & before;
      next |= fitting;
      kept |= select(left & -left, 0, fitting != 0);
    }
    if (!kept) return false;
    term.values = <u16>kept;
    wanted = next;
  }
  return true;
}

/** Two peers cannot give half each, nor cancel out. */
function keepApart(first: Term, second: Term, rest: i32): bool {
  if (!arePeers(first.cell, second.cell)) return true;
  if ((first.group ^ second.group) & 1) return rest != size - 1;
  const half = rest & 1 || <u32>rest >= 32 ? 0 : 1 << (rest >> 1);
  first.values &= <u16>~half;
  return true;
}

export function reviseSum(sum: Condition): bool {
  let rest = sum.value;
  let count = 0;
  for (let place = sum.cells, at = sum.cellsEnd; place < sum.cellsEnd; place += CELL_BYTES) {
    const term = step(TERMS, count);
    const group: i32 = load<u16>(at);
    const digits = digitsAt(cellAt(place));
    term.cell = <u16>cellAt(place);
    term.group = <u16>group;
    term.values = <u16>digits;
    const value = select(size - 1 - ctz(digits), ctz(digits), group & 1);
    rest -= select(value, 0, isSingle(digits));
    count += i32(!isSingle(digits));
    at += CELL_BYTES;
  }
  if (count == 0) return rest == 0;
  const end = step(TERMS, count);
  for (let term = TERMS; term != end; term = step(term, 1)) {
    term.values = <u16>oriented(term.values, term.group);
  }
  if (count == 2 && !keepApart(TERMS, step(TERMS, 1), rest)) return false;
  if (count > 2 && !applyBounds(end, rest)) return false;
  if (count <= EXACT_TERMS && !applyExactly(count, rest)) return false;
  for (let term = TERMS; term != end; term = step(term, 1)) {
    narrow(term.cell, oriented(term.values, term.group));
  }
  return true;
}
