// What to add to a puzzle with several solutions, and what to blame in one with none.
import type { Budget } from "../core/budget.js";
import { differingCells } from "../families/grid.js";
import type { GridPuzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { findSolutions } from "../search/find.js";
import { Draft } from "./draft.js";
import { givenCells, withLooseGivens } from "./givens.js";

/**
 * The puzzle with further givens that leave one solution, none of which could be left out. That
 * solution is `wanted`, which must be one of the puzzle's, or else the first that is found.
 */
export function madeUnique(
  puzzle: GridPuzzle,
  wanted: Solution | undefined,
  budget: Budget,
): GridPuzzle {
  const solution = wanted ?? findSolutions(puzzle, 1, budget)[0];
  const grown = puzzle.withGivens(puzzle.givens.slice());
  const added: number[] = [];
  for (;;) {
    const cells = findSolutions(grown, 2, budget).flatMap((other) =>
      differingCells(solution, other),
    );
    if (cells.length === 0) break;
    // The middle one spreads the new givens over the grid, which takes fewer than a full corner.
    const cell = cells[cells.length >> 1];
    grown.givens[cell] = solution[cell];
    added.push(cell);
  }
  const draft = new Draft(grown, Uint8Array.from(solution), budget);
  draft.dig(added.map((cell) => [cell]));
  return draft.puzzle;
}

/**
 * Givens that have no solution together, but do once any one of them is left out. There are none
 * if the rules allow no solution by themselves. The puzzle must have no solution.
 */
export function conflictingCells(puzzle: GridPuzzle, budget: Budget): number[] {
  const rest = withLooseGivens(puzzle);
  const dropWhile = (isStillWrong: () => boolean): void => {
    for (const cell of givenCells(rest)) {
      rest.givens[cell] = 0;
      if (!isStillWrong()) rest.givens[cell] = puzzle.givens[cell];
    }
  };
  // A plain clash is the clearest conflict, and needs no search.
  if (puzzle.clash()) dropWhile(() => rest.clash() !== undefined);
  dropWhile(() => findSolutions(rest, 1, budget).length === 0);
  return givenCells(rest);
}
