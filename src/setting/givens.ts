// What setting needs of Sudoku and Str8ts alike.
import { type Footprint, placeName, squareFootprint } from "../families/grid.js";
import type { GridPuzzle } from "../families/index.js";
import { Str8ts } from "../families/str8ts/str8ts.js";
import { Sudoku } from "../families/sudoku/sudoku.js";

/** McGuire, Tugemann and Civario showed that 16 are too few. */
export const LEAST_CLASSIC_CLUES = 17;

export const NO_GIVENS = "exact cover has no givens";

/** The same rules with other givens. The array is shared, not copied. */
export function withGivens(puzzle: GridPuzzle, givens: Uint8Array): GridPuzzle {
  return puzzle.kind === "sudoku"
    ? new Sudoku(puzzle.rules, givens, puzzle.candidates)
    : new Str8ts(puzzle.size, givens, puzzle.black);
}

export function withGiven(puzzle: GridPuzzle, cell: number, digit: number): GridPuzzle {
  return withGivens(puzzle, puzzle.givens.with(cell, digit));
}

/** A copy in which taking out a given frees its cell. Among pencil marks, a lone mark is a given. */
export function withLooseGivens(puzzle: GridPuzzle): GridPuzzle {
  const givens = puzzle.givens.slice();
  if (puzzle.kind === "str8ts" || !puzzle.candidates) return withGivens(puzzle, givens);
  const anyDigit = (1 << puzzle.rules.size) - 1;
  const marks = puzzle.candidates.map((own, cell) => (givens[cell] === 0 ? own : anyDigit));
  return new Sudoku(puzzle.rules, givens, marks);
}

export function givenCells({ givens }: GridPuzzle): number[] {
  return [...givens.keys()].filter((cell) => givens[cell] !== 0);
}

export function isBlack(puzzle: GridPuzzle, cell: number): boolean {
  return puzzle.kind === "str8ts" && puzzle.black[cell] === 1;
}

export function clueCount({ givens }: GridPuzzle): number {
  let count = 0;
  for (let cell = 0; cell < givens.length; cell++) if (givens[cell] !== 0) count++;
  return count;
}

export function cellName(puzzle: GridPuzzle, cell: number): string {
  return puzzle.kind === "sudoku"
    ? puzzle.rules.board.cellName(cell)
    : placeName(cell, puzzle.size);
}

export function digitCount(puzzle: GridPuzzle): number {
  return puzzle.kind === "sudoku" ? puzzle.rules.size : puzzle.size;
}

export function digitName(puzzle: GridPuzzle, digit: number): string {
  return puzzle.kind === "sudoku" ? puzzle.rules.symbols[digit - 1] : String(digit);
}

export function footprintOf(puzzle: GridPuzzle): Footprint {
  return puzzle.kind === "sudoku" ? puzzle.rules.board : squareFootprint(puzzle.size);
}

export function isPlainClassic(puzzle: GridPuzzle): boolean {
  return puzzle.kind === "sudoku" && puzzle.rules.isClassic && !puzzle.candidates;
}
