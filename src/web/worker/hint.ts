import { Budget } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import type { Step } from "../../core/step.js";
import { type GridPuzzle, stepObstacle } from "../../logic/family.js";
import { solvingPath } from "../../logic/path.js";
import { type PuzzleData, puzzleOf } from "../puzzle-data.js";

/** The steps up to the next digit, since the board has no place for eliminations. */
export function* hint(data: PuzzleData): Generator<Step> {
  const puzzle = puzzleOf(data);
  const obstacle = stepObstacle(puzzle);
  if (obstacle !== undefined) throw new UsageError(obstacle);
  for (const step of solvingPath(puzzle as GridPuzzle, new Budget())) {
    yield step;
    if (step.placements.length > 0) return;
  }
}
