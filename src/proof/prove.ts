import type { Budget } from "../core/budget.js";
import { EngineError } from "../core/errors.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { findSolutions } from "../search/find.js";
import { formulaOf } from "./formula.js";
import { type Origin, writeHeader } from "./header.js";
import { proofOf } from "./statement.js";
import { proofSteps } from "./steps.js";

export interface Proof {
  /** None, the only one, or two of several. */
  readonly solutions: readonly Solution[];
  /** Two solutions are a proof by themselves, and need no DRAT. */
  readonly files: { readonly cnf: string; readonly drat?: string };
}

/** @throws TooLarge, UsageError for multiplicities, and what the budget throws. */
export function prove(puzzle: Puzzle, origin: Origin, budget: Budget): Proof {
  const matrix = proofOf(puzzle).matrix(puzzle);
  // A problem that is too large is refused before any search. The rules' clauses are kept.
  formulaOf(matrix, [], budget);
  const solutions = findSolutions(puzzle, 2, budget);
  if (!solutions.every((solution) => puzzle.accepts(solution))) {
    throw new EngineError("the engine gave a solution that breaks the rules");
  }
  const formula = formulaOf(matrix, solutions);
  const cnf = writeHeader(puzzle, solutions, origin) + formula.text;
  if (solutions.length > 1) return { solutions, files: { cnf } };
  return { solutions, files: { cnf, drat: proofSteps(formula, budget) } };
}
