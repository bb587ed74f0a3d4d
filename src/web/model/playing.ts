// A player's digits, which lie beside the puzzle and never change it.
import type { Group } from "../../families/grid.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Solution } from "../../families/puzzle.js";
import { compartmentsOf, linesOf } from "../../families/str8ts/model.js";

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

/** The cells whose digits break a rule outright, which takes no solution to see. */
export function clashingCells(puzzle: GridPuzzle): Set<number> {
  const digits = puzzle.givens;
  const clashing = (
    groups: readonly Pick<Group, "cells">[],
    clash: (first: number, second: number, length: number) => boolean,
  ): number[] =>
    groups.flatMap(({ cells }) => {
      const filled = cells.filter((cell) => digits[cell] !== 0);
      return filled.filter((cell) =>
        filled.some((other) => other !== cell && clash(digits[cell], digits[other], cells.length)),
      );
    });
  if (puzzle.kind === "str8ts") {
    return new Set([
      ...clashing(linesOf(puzzle.size), (a, b) => a === b),
      ...clashing(compartmentsOf(puzzle), (a, b, length) => Math.abs(a - b) >= length),
    ]);
  }
  const { houses, cages, constraints } = puzzle.rules;
  const broken = constraints.filter(({ type, cells, clue }) => {
    const held = cells.map((cell) => digits[cell]);
    return !held.includes(0) && !type.holds(held, clue);
  });
  return new Set([
    ...clashing([...houses, ...cages], (a, b) => a === b),
    ...broken.flatMap(({ cells }) => cells),
  ]);
}
