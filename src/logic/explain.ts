import { type Budget, OutOfBudget } from "../core/budget.js";
import type { Explanation, Hint, Step } from "../core/step.js";
import type { GridPuzzle, Puzzle } from "../families/index.js";
import { extendedBoard } from "./board.js";
import { gridOf, stepObstacle } from "./family.js";
import { findHint } from "./hint/index.js";
import { type PathOptions, solvingPath } from "./path.js";

type Explained = Explanation & { hint?: Hint; reason?: string };

function withinBudget(work: () => Explained): Explained {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return { end: "undecided", reason: error.message };
  }
}

/** If the budget runs out, the steps so far are kept. */
export function explainPuzzle(
  puzzle: Puzzle,
  options: PathOptions & { readonly board?: boolean },
  budget: Budget,
  isFirstStepOnly: boolean = false,
): Explained {
  const obstacle = stepObstacle(puzzle);
  if (obstacle !== undefined) return { reason: `explain does not apply: ${obstacle}` };
  const grid = gridOf(puzzle as GridPuzzle);
  const path = solvingPath(puzzle as GridPuzzle, budget, options, grid);
  const steps: Step[] = [];
  const { end, reason } = withinBudget(() => {
    for (;;) {
      const next = path.next();
      if (next.done) return { end: next.value };
      steps.push(next.value);
      if (isFirstStepOnly) return { end: "hint" };
    }
  });
  return {
    end,
    steps,
    // Pencil marks stay, since the digits alone may not settle the puzzle.
    reached: (puzzle as GridPuzzle).withGivens(grid.digits).fields().puzzle,
    ...(options.board && { board: extendedBoard(grid) }),
    ...(reason && { reason }),
  };
}

export function hintPuzzle(puzzle: Puzzle, budget: Budget): Explained {
  const obstacle = stepObstacle(puzzle);
  if (obstacle !== undefined) return { reason: `hints do not apply: ${obstacle}` };
  return withinBudget(() => {
    const hint = findHint(puzzle as GridPuzzle, budget);
    if (hint) return { end: "hint", hint };
    return { end: gridOf(puzzle as GridPuzzle).isSolved ? "solved" : "stuck" };
  });
}
