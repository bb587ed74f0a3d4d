// Takes givens out of a puzzle whose one solution is DIGITS. A given is needed if, without it, some
// solution differs in its cell.
import { CELLS, aloneInHouse, only, peersOf, VECTOR } from "./cells";
import {
  cellToGuess,
  digitFrom,
  FRAME,
  FRAMES,
  guess,
  OPEN,
  placesAt,
  placesIn,
  refuse,
  settle,
} from "./frame";
import { DIGITS, givenAs, readGivens, sortCells, toggleGiven } from "./givens";

/** In: groups of cells to try together. Each is its length, and then its cells. 0 ends the list. */
export const GROUPS = memory.data(2 * CELLS + 1);

/** For each digit, its cells in DIGITS, and the cells that see it given. */
const DIGIT_SETS = memory.data(10 * <i32>VECTOR, 16);
const SEEN_SETS = memory.data(10 * <i32>VECTOR, 16);

const FEW_CELLS = 34;

let guesses = 0;

function solvedAs(digit: i32): v128 {
  return v128.load(DIGIT_SETS + <usize>digit * VECTOR);
}

function placesFor(digit: i32): v128 {
  return v128.andnot(givenAs(0), v128.load(SEEN_SETS + <usize>digit * VECTOR));
}

function updateSeen(digit: i32): void {
  v128.store(SEEN_SETS + <usize>digit * VECTOR, peersOf(givenAs(digit)));
}

function digitIn(cell: i32): i32 {
  return load<u8>(DIGITS + <usize>cell);
}

function toggle(cell: i32): void {
  toggleGiven(cell, digitIn(cell));
  updateSeen(digitIn(cell));
}

/** Whether two digits can trade places with no given touched. The trade spreads to every peer that holds either. */
function canTrade(cell: i32, digit: i32, other: i32): bool {
  let rest = v128.or(solvedAs(digit), solvedAs(other));
  let front = only(cell);
  while (!v128.any_true(v128.andnot(front, givenAs(0)))) {
    rest = v128.andnot(rest, front);
    front = v128.and(peersOf(front), rest);
    if (!v128.any_true(front)) return true;
  }
  return false;
}

/** Whether every open cell can still hold its digit in DIGITS. Those then complete a solution. */
function fitsDigits(frame: usize): bool {
  let cells = v128.load(frame, OPEN);
  for (let digit = 1; digit <= 9; digit++) {
    cells = v128.andnot(cells, v128.and(placesIn(frame, digit), solvedAs(digit)));
  }
  return !v128.any_true(cells);
}

function hasSolution(): bool {
  let frame = FRAMES;
  while (frame >= FRAMES) {
    if (!settle(frame, FEW_CELLS)) {
      frame -= FRAME;
      continue;
    }
    if (fitsDigits(frame)) return true;
    guesses++;
    const cell = cellToGuess(frame);
    frame = guess(frame, cell, digitFrom(frame, cell, digitIn(cell)));
  }
  return false;
}

/** For a blank cell. Singles and trades settle most without a search. */
function mayDiffer(cell: i32): bool {
  const digit = digitIn(cell);
  const alone = only(cell);
  if (v128.any_true(v128.and(aloneInHouse(v128.or(placesFor(digit), givenAs(digit))), alone)))
    return false;
  let others = 0;
  for (let other = 1; other <= 9; other++) {
    const places = placesFor(other);
    v128.store(placesAt(FRAMES, other), v128.or(places, givenAs(other)));
    others |= i32(v128.any_true(v128.and(places, alone))) << other;
  }
  others ^= 1 << digit;
  if (others == 0) return false;
  for (; others != 0; others &= others - 1) if (canTrade(cell, digit, ctz(others))) return true;
  v128.store(FRAMES, givenAs(0), OPEN);
  refuse(FRAMES, cell, digit);
  return hasSolution();
}

/** Returns whether the givens from `first` up to `end` could all go. If not, all stay. */
function tryRemove(first: usize, end: usize): bool {
  for (let at = first; at < end; at++) {
    toggle(load<u8>(at));
    if (!mayDiffer(load<u8>(at))) continue;
    for (let back = first; back <= at; back++) toggle(load<u8>(back));
    return false;
  }
  return true;
}

/** Takes up to `most` givens out of GIVENS, by trying each of GROUPS. Returns the guesses that it took. */
export function dig(most: i32): i32 {
  guesses = 0;
  readGivens();
  sortCells(DIGITS, DIGIT_SETS);
  for (let digit = 1; digit <= 9; digit++) updateSeen(digit);
  for (let at = GROUPS; load<u8>(at) != 0; at += 1 + <usize>load<u8>(at)) {
    const length = <i32>load<u8>(at);
    if (length <= most && tryRemove(at + 1, at + 1 + <usize>length)) most -= length;
  }
  return guesses;
}
