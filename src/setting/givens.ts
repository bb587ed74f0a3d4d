import type { GridPuzzle } from "../families/index.js";

export function withGiven(puzzle: GridPuzzle, cell: number, digit: number): GridPuzzle {
  return puzzle.withGivens(puzzle.givens.with(cell, digit));
}

/** A copy in which taking out a given frees its cell. Among pencil marks, a lone mark is a given. */
export function withLooseGivens(puzzle: GridPuzzle): GridPuzzle {
  const { givens, candidates, size } = puzzle;
  const marks = candidates?.map((own, cell) => (givens[cell] === 0 ? own : (1 << size) - 1));
  return puzzle.withGivens(givens.slice(), marks);
}

export function givenCells({ givens }: GridPuzzle): number[] {
  return [...givens.keys()].filter((cell) => givens[cell] !== 0);
}

export function clueCount({ givens }: GridPuzzle): number {
  let count = 0;
  for (let cell = 0; cell < givens.length; cell++) if (givens[cell] !== 0) count++;
  return count;
}

/** A copy with just the givens in these cells. */
export function withOnlyGivens(puzzle: GridPuzzle, cells: readonly number[]): GridPuzzle {
  const loose = withLooseGivens(puzzle);
  for (const cell of givenCells(loose)) if (!cells.includes(cell)) loose.givens[cell] = 0;
  return loose;
}

/** Such as `r1c6=4`. */
export function withDigits(puzzle: GridPuzzle, cells: readonly number[]): string[] {
  return cells.map((cell) => `${puzzle.cellName(cell)}=${puzzle.symbols[puzzle.givens[cell] - 1]}`);
}

export function addedGivens(before: GridPuzzle, after: GridPuzzle): string[] {
  return withDigits(
    after,
    givenCells(after).filter((cell) => before.givens[cell] === 0),
  );
}
