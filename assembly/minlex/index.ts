// The host puts grids in GRIDS, a digit or 0 for each cell, and finds their forms in FORMS.
import { CELLS, compare, lineAt, loadLines } from "./lines";
import {
  begin,
  follow,
  LEAST,
  LINE_BITS,
  LINE_MASK,
  listEnd,
  listStart,
  Tie,
  TIE_BYTES,
  tryFirstRows,
  UNKNOWN,
  work,
} from "./search";
import { isSolution, tryFirstRowsOfSolution } from "./solution";
import { writeSorted } from "./sorted";

/** How many grids there is room for. */
export const CAPACITY = 256;
/** With room for a vector to pass the end. */
const AREA_BYTES = CAPACITY * <i32>CELLS + 16;
export const GRIDS = memory.data(AREA_BYTES);
export const SOLUTIONS = memory.data(AREA_BYTES);
export const FORMS = memory.data(AREA_BYTES);
/** A few milliseconds. */
const WORK_PER_CALL: u32 = 1 << 18;

/** Replaces LEAST by the least that a puzzle becomes under the arrangements that tied for it. */
function arrangeAlike(puzzle: usize): void {
  loadLines(puzzle);
  v128.store(LEAST, i8x16.splat(UNKNOWN));
  for (let at = listStart(9); at < listEnd(9); at += TIE_BYTES) {
    const tie = changetype<Tie>(at);
    for (let row = 0, sign = 0; row < 9; row++) {
      const line = (<i32>(tie.lines >> (<u64>(LINE_BITS * (8 - row))))) & LINE_MASK;
      const cells = i8x16.swizzle(tie.names, i8x16.swizzle(v128.load(lineAt(line)), tie.columns));
      const least = LEAST + <usize>row * 16;
      if (sign == 0) sign = compare(cells, v128.load(least));
      if (sign > 0) break;
      v128.store(least, cells);
    }
  }
}

/**
 * Finds the forms of the first grids, and returns how many it had time for. With `bySolution`, each
 * is arranged so that its grid in SOLUTIONS is the least, or is skipped if that is no solution.
 * With `maySort`, a form need not be the least.
 */
export function minlex(count: i32, bySolution: bool, maySort: bool): i32 {
  const workBefore = work;
  let done = 0;
  for (; done < count && work - workBefore < WORK_PER_CALL; done++) {
    const offset = <usize>done * CELLS;
    loadLines((bySolution ? SOLUTIONS : GRIDS) + offset);
    if (maySort && writeSorted(GRIDS + offset, FORMS + offset)) continue;
    begin();
    if (isSolution()) tryFirstRowsOfSolution();
    else if (bySolution) continue;
    else tryFirstRows();
    follow(1);
    if (bySolution) arrangeAlike(GRIDS + offset);
    for (let row: usize = 0; row < 9; row++)
      v128.store(FORMS + offset + 9 * row, v128.load(LEAST + 16 * row));
  }
  return done;
}
