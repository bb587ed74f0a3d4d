// The candidates that the moderate and tough steps remove from a classic Sudoku with no singles.
// Those steps end in one state whatever their order, so each may also find what simpler ones would.
// The variables are the 81 cells, and then the nine digits of each row, column and box.
import { read, write } from "../common/arena";
import { add, has } from "../common/bits";
import { MISSING } from "./chain";
import { Frame } from "./frame";
import { linksOf, memberAt, queue, setBytes, variableAt } from "./layout";

export const REFUTED = memory.data(96, 16);
const COLOURED = memory.data(96, 16);
/** For each subset of nine variables, the places that they have between them. */
const PLACES = memory.data(512 * 4, 4);

/** One of these candidates is true, so those that are linked to all of them are false. */
function oneOf(a: i32, b: i32, c: i32 = b): void {
  for (let at: usize = 0; at < setBytes; at += 8) {
    const both = load<u64>(linksOf(a) + at) & load<u64>(linksOf(b) + at);
    store<u64>(REFUTED + at, load<u64>(REFUTED + at) | (both & load<u64>(linksOf(c) + at)));
  }
}

/** Locked candidates, and then sets among a house's digits or fish among a digit's rows. */
function lockedSets(frame: Frame, first: i32, apart: i32, largest: i32): void {
  let open = 0;
  for (let i = 0, variable = first; i < 9; i++, variable += apart) {
    if (frame.count(variable) > 9) continue;
    let places = 0;
    for (let j = 0; j < 9; j++) places |= i32(has(frame.open, memberAt(variable, j))) << j;
    write(PLACES, 1 << i, places);
    open |= 1 << i;
    if (popcnt(places) > 3) continue;
    const second = memberAt(variable, ctz(places & (places - 1)));
    oneOf(memberAt(variable, ctz(places)), second, memberAt(variable, 31 - clz(places)));
  }
  for (let set = open & -open; set != open; set = (set - open) & open) {
    const places = read(PLACES, set & (set - 1)) | read(PLACES, set & -set);
    write(PLACES, set, places);
    // A hidden set is the same as a naked one in the other places.
    if (popcnt(places) != popcnt(set) || min(popcnt(set), popcnt(open ^ set)) > largest) continue;
    for (let others = open ^ set; others != 0; others &= others - 1) {
      const variable = first + ctz(others) * apart;
      let lost = read(PLACES, others & -others) & places;
      for (; lost != 0; lost &= lost - 1) add(REFUTED, memberAt(variable, ctz(lost)));
    }
  }
}

/** The other candidate of its cell (0), row (1), column (2) or box (3), if that has just two. */
function partner(frame: Frame, candidate: i32, sort: i32): i32 {
  const variable = variableAt(candidate, sort);
  return frame.count(variable) == 2 ? frame.lastCandidate(variable) - candidate : MISSING;
}

/** Simple colouring. A path with an odd number of links has a true candidate at one end. */
function colour(frame: Frame, end: i32, candidate: i32, isOdd: bool): void {
  if (candidate == MISSING || has(COLOURED, candidate)) return;
  add(COLOURED, candidate);
  if (isOdd) oneOf(end, candidate);
  for (let sort = 1; sort <= 3; sort++) colour(frame, end, partner(frame, candidate, sort), !isOdd);
}

/**
 * If two ends of one digit are both false, their partners are true. In a skyscraper or kite those
 * are linked. In a wing they empty a variable of two, or leave a cell of three with one digit.
 */
function join(frame: Frame, end: i32, near: i32, other: i32, sort: i32): void {
  const far = partner(frame, other, sort);
  if (far == MISSING) return;
  if (has(linksOf(near), far)) return oneOf(end, other);
  if (sort != 0) return;
  const child = frame.assume(near).assume(far);
  for (let i = frame.queued; i < child.queued; i++) {
    const variable = read(queue, i);
    if (frame.count(variable) - child.count(variable) != 2) continue;
    if (child.count(variable) == 0) oneOf(end, other);
    else oneOf(end, other, child.lastCandidate(variable));
  }
}

export function findPatterns(frame: Frame, isTough: bool): void {
  memory.fill(REFUTED, 0, setBytes);
  for (let house = 0; house < 27; house++) lockedSets(frame, 81 + house * 9, 1, isTough ? 4 : 2);
  if (!isTough) return;
  for (let digit = 0; digit < 9; digit++) lockedSets(frame, 81 + digit, 9, 4);
  for (let end = 0; end < 729; end++) {
    if (!has(frame.open, end)) continue;
    memory.fill(COLOURED, 0, setBytes);
    colour(frame, end, end, false);
    for (let sort = 0; sort <= 2; sort++) {
      const near = partner(frame, end, sort);
      for (let other = end + 9; near != MISSING && other < 729; other += 9) {
        if (!has(frame.open, other)) continue;
        join(frame, end, near, other, sort);
        if (sort != 0) join(frame, end, near, other, 3 - sort);
      }
    }
  }
}
