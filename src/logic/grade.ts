import type { Budget } from "../core/budget.js";
import { type Grade, GRADES } from "../core/ratings.js";
import { removedByWhips, solvingLevel } from "../engines/chains.js";
import type { GridPuzzle } from "../families/index.js";
import { gridOf } from "./family.js";
import type { Grid } from "./grid.js";
import { settle, type StepRule } from "./rule.js";
import { chooseRules } from "./strategy.js";
import { SudokuGrid } from "./sudoku/grid.js";
import { LONGEST_DIABOLICAL } from "./sudoku/rules.js";

const ruleLists = new Map<string, StepRule<Grid>[]>();

/** Returns whether any step but a single was taken. */
function applyRules(grid: Grid, kind: GridPuzzle["kind"], grade: Grade, budget: Budget): boolean {
  const key = `${kind} ${grade}`;
  if (!ruleLists.has(key)) ruleLists.set(key, chooseRules(kind, [grade]));
  return Array.from(settle(grid, ruleLists.get(key)!, budget)).some(
    ([, { placement }]) => !placement,
  );
}

/** The diabolical steps of a Sudoku are all short whips, which the engine takes in one call. */
function solvesByWhips(grid: SudokuGrid, solution: ArrayLike<number>, budget: Budget): boolean {
  const truths = Array.from(solution, (digit, cell) => grid.optionOf({ cell, digit }));
  do {
    const removed = removedByWhips({ ...grid.position(), truths }, LONGEST_DIABOLICAL, budget);
    if (removed === undefined) return true;
    grid.apply(grid.removalOf(removed));
  } while (applyRules(grid, "sudoku", "tough", budget) && !grid.isSolved);
  return grid.isSolved;
}

/**
 * The grade of the hardest step that a puzzle needs. `solution` must be its only one.
 * With a `ceiling` the work stops there, and a puzzle that is any harder gets the next grade up.
 * @throws OutOfBudget
 */
export function gradePuzzle(
  puzzle: GridPuzzle,
  solution: ArrayLike<number>,
  budget: Budget,
  ceiling: Grade = "diabolical",
): Grade {
  // Without cages, the engine's singles are just the gentle steps, and it is far quicker at them.
  if (puzzle.kind === "sudoku" && puzzle.rules.cages.length === 0) {
    if (solvingLevel(puzzle.encode(), "trial", budget, 0) === 0) return "gentle";
    if (ceiling === "gentle") return "moderate";
  }
  const top = Math.min(GRADES.indexOf(ceiling), GRADES.indexOf("diabolical"));
  const grid = gridOf(puzzle);
  for (const grade of GRADES.slice(0, top + 1)) {
    if (grade === "diabolical" && grid instanceof SudokuGrid)
      return solvesByWhips(grid, solution, budget) ? grade : "extreme";
    applyRules(grid, puzzle.kind, grade, budget);
    if (grid.isSolved) return grade;
  }
  return GRADES[top + 1];
}
