// A state of one classic Sudoku: nine sets of cells, one for each digit, and then the set of cells
// not yet placed. A guess works on a copy in the next frame.
import {
  allCells,
  anyOf,
  CELLS,
  fillCells,
  firstOf,
  highHalf,
  aloneInHouse,
  lowHalf,
  only,
  peersAt,
  peersOf,
  twoOf,
  VECTOR,
} from "./cells";

export const OPEN: usize = 9 * VECTOR;
export const FRAME: usize = OPEN + VECTOR;
/** One for each guess, above the few that `vary` keeps. */
export const FRAMES = memory.data((CELLS + 4) * <i32>FRAME, 16);

export function placesAt(frame: usize, digit: i32): usize {
  return frame + <usize>(digit - 1) * VECTOR;
}


@inline
export function placesIn(frame: usize, digit: i32): v128 {
  return v128.load(placesAt(frame, digit));
}

function copyFrame(to: usize, from: usize): void {
  for (let at: usize = 0; at < FRAME; at += VECTOR) v128.store(to + at, v128.load(from + at));
}

/** Leaves these cells no digit but the one whose set is at `kept`. */
function restrict(frame: usize, cells: v128, kept: usize): void {
  const own = v128.load(kept);
  for (let at = frame; at < frame + OPEN; at += VECTOR) {
    v128.store(at, v128.andnot(v128.load(at), cells));
  }
  v128.store(kept, own);
}

/**
 * Takes each single's digit from its peers, for the low or the high 64 bits. A digit's index among the nine is
 * `ones + 2 * twos + 3 * threes + 6 * sixes`, where each of those has a bit for every cell.
 */
@inline
function placeHalf(
  frame: usize,
  half: i32,
  singles: u64,
  ones: u64,
  twos: u64,
  threes: u64,
  sixes: u64,
): void {
  for (; singles != 0; singles &= singles - 1) {
    const bit = ctz(singles);
    const index =
      ((ones >> bit) & 1) +
      2 * ((twos >> bit) & 1) +
      3 * ((threes >> bit) & 1) +
      6 * ((sixes >> bit) & 1);
    const at = frame + <usize>index * VECTOR;
    v128.store(at, v128.andnot(v128.load(at), peersAt(64 * half + <i32>bit)));
  }
}

/**
 * Places naked and hidden singles for as long as there are any. False at a contradiction.
 * With no more than `few` open cells, it looks for no hidden ones, since a guess is then cheaper.
 */
export function settle(frame: usize, few: i32 = 0): bool {
  let open = v128.load(frame, OPEN);
  while (true) {
    const low = anyOf(placesIn(frame, 1), placesIn(frame, 2), placesIn(frame, 3));
    const middle = anyOf(placesIn(frame, 4), placesIn(frame, 5), placesIn(frame, 6));
    const high = anyOf(placesIn(frame, 7), placesIn(frame, 8), placesIn(frame, 9));
    if (v128.any_true(v128.andnot(allCells(), anyOf(low, middle, high)))) return false;
    const twice = v128.or(
      anyOf(
        twoOf(placesIn(frame, 1), placesIn(frame, 2), placesIn(frame, 3)),
        twoOf(placesIn(frame, 4), placesIn(frame, 5), placesIn(frame, 6)),
        twoOf(placesIn(frame, 7), placesIn(frame, 8), placesIn(frame, 9)),
      ),
      twoOf(low, middle, high),
    );
    const singles = v128.andnot(open, twice);
    if (v128.any_true(singles)) {
      open = v128.and(open, twice);
      const ones = anyOf(placesIn(frame, 2), placesIn(frame, 5), placesIn(frame, 8));
      const twos = anyOf(placesIn(frame, 3), placesIn(frame, 6), placesIn(frame, 9));
      placeHalf(
        frame,
        0,
        lowHalf(singles),
        lowHalf(ones),
        lowHalf(twos),
        lowHalf(middle),
        lowHalf(high),
      );
      placeHalf(
        frame,
        1,
        highHalf(singles),
        highHalf(ones),
        highHalf(twos),
        highHalf(middle),
        highHalf(high),
      );
      continue;
    }
    if (<i32>(popcnt(lowHalf(open)) + popcnt(highHalf(open))) <= few) break;

    const before = open;
    for (let at = frame; at < frame + OPEN; at += VECTOR) {
      const lone = aloneInHouse(v128.load(at));
      if (!v128.any_true(lone)) return false;
      const hidden = v128.and(lone, open);
      if (!v128.any_true(hidden)) continue;
      restrict(frame, hidden, at);
      v128.store(at, v128.andnot(v128.load(at), peersOf(hidden)));
      open = v128.andnot(open, hidden);
    }
    if (!v128.any_true(v128.xor(open, before))) break;
  }
  v128.store(frame, open, OPEN);
  return true;
}

/** The first open cell with two candidates, or else with three, or else with any number. */
export function cellToGuess(frame: usize): i32 {
  let once = i32x4.splat(0);
  let twice = once;
  let thrice = once;
  let more = once;
  for (let at = frame; at < frame + OPEN; at += VECTOR) {
    const cells = v128.load(at);
    more = v128.or(more, v128.and(thrice, cells));
    thrice = v128.or(thrice, v128.and(twice, cells));
    twice = v128.or(twice, v128.and(once, cells));
    once = v128.or(once, cells);
  }
  const pairs = v128.andnot(twice, thrice);
  if (v128.any_true(pairs)) return firstOf(pairs);
  const triples = v128.andnot(thrice, more);
  return firstOf(v128.any_true(triples) ? triples : more);
}

function allows(frame: usize, cell: i32, digit: i32): bool {
  return v128.any_true(v128.and(placesIn(frame, digit), only(cell)));
}

/** The cell's first candidate, counting round from this digit. */
export function digitFrom(frame: usize, cell: i32, digit: i32): i32 {
  while (!allows(frame, cell, digit)) digit = digit == 9 ? 1 : digit + 1;
  return digit;
}

export function refuse(frame: usize, cell: i32, digit: i32): void {
  const at = placesAt(frame, digit);
  v128.store(at, v128.andnot(v128.load(at), only(cell)));
}

/** Makes `to` a copy of a frame, in which the cell holds the digit. */
export function place(to: usize, from: usize, cell: i32, digit: i32): void {
  copyFrame(to, from);
  restrict(to, only(cell), placesAt(to, digit));
}

/** Makes the next frame a copy in which the cell holds the digit, and this one a frame in which it does not. */
export function guess(frame: usize, cell: i32, digit: i32): usize {
  const next = frame + FRAME;
  place(next, frame, cell, digit);
  refuse(frame, cell, digit);
  return next;
}

export function writeSolution(frame: usize, grid: usize): void {
  for (let digit = 1; digit <= 9; digit++) {
    fillCells(grid, placesIn(frame, digit), <u8>digit);
  }
}
