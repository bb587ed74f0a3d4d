import type { Cover } from "./cover/cover.js";
import type { Str8ts } from "./str8ts/str8ts.js";
import type { Sudoku } from "./sudoku/sudoku.js";

export type Puzzle = Sudoku | Str8ts | Cover;

/** A puzzle whose solution is a digit in each cell. */
export type GridPuzzle = Sudoku | Str8ts;

export function isGrid(puzzle: Puzzle): puzzle is GridPuzzle {
  return "givens" in puzzle;
}
