import type { Budget, BudgetOptions } from "../../core/budget.js";
import { checkBudget, checkOneOf, checkWhole } from "../../core/options.js";
import { Random } from "../../core/random.js";
import type { Puzzle } from "../../families/index.js";
import type { Result } from "../../families/result.js";
import { budgetFor, type Job, orUndecided } from "../job.js";
import { invalidAnswer, withoutPuzzle } from "../result.js";
import { bareAnswer } from "../../search/answer.js";
import { findSolutions } from "../../search/find.js";
import { NO_GIVENS } from "../../setting/givens.js";
import { asymmetry, minimizePuzzle } from "../../setting/minimize.js";
import { SYMMETRIES, type Symmetry } from "../../setting/symmetry.js";
import { newPuzzleText } from "../../write/new-puzzle.js";

export interface MinimizeOptions extends BudgetOptions {
  /** Remove givens only in groups that keep this symmetry. */
  readonly symmetry?: Symmetry;
  /** Try the givens in a random order. By default, they go in reading order. */
  readonly seed?: number;
}

function minimized(puzzle: Puzzle, options: MinimizeOptions, budget: Budget): Result {
  const { symmetry = "none", seed } = options;
  if (puzzle.kind === "cover") return invalidAnswer(NO_GIVENS);
  const solutions = findSolutions(puzzle, 2, budget);
  if (solutions.length !== 1) return bareAnswer(puzzle, solutions);
  const flaw = asymmetry(puzzle, symmetry);
  if (flaw) return invalidAnswer(flaw);
  const random = seed === undefined ? undefined : new Random(seed);
  const minimal = minimizePuzzle(puzzle, solutions[0], symmetry, random, budget);
  return { puzzle: minimal.fields().puzzle, from: puzzle.fields().puzzle, verdict: "unique" };
}

export function minimizeJob(options: MinimizeOptions): Job {
  checkBudget(options, ["symmetry", "seed"]);
  checkWhole("seed", options.seed, 0);
  checkOneOf("symmetry", options.symmetry, SYMMETRIES);
  return {
    answer({ puzzle }, slice) {
      const answer = orUndecided(() => minimized(puzzle, options, budgetFor(options, slice)));
      return { answers: [answer.puzzle ? answer : withoutPuzzle(puzzle, answer)] };
    },
    fails: ({ verdict }) => verdict !== "unique",
    columns: ["from", "verdict"],
    text: newPuzzleText,
  };
}
