import { range } from "../core/range.js";
import { minlex } from "../engines/minlex.js";
import type { GridPuzzle, Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { Str8ts } from "../families/str8ts/str8ts.js";
import { STR8TS_FORMS, str8tsForm } from "../families/str8ts/symmetry.js";
import { isPlainClassic } from "../families/sudoku/sudoku.js";

const DOT = 0x2e;
const ZERO = 0x30;

/** Always in the digits 1 to 9, so that the same puzzle in another alphabet matches. */
function classicLine(givens: Uint8Array, solution?: Solution): string {
  const codes: number[] = [];
  for (const digit of minlex(givens, solution && Uint8Array.from(solution)))
    codes.push(digit === 0 ? DOT : ZERO + digit);
  return String.fromCharCode(...codes);
}

function linesOf(puzzle: Str8ts): string[] {
  const forms = range(STR8TS_FORMS).map((form) => str8tsForm(puzzle, form));
  return forms.map((form) => form.write(form.givens));
}

function str8tsLine(puzzle: Str8ts, solution?: Solution): string {
  const lines = linesOf(puzzle);
  if (!solution) return lines.sort()[0];
  // Black digits are givens, in which puzzles of one grid may differ.
  const { size, black } = puzzle;
  const whites = Uint8Array.from(solution, (digit, cell) => (black[cell] ? 0 : digit));
  const grids = linesOf(new Str8ts(size, whites, black));
  const [least] = grids.toSorted();
  return lines.filter((_, form) => grids[form] === least).sort()[0];
}

export function hasCanonicalForm(puzzle: Puzzle): puzzle is GridPuzzle {
  return puzzle.kind === "str8ts" || (puzzle.kind === "sudoku" && isPlainClassic(puzzle));
}

/**
 * The one line that all puzzles equivalent to this one share: the least, or else the least of those
 * that make its solution least.
 */
export function canonicalLine(puzzle: GridPuzzle, solution?: Solution): string {
  return puzzle.kind === "str8ts"
    ? str8tsLine(puzzle, solution)
    : classicLine(puzzle.givens, solution);
}
