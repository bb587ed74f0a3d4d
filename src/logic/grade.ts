import type { Budget } from "../core/budget.js";
import { type Grade, GRADES } from "../core/ratings.js";
import { solvingLevel } from "../engine/chains.js";
import { type GridPuzzle, gridOf } from "./family.js";
import { settle } from "./settle.js";
import { chooseRules } from "./strategy.js";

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
  let hardest = 0;
  // The last kind of whip takes in all the others, and is quicker to find.
  const rules = chooseRules(puzzle.kind, [GRADES[top]]).map((rule) => rule.kinds?.at(-1) ?? rule);
  for (const [rule] of settle(grid, rules, budget)) {
    hardest = Math.max(hardest, GRADES.indexOf(rule.grade));
  }
  return GRADES[grid.isSolved ? hardest : top + 1];
}
