import type { Budget } from "../../core/budget.js";
import type { Hint, HintStep } from "../../core/hint.js";
import type { GridPuzzle } from "../family.js";
import { solvingPath } from "../path.js";

/**
 * The puzzle must have one solution, and no `stepObstacle`. Undefined if it is full.
 * @throws OutOfBudget
 */
export function findHint(puzzle: GridPuzzle, budget: Budget): Hint | undefined {
  const steps: HintStep[] = [];
  for (const { technique, grade, text, cells, placements, eliminations } of solvingPath(
    puzzle,
    budget,
  )) {
    const targets = [...placements, ...eliminations].map(({ cell }) => cell);
    steps.push({ technique, grade, text, cells, targets });
    if (placements.length === 0) continue;
    return { ...placements[0], grade, steps, text: steps.map((step) => step.text).join(" ") };
  }
  return undefined;
}
