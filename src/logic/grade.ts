import type { Budget } from "../core/budget.js";
import { type Grade, GRADES } from "../core/ratings.js";
import { solvingLevel } from "../engine/chains.js";
import { type GridPuzzle, gridOf } from "./family.js";
import type { Grid } from "./grid.js";
import type { Rule } from "./rule.js";
import { settle } from "./settle.js";
import { chooseRules } from "./strategy.js";
import { SudokuGrid } from "./sudoku/grid.js";
import { LONGEST_DIABOLICAL } from "./sudoku/rules.js";

const ruleLists = new Map<string, Rule<Grid>[]>();

/** The last kind of whip takes in all other kinds and xy-chains, and is quicker to find. */
function rulesUpTo(kind: GridPuzzle["kind"], grade: Grade): Rule<Grid>[] {
  const key = `${kind} ${grade}`;
  if (!ruleLists.has(key)) {
    const rules = chooseRules(kind, [grade]).filter(({ technique }) => technique !== "xy-chain");
    ruleLists.set(
      key,
      rules.map((rule) => rule.kinds?.at(-1) ?? rule),
    );
  }
  return ruleLists.get(key)!;
}

/**
 * The grade of the hardest step that a puzzle needs. The puzzle must have exactly one solution.
 * With a `ceiling` the work stops there, and a puzzle that is any harder gets the next grade up.
 * @throws OutOfBudget
 */
export function gradePuzzle(
  puzzle: GridPuzzle,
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
    // Whips alone nearly always do, and the engine takes them all in one call.
    const isByWhips =
      grade === "diabolical" &&
      grid instanceof SudokuGrid &&
      solvingLevel(grid.position(), "whip", budget, LONGEST_DIABOLICAL) !== undefined;
    if (isByWhips) return grade;
    Array.from(settle(grid, rulesUpTo(puzzle.kind, grade), budget));
    if (grid.isSolved) return grade;
  }
  return GRADES[top + 1];
}
