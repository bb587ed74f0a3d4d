// Searches one classic Sudoku, for a caller that waits for each answer and so cannot fill the lanes.
//
// A frame is nine sets of cells, one for each digit, and then the set of cells not yet placed.
import { allCells, CELLS, fillCells, firstOf, loneCells, only, peersOf, VECTOR } from "./cells";
import { canTrade, DIGITS, givenAs, isHiddenSingle, readGivens } from "./question";

const OPEN: usize = 9 * VECTOR;
const FRAME: usize = OPEN + VECTOR;
const FRAMES = memory.data((CELLS + 1) * <i32>FRAME, 16);

/** Out: the first two that `count` finds. */
export const SOLUTIONS = memory.data(2 * CELLS);

export let guesses = 0;

function placeOf(frame: usize, digit: i32): usize {
  return frame + <usize>(digit - 1) * VECTOR;
}

/** Leaves these cells no digit but the one whose set is at `kept`. */
function restrict(frame: usize, cells: v128, kept: usize): void {
  const own = v128.load(kept);
  for (let at = frame; at < frame + OPEN; at += VECTOR) {
    v128.store(at, v128.andnot(v128.load(at), cells));
  }
  v128.store(kept, own);
}

/** Places naked and hidden singles for as long as there are any. False at a contradiction. */
function settle(frame: usize): bool {
  let open = v128.load(frame, OPEN);
  for (let isMoving = true; isMoving;) {
    let once = i32x4.splat(0);
    let twice = once;
    for (let at = frame; at < frame + OPEN; at += VECTOR) {
      twice = v128.or(twice, v128.and(once, v128.load(at)));
      once = v128.or(once, v128.load(at));
    }
    if (v128.any_true(v128.andnot(allCells(), once))) return false;

    const singles = v128.andnot(open, twice);
    isMoving = v128.any_true(singles);
    if (isMoving) {
      open = v128.and(open, twice);
      for (let at = frame; at < frame + OPEN; at += VECTOR) {
        const cells = v128.load(at);
        v128.store(at, v128.andnot(cells, peersOf(v128.and(cells, singles))));
      }
      continue;
    }
    for (let at = frame; at < frame + OPEN; at += VECTOR) {
      const lone = loneCells(v128.load(at));
      if (!v128.any_true(lone)) return false;
      const hidden = v128.and(lone, open);
      if (!v128.any_true(hidden)) continue;
      restrict(frame, hidden, at);
      isMoving = true;
    }
  }
  v128.store(frame, open, OPEN);
  return true;
}

/** The first open cell with two candidates, or else with three, or else with any number. */
function cellToGuess(frame: usize): i32 {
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
  return v128.any_true(v128.and(v128.load(placeOf(frame, digit)), only(cell)));
}

function refuse(frame: usize, cell: i32, digit: i32): void {
  const at = placeOf(frame, digit);
  v128.store(at, v128.andnot(v128.load(at), only(cell)));
}

/** The cell's first candidate, counting round from its digit in DIGITS. */
function digitToTry(frame: usize, cell: i32): i32 {
  let digit = <i32>load<u8>(DIGITS + <usize>cell);
  while (!allows(frame, cell, digit)) digit = digit == 9 ? 1 : digit + 1;
  return digit;
}

function openFirstFrame(): void {
  for (let digit = 1; digit <= 9; digit++) {
    v128.store(placeOf(FRAMES, digit), v128.or(givenAs(digit), givenAs(0)));
  }
  v128.store(FRAMES, allCells(), OPEN);
}

/** Goes on from a frame to the next that holds a solution. 0 if there is none, or no guess left. */
function search(frame: usize = FRAMES, maxGuesses: i32 = i32.MAX_VALUE): usize {
  while (frame >= FRAMES) {
    if (!settle(frame)) {
      frame -= FRAME;
      continue;
    }
    if (!v128.any_true(v128.load(frame, OPEN))) return frame;
    if (++guesses > maxGuesses) break;
    const cell = cellToGuess(frame);
    const digit = digitToTry(frame, cell);
    for (let at = frame; at < frame + FRAME; at += VECTOR) v128.store(at, v128.load(at), FRAME);
    refuse(frame, cell, digit);
    frame += FRAME;
    restrict(frame, only(cell), placeOf(frame, digit));
  }
  return 0;
}

function writeSolution(frame: usize, grid: usize): void {
  for (let digit = 1; digit <= 9; digit++) {
    fillCells(grid, v128.load(placeOf(frame, digit)), <u8>digit);
  }
}

/** Counts solutions up to `limit`, or gives -1 if that needs more guesses. */
export function count(limit: i32, maxGuesses: i32): i32 {
  guesses = 0;
  memory.fill(DIGITS, 1, CELLS);
  readGivens();
  openFirstFrame();
  let found = 0;
  for (let frame = FRAMES; found < limit; frame -= FRAME) {
    frame = search(frame, maxGuesses);
    if (!frame) break;
    if (found < 2) writeSolution(frame, SOLUTIONS + found * CELLS);
    found++;
  }
  return guesses > maxGuesses ? -1 : found;
}

/** Whether some solution differs from DIGITS, which must be a solution, in this blank cell. */
export function hasRival(cell: i32): bool {
  const digit = load<u8>(DIGITS + <usize>cell);
  guesses = 0;
  readGivens();
  if (isHiddenSingle(cell, digit)) return false;
  if (canTrade(cell, digit)) return true;
  openFirstFrame();
  refuse(FRAMES, cell, digit);
  return search() != 0;
}

/** Replaces DIGITS with a solution, which must exist. */
export function complete(): void {
  guesses = 0;
  readGivens();
  openFirstFrame();
  writeSolution(search(), DIGITS);
}
