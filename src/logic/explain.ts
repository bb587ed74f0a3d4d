import { type Budget, OutOfBudget } from "../core/budget.js";
import type { Explanation, Step } from "../core/step.js";
import type { Puzzle } from "../puzzles/index.js";
import { type GridPuzzle, stepObstacle } from "./family.js";
import { type PathOptions, solvingPath } from "./path.js";

/** A whole path, or for a hint its first step. If the budget runs out, the steps so far are kept. */
export function explainPuzzle(
  puzzle: Puzzle,
  options: PathOptions & { readonly hint?: boolean },
  budget: Budget,
): Explanation & { reason?: string } {
  const obstacle = stepObstacle(puzzle);
  if (obstacle !== undefined) return { reason: `explain does not apply: ${obstacle}` };
  const path = solvingPath(puzzle as GridPuzzle, budget, options);
  const steps: Step[] = [];
  try {
    for (;;) {
      const next = path.next();
      if (next.done) return { end: next.value, steps };
      steps.push(next.value);
      if (options.hint) return { end: "hint", steps };
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return { end: "undecided", steps, reason: error.message };
  }
}
