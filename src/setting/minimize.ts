// Spare givens: those without which the solution is still unique.
import type { Budget } from "../core/budget.js";
import type { Random } from "../core/random.js";
import type { GridPuzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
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

/** The cells whose given could go, each taken alone. The puzzle must have just this solution. */
export function spareCells(puzzle: GridPuzzle, solution: Solution, budget: Budget): number[] {
  const draft = draftOf(puzzle, solution, budget);
  return givenCells(puzzle).filter((cell) => {
    draft.dig([[cell]]);
    const isSpare = !draft.has([cell]);
    draft.add([cell]);
    return isSpare;
  });
}
