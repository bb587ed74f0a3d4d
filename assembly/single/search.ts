// Searches one classic Sudoku, for a caller that waits for each answer and so cannot fill the lanes.
import { CELLS } from "./cells";
import { cellToGuess, digitFrom, FRAME, FRAMES, guess, OPEN, settle, writeSolution } from "./frame";
import { DIGITS, openFrame, readGivens } from "./givens";

/** Out: the first two that `count` finds. */
export const SOLUTIONS = memory.data(2 * CELLS);

export let guesses = 0;

/** Goes on from a frame to the next that holds a solution. 0 if there is none, or no guess left. */
function search(frame: usize, maxGuesses: i32): usize {
  while (frame >= FRAMES) {
    if (!settle(frame)) {
      frame -= FRAME;
      continue;
    }
    if (!v128.any_true(v128.load(frame, OPEN))) return frame;
    if (++guesses > maxGuesses) break;
    const cell = cellToGuess(frame);
    frame = guess(frame, cell, digitFrom(frame, cell, load<u8>(DIGITS + <usize>cell)));
  }
  return 0;
}

/** Counts solutions up to `limit`, or gives -1 if that needs more guesses. */
export function count(limit: i32, maxGuesses: i32): i32 {
  guesses = 0;
  memory.fill(DIGITS, 1, CELLS);
  readGivens();
  openFrame(FRAMES);
  let found = 0;
  for (let frame = FRAMES; found < limit; frame -= FRAME) {
    frame = search(frame, maxGuesses);
    if (!frame) break;
    if (found < 2) writeSolution(frame, SOLUTIONS + found * CELLS);
    found++;
  }
  return guesses > maxGuesses ? -1 : found;
}

/** Replaces DIGITS with a solution, which must exist. */
export function complete(): void {
  guesses = 0;
  readGivens();
  openFrame(FRAMES);
  writeSolution(search(FRAMES, i32.MAX_VALUE), DIGITS);
}
