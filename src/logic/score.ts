import type { Budget } from "../core/budget.js";
import type { Grade } from "../core/ratings.js";
import type { GridPuzzle } from "./family.js";
import { solvingPath } from "./path.js";

/** One step of a grade outweighs a few of the grade below, as it does for a player. */
const WEIGHTS: Readonly<Record<Grade, number>> = {
  gentle: 1,
  moderate: 5,
  tough: 50,
  diabolical: 250,
  extreme: 500,
};
const WEIGHT_OF_DEPTH = 500;

/** Weighs each step of the easiest-first path, to rank the puzzles of one grade. */
export function scorePuzzle(puzzle: GridPuzzle, budget: Budget): number {
  let score = 0;
  for (const step of solvingPath(puzzle, budget, { strategy: "easiest" })) {
    score += WEIGHTS[step.grade] + (step.length ?? 0) + WEIGHT_OF_DEPTH * (step.depth ?? 0);
  }
  return score;
}
