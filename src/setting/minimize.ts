// Givens that are spare, those to add to a puzzle with several solutions, and those to blame in one
// with none. A given is spare if the solution is still unique without it.
import type { Budget } from "../core/budget.js";
import type { Random } from "../core/random.js";
import { spareInClassic } from "../engines/single.js";
import { differingCells } from "../families/grid.js";
import type { GridPuzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { isPlainClassic } from "../families/sudoku/sudoku.js";
import { findSolutions } from "../search/find.js";
import { Draft } from "./draft.js";
import { givenCells, withLooseGivens } from "./givens.js";
import { hasSymmetry, type Orbit, orbitsOf, type Symmetry } from "./symmetry.js";

function draftOf(puzzle: GridPuzzle, solution: Solution, budget: Budget): Draft {
  return new Draft(withLooseGivens(puzzle), Uint8Array.from(solution), budget);
}

/** The orbits that hold a given. A black cell with no digit is neither given nor blank. */
function givenOrbits(puzzle: GridPuzzle, symmetry: Symmetry): Orbit[] {
  const { givens } = puzzle;
  if (symmetry === "none") return givenCells(puzzle).map((cell) => [cell]);
  return orbitsOf(symmetry, puzzle.footprint)
    .map((orbit) => orbit.filter((cell) => givens[cell] !== 0 || !puzzle.isBlack(cell)))
    .filter((orbit) => orbit.some((cell) => givens[cell] !== 0));
}

/** Where the givens break a symmetry, if they do. */
export function asymmetry(puzzle: GridPuzzle, symmetry: Symmetry): string | undefined {
  if (symmetry === "none") return undefined;
  if (!hasSymmetry(symmetry, puzzle.footprint)) return `the board lacks the symmetry ${symmetry}`;
  const isBlank = (cell: number): boolean => puzzle.givens[cell] === 0;
  const broken = givenOrbits(puzzle, symmetry).find((orbit) => orbit.some(isBlank));
  if (!broken) return undefined;
  const ends = [broken.find((cell) => !isBlank(cell))!, broken.find(isBlank)!];
  const [given, blank] = ends.map((cell) => puzzle.cellName(cell));
  return `the givens lack the symmetry ${symmetry}: ${given} is given, but ${blank} is blank`;
}

/**
 * Removes givens until no orbit is spare: in reading order or at random, and those in black cells
 * last. The puzzle must have just this solution, and its givens that symmetry.
 */
export function minimizePuzzle(
  puzzle: GridPuzzle,
  solution: Solution,
  symmetry: Symmetry,
  random: Random | undefined,
  budget: Budget,
): GridPuzzle {
  const draft = draftOf(puzzle, solution, budget);
  const orbits = givenOrbits(puzzle, symmetry);
  const rank = ([cell]: Orbit): number => Number(puzzle.isBlack(cell));
  const ordered = (random?.shuffled(orbits) ?? orbits).sort((a, b) => rank(a) - rank(b));
  draft.dig(ordered);
  return draft.puzzle;
}

/** The puzzle must have just this solution. */
export function isMinimal(puzzle: GridPuzzle, solution: Solution, budget: Budget): boolean {
  const draft = draftOf(puzzle, solution, budget);
  const { clues } = draft;
  draft.dig(givenOrbits(puzzle, "none"), clues - 1);
  return draft.clues === clues;
}

/** The cells whose given could go, each taken alone. The puzzle must be unique. */
export function spareCells(puzzle: GridPuzzle, budget: Budget): number[] {
  if (isPlainClassic(puzzle)) return spareInClassic(puzzle.givens, budget);
  const draft = draftOf(puzzle, findSolutions(puzzle, 1, budget)[0], budget);
  return givenCells(puzzle).filter((cell) => {
    draft.dig([[cell]]);
    const isSpare = !draft.has([cell]);
    draft.add([cell]);
    return isSpare;
  });
}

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
