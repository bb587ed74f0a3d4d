// Takes givens out of a puzzle whose one solution is DIGITS. A given is needed if, without it, some
// solution differs in its cell.
import { and, any, or, without, xor } from "../common/bitwise";
import { cellToGuess } from "./choose";
import { ALL_DIGITS, VECTOR, whereOpen } from "./fields";
import {
  cellAt,
  CELLS,
  copyFrame,
  DIGITS,
  digitsIn,
  FRAME,
  FRAMES,
  GIVENS,
  guess,
  readGrid,
  setDigits,
} from "./frame";
import { settle } from "./settle";
import { canTrade, prepareTrades } from "./trade";

/** In: groups of cells to try together. Each is its length, and then its cells. 0 ends the list. */
export const GROUPS = memory.data(2 * CELLS + 1);

/** Out: see `copyWithoutEach`. Each is copied in whole vectors, so the last is overrun. */
export const COPIES = memory.data(CELLS * CELLS + <i32>VECTOR);

const PUZZLE = memory.data(<i32>FRAME, 16);
const SOLUTION = memory.data(<i32>FRAME, 16);

let givensByBox = i32x4.splat(0);
let guesses = 0;

/** Whether every open cell can still hold its digit of the solution. Those then complete another. */
function fitsSolution(frame: usize): bool {
  let lost = i32x4.splat(0);
  for (let at: usize = 0; at < FRAME; at += VECTOR) {
    const cells = v128.load(frame + at);
    lost = or(lost, and(whereOpen(cells), without(v128.load(SOLUTION + at), cells)));
  }
  return !any(lost);
}

/** A cell's digit of the solution, in a vector of its own. */
function alone(cell: i32): v128 {
  const isOwnBand = i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat((cell >> 5) & 3));
  return and(isOwnBand, i32x4.splat(digitsIn(SOLUTION, cell) << cell));
}

function isTraded(given: i32): bool {
  const own = alone(given);
  return canTrade(ctz(digitsIn(SOLUTION, given)), own, xor(givensByBox, own));
}

function isNeeded(given: i32): bool {
  if (isTraded(given)) return true;
  copyFrame(FRAMES, PUZZLE);
  setDigits(FRAMES, given, ALL_DIGITS ^ digitsIn(SOLUTION, given));
  let frame = FRAMES;
  while (frame >= FRAMES) {
    if (!settle(frame)) {
      frame -= FRAME;
      continue;
    }
    if (fitsSolution(frame)) return true;
    guesses++;
    const cell = cellToGuess(frame);
    frame = guess(frame, cell, digitsIn(SOLUTION, cell));
  }
  return false;
}

/** Takes a given out, or puts it back. */
function toggle(index: i32): void {
  const cell = cellAt(index);
  const digit = load<u8>(GIVENS + index) ^ load<u8>(DIGITS + index);
  store<u8>(GIVENS + index, digit);
  setDigits(PUZZLE, cell, digit ? digitsIn(SOLUTION, cell) : ALL_DIGITS);
  givensByBox = xor(givensByBox, alone(cell));
}

/** Returns whether the givens from `first` up to `end` could all go. If not, all stay. */
function tryRemove(first: usize, end: usize): bool {
  let at = first;
  for (; at < end && !isNeeded(cellAt(load<u8>(at))); at++) toggle(load<u8>(at));
  if (at == end) return true;
  while (at-- > first) toggle(load<u8>(at));
  return false;
}

function begin(): void {
  guesses = 0;
  readGrid(PUZZLE, GIVENS);
  readGrid(SOLUTION, DIGITS);
  prepareTrades(SOLUTION);
  givensByBox = i32x4.splat(0);
  for (let at = PUZZLE; at < PUZZLE + FRAME; at += VECTOR)
    givensByBox = or(givensByBox, without(v128.load(at), whereOpen(v128.load(at))));
}

/** Takes up to `most` givens out of GIVENS, by trying each of GROUPS. Returns the guesses that it took. */
export function dig(most: i32): i32 {
  begin();
  for (let at = GROUPS; load<u8>(at) != 0; at += 1 + <usize>load<u8>(at)) {
    const length = <i32>load<u8>(at);
    if (length <= most && tryRemove(at + 1, at + 1 + <usize>length)) most -= length;
  }
  return guesses;
}

/** Makes the first of GROUPS the givens that could each go alone. Returns the guesses that it took. */
export function findSpare(): i32 {
  begin();
  let length = 0;
  for (let index = 0; index < CELLS; index++) {
    if (load<u8>(GIVENS + index) && !isNeeded(cellAt(index))) store<u8>(GROUPS + ++length, index);
  }
  store<u8>(GROUPS, length);
  return guesses;
}

/** Writes a copy of GIVENS without each given that no trade shows to be needed. Returns their bytes. */
export function copyWithoutEach(): i32 {
  begin();
  let end = COPIES;
  for (let index = 0; index < CELLS; index++) {
    if (!load<u8>(GIVENS + index)) continue;
    for (let at: usize = 0; at < <usize>CELLS; at += VECTOR)
      v128.store(end + at, v128.load(GIVENS + at));
    store<u8>(end + index, 0);
    end += select(0, CELLS, isTraded(cellAt(index)));
  }
  return <i32>(end - COPIES);
}
