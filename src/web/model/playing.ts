// A player's digits, which lie beside the puzzle and never change it.
import type { GridPuzzle } from "../../families/index.js";
import type { Solution } from "../../families/puzzle.js";
import { partOf } from "./read-as.js";

/** Why a player cannot write in a cell, if that is so. */
export function fixedAs(puzzle: GridPuzzle, cell: number): "black" | "a given" | undefined {
  if (puzzle.isBlack(cell)) return "black";
  return puzzle.givens[cell] === 0 ? undefined : "a given";
}

/** A digit for each cell, with 0 for any that the puzzle has no room for. */
export function fitted(puzzle: GridPuzzle, played: readonly number[]): number[] {
  return Array.from(puzzle.givens, (_, cell) =>
    !fixedAs(puzzle, cell) && played[cell] <= puzzle.size ? played[cell] : 0,
  );
}

/** The puzzle as far as the player has come, with their digits as givens. */
export function withPlayed(puzzle: GridPuzzle, played: readonly number[]): GridPuzzle {
  return puzzle.withGivens(puzzle.givens.map((given, cell) => given || (played[cell] ?? 0)));
}

export function wrongCells(played: readonly number[], solution: Solution): number[] {
  return played.flatMap((digit, cell) => (digit === 0 || digit === solution[cell] ? [] : [cell]));
}

export function clashingCells(puzzle: GridPuzzle): Set<number> {
  return new Set(partOf(puzzle).clashingCells?.(puzzle));
}
