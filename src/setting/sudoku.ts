// Random full grids under any Sudoku rules.
import type { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import type { Random } from "../core/random.js";
import { range } from "../core/range.js";
import { classicGridNear } from "../engine/single.js";
import type { Rules } from "../puzzles/sudoku/rules.js";
import { Sudoku } from "../puzzles/sudoku/sudoku.js";
import { trySolutions } from "../search/find.js";
import { type Blueprint, type Bounds, isWithin } from "./blueprint.js";
import { type Orbit, orbitsOf, orbitTotals, type Symmetry } from "./symmetry.js";

/** McGuire, Tugemann and Civario showed that 16 are too few. */
const LEAST_CLASSIC_CLUES = 17;
/** An unlucky order of options is cheaper to leave than to search out. */
const FILL_NODES_PER_CELL = 40;
const DIGITS = range(9);

function classicGrid(random: Random): Uint8Array {
  const wishes = new Uint8Array(81);
  for (let cell = 0; cell < 81; cell++) wishes[cell] = 1 + random.below(9);
  const grid = classicGridNear(wishes);
  // A wish that fails falls to the next digit up, which the new names hide.
  const names = random.shuffled(DIGITS);
  for (let cell = 0; cell < 81; cell++) grid[cell] = 1 + names[grid[cell] - 1];
  return grid;
}

function anyGrid(
  rules: Rules,
  random: Random,
  budget: Budget,
  failures: number,
): Uint8Array | undefined {
  // Constraints may leave only a few grids, and then no order is lucky.
  const effort = rules.constraints.length > 0 ? 4 ** failures : failures + 1;
  const mostNodes = FILL_NODES_PER_CELL * rules.board.cellCount * effort;
  const empty = new Sudoku(rules, new Uint8Array(rules.board.cellCount));
  const grids = trySolutions(empty, 1, budget, mostNodes, random.next());
  if (grids?.length === 0) throw new UsageError("no grid obeys these rules");
  return grids && Uint8Array.from(grids[0]);
}

function clueObstacle(rules: Rules, orbits: readonly Orbit[], clues: Bounds): string | undefined {
  // With two digits missing from the givens, those two could trade places.
  const least = rules.isClassic
    ? LEAST_CLASSIC_CLUES
    : rules.treatsDigitsAlike
      ? rules.size - 1
      : 0;
  if (clues[1] < least) return `it takes at least ${least} to leave one solution`;
  if (clues[0] > rules.board.cellCount) return `there are only ${rules.board.cellCount} cells`;
  const fits = orbitTotals(orbits).some((total) => total >= least && isWithin(total, clues));
  return fits ? undefined : "the symmetry does not allow it";
}

export function sudokuBlueprint(rules: Rules, symmetry: Symmetry): Blueprint {
  const { cellCount } = rules.board;
  const orbits = orbitsOf(symmetry, rules.board);
  const isSmall = cellCount <= 81;
  return {
    fill(random, budget, failures) {
      const grid = rules.isClassic ? classicGrid(random) : anyGrid(rules, random, budget, failures);
      return grid && { full: new Sudoku(rules, grid), orbits: random.shuffled(orbits) };
    },
    clueObstacle: (clues) => clueObstacle(rules, orbits, clues),
    maxNodes: isSmall ? 1_000_000 : 10_000,
    mustBeMinimal: isSmall,
    maxRounds: rules.isClassic ? 50_000 : Math.ceil(300_000 / cellCount),
  };
}
