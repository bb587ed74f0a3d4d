// Searches one classic Sudoku, for a caller that waits for each answer and so cannot fill the lanes.
import { cellToGuess, SOLVED } from "./choose";
import {
  CELLS,
  DIGITS,
  digitsIn,
  FRAME,
  FRAMES,
  GIVENS,
  guess,
  readGrid,
  writeSolution,
} from "./frame";
import { settle } from "./settle";

/** Out: the first two that `count` finds. */
export const SOLUTIONS = memory.data(2 * CELLS);

/** A frame with the digit to try first in each cell. */
const WISHES = memory.data(<i32>FRAME, 16);

export let guesses = 0;

/** Goes on from a frame to the next that holds a solution. 0 if there is none, or no guess left. */
function search(frame: usize, maxGuesses: i32, hasWishes: bool): usize {
  while (frame >= FRAMES) {
    if (!settle(frame)) {
      frame -= FRAME;
      continue;
    }
    const cell = cellToGuess(frame);
    if (cell == SOLVED) return frame;
    if (++guesses > maxGuesses) break;
    frame = guess(frame, cell, hasWishes ? digitsIn(WISHES, cell) : 1);
  }
  return 0;
}

/** Counts solutions up to `limit`, or gives -1 if that needs more guesses. */
export function count(limit: i32, maxGuesses: i32): i32 {
  guesses = 0;
  readGrid(FRAMES, GIVENS);
  let found = 0;
  for (let frame = FRAMES; found < limit; frame -= FRAME) {
    frame = search(frame, maxGuesses, false);
    if (!frame) break;
    if (found < 2) writeSolution(frame, SOLUTIONS + found * CELLS);
    found++;
  }
  return guesses > maxGuesses ? -1 : found;
}

/** Replaces DIGITS with a solution, which must exist. */
export function complete(): void {
  guesses = 0;
  readGrid(FRAMES, GIVENS);
  readGrid(WISHES, DIGITS);
  writeSolution(search(FRAMES, i32.MAX_VALUE, true), DIGITS);
}
