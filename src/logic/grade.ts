import type { Budget } from "../core/budget.js";
import { type Grade, GRADES } from "../core/ratings.js";
import type { GridPuzzle } from "../families/index.js";
import { logicOf } from "./family.js";
import type { Grid } from "./grid.js";
import { settle, type StepRule } from "./rule.js";
import { chooseRules } from "./strategy.js";

const ruleLists = new Map<string, StepRule<Grid>[]>();

/** Returns whether any step but a single was taken. */
function applyRules(grid: Grid, kind: GridPuzzle["kind"], grade: Grade, budget: Budget): boolean {
  const key = `${kind} ${grade}`;
  if (!ruleLists.has(key)) ruleLists.set(key, chooseRules(kind, [grade]));
  return Array.from(settle(grid, ruleLists.get(key)!, budget)).some(
    ([, { placement }]) => !placement,
  );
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
  const logic = logicOf(puzzle);
  const isGentle = logic.isGentle?.(puzzle, budget);
  if (isGentle) return "gentle";
  if (isGentle === false && ceiling === "gentle") return "moderate";
  const top = Math.min(GRADES.indexOf(ceiling), GRADES.indexOf("diabolical"));
  const grid = logic.gridOf(puzzle);
  for (const grade of GRADES.slice(0, top + 1)) {
    if (grade === "diabolical" && logic.applyDiabolical) {
      do if (logic.applyDiabolical(grid, solution, budget)) return grade;
      while (applyRules(grid, puzzle.kind, "tough", budget) && !grid.isSolved);
    } else applyRules(grid, puzzle.kind, grade, budget);
    if (grid.isSolved) return grade;
  }
  return GRADES[top + 1];
}
