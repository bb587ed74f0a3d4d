// A puzzle as a file for other solvers.
import type { Budget } from "../core/budget.js";
import { placeName } from "../families/grid.js";
import type { Puzzle } from "../families/index.js";
import { formulaOf } from "./formula.js";
import { type Origin, puzzleComments } from "./header.js";
import { type Matrix, matrixOf } from "./matrix.js";
import { writeKnuth } from "./write-knuth.js";

/** The first line of each kind of file: a comment, by which a later run knows it for its own. */
export const EXPORT_SIGNATURES = {
  dlx: "| coverdance export\n",
  cnf: "c coverdance export\n",
} as const;
export type ExportForm = keyof typeof EXPORT_SIGNATURES;

/** What a reader needs to turn a model back into a solution. */
function legend(puzzle: Puzzle, { placements }: Matrix): string {
  if (puzzle.kind === "cover") return "c variable N is option N\n";
  const nameOf = (cell: number): string =>
    puzzle.kind === "sudoku" ? puzzle.rules.board.cellName(cell) : placeName(cell, puzzle.size);
  return placements
    .map(({ cell, digit }, option) => `c variable ${option + 1} ${nameOf(cell)}=${digit}\n`)
    .join("");
}

function writeCnf(puzzle: Puzzle, origin: Origin, budget: Budget): string {
  const matrix = matrixOf(puzzle);
  const { text } = formulaOf(matrix, [], budget);
  return puzzleComments(puzzle, origin) + legend(puzzle, matrix) + text;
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
