import { chainObstacle } from "../engines/chains.js";
import type { GridPuzzle, Puzzle } from "../families/index.js";
import { isSummedCage } from "../families/sudoku/rules.js";
import type { Grid } from "./grid.js";
import type { StepRule } from "./rule.js";
import { Str8tsGrid } from "./str8ts/grid.js";
import { str8tsStepRules } from "./str8ts/rules.js";
import { SudokuGrid } from "./sudoku/grid.js";
import { sudokuStepRules } from "./sudoku/rules.js";

/** Why a puzzle has no steps, and so no grade, if it has none. */
export function stepObstacle(puzzle: Puzzle): string | undefined {
  if (puzzle.kind === "cover") return "steps speak of cells and digits, which exact cover lacks";
  if (puzzle.kind === "str8ts") return undefined;
  const other = puzzle.rules.constraints.find((constraint) => !isSummedCage(constraint));
  if (other) return `steps know only houses and cages with a sum, and not ${other.name}`;
  return chainObstacle(puzzle.encode().problem);
}

const tables: Partial<Record<GridPuzzle["kind"], readonly StepRule<Grid>[]>> = {};

/** All of a kind's rules, shortest first. They fit only the grids of that kind. */
export function stepRulesOf(kind: GridPuzzle["kind"]): readonly StepRule<Grid>[] {
  return (tables[kind] ??= (
    kind === "sudoku" ? sudokuStepRules() : str8tsStepRules()
  ) as StepRule<Grid>[]);
}

export function gridOf(puzzle: GridPuzzle): Grid {
  return puzzle.kind === "sudoku" ? SudokuGrid.of(puzzle) : Str8tsGrid.of(puzzle);
}
