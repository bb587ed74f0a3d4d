// Which cell to guess at. Scores draw the search towards the cells that have had a part in failures lately.
import { BLOCK_BYTES, CELL_BYTES, cellCount, digitsAt, MAX_CELLS, stateBytes } from "./cells";
import { cellAt, lengthOf } from "./condition";
import { culprit, solvedIn } from "./propagate";

export const SOLVED: usize = usize.MAX_VALUE;

/** Each failure counts this much more than the one before. */
const GROWTH: f32 = 1.002;
/** What the cells of a condition that has failed get between them, where the guess gets 1. */
const CULPRIT_SHARE: f32 = 2;
/** Past this, all scores are scaled down, so that none overflows. */
const LARGEST_STEP: f32 = 1e12;

/** The host writes each cell's first score here. */
export const SCORES = memory.data(4 * MAX_CELLS, 4);

let step: f32 = 1;


@inline
function scoreOf(cell: usize): f32 {
  return load<f32>(2 * cell, SCORES);
}


@inline
function setScore(cell: usize, score: f32): void {
  store<f32>(2 * cell, score, SCORES);
}

export function resetStep(): void {
  step = 1;
}

/** For a guess at this cell, once `propagate` has failed. */
export function blame(guessed: usize): void {
  setScore(guessed, scoreOf(guessed) + step);
  const failed = culprit;
  if (failed) {
    const share = (CULPRIT_SHARE * step) / <f32>lengthOf(failed);
    for (let place = failed.cells; place < failed.cellsEnd; place += CELL_BYTES) {
      setScore(cellAt(place), scoreOf(cellAt(place)) + share);
    }
  }
  step *= GROWTH;
  if (step < LARGEST_STEP) return;
  // A score must stay above 0, or its cell would never be chosen.
  for (let cell: usize = 0; cell < <usize>cellCount * CELL_BYTES; cell += CELL_BYTES) {
    setScore(cell, max<f32>(scoreOf(cell) / step, 1 / LARGEST_STEP));
  }
  step = 1;
}

/** The open cell with the greatest score over the square of its number of candidates, or SOLVED. */
export function choose(): usize {
  let best = SOLVED;
  let bestScore: f32 = 0;
  for (let at: usize = 0; at < stateBytes; at += BLOCK_BYTES) {
    for (let open = ~solvedIn(at); open; open &= open - 1) {
      const cell = at + CELL_BYTES * ctz(open);
      const count = popcnt(digitsAt(cell));
      const score = scoreOf(cell) / <f32>(count * count);
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
  }
  return best;
}
