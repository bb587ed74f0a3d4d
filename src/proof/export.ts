// A puzzle as a file for other solvers.
import type { Budget } from "../core/budget.js";
import type { Puzzle } from "../families/index.js";
import { formulaOf } from "./formula.js";
import { type Origin, puzzleComments } from "./header.js";
import { proofOf } from "./statement.js";
import { writeKnuth } from "./write-knuth.js";

/** The first line of each kind of file: a comment, by which a later run knows it for its own. */
export const EXPORT_SIGNATURES = {
  dlx: "| coverdance export\n",
  cnf: "c coverdance export\n",
} as const;
export type ExportForm = keyof typeof EXPORT_SIGNATURES;

function writeCnf(puzzle: Puzzle, origin: Origin, budget: Budget): string {
  const matrix = proofOf(puzzle).matrix(puzzle);
  const { text } = formulaOf(matrix, [], budget);
  const legend = matrix.legend().map((line) => `c ${line}\n`);
  return puzzleComments(puzzle, origin) + legend.join("") + text;
}

/** @throws for CNF: TooLarge, UsageError for multiplicities, and SliceOver. */
export function exportPuzzle(
  puzzle: Puzzle,
  to: ExportForm,
  origin: Origin,
  budget: Budget,
): string {
  const body = to === "cnf" ? writeCnf(puzzle, origin, budget) : writeKnuth(puzzle);
  return EXPORT_SIGNATURES[to] + body;
}
