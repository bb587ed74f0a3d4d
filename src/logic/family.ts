import type { Str8ts } from "../puzzles/str8ts/str8ts.js";
import type { Sudoku } from "../puzzles/sudoku/sudoku.js";
import type { Grid } from "./grid.js";
import type { Rule } from "./rule.js";
import { Str8tsGrid } from "./str8ts/grid.js";
import { str8tsRules } from "./str8ts/rules.js";
import { SudokuGrid } from "./sudoku/grid.js";
import { sudokuRules } from "./sudoku/rules.js";

/** The puzzles that have steps. Plain exact cover has no cells or digits to speak of. */
export type GridPuzzle = Sudoku | Str8ts;

const tables: Partial<Record<GridPuzzle["kind"], readonly Rule<Grid>[]>> = {};

/** All of a kind's rules, shortest first. They fit only the grids of that kind. */
export function rulesOf(kind: GridPuzzle["kind"]): readonly Rule<Grid>[] {
  return (tables[kind] ??= (kind === "sudoku" ? sudokuRules() : str8tsRules()) as Rule<Grid>[]);
}

export function gridOf(puzzle: GridPuzzle): Grid {
  return puzzle.kind === "sudoku" ? SudokuGrid.of(puzzle) : Str8tsGrid.of(puzzle);
}
