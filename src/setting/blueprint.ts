import type { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import { checkWhole } from "../core/options.js";
import type { Random } from "../core/random.js";
import type { GridPuzzle } from "../logic/family.js";
import type { Orbit } from "./symmetry.js";

/** The least and the most. */
export type Bounds = readonly [number, number];

/** A random puzzle with every digit given, and its givens in the order to take them out. */
export interface Filling {
  readonly full: GridPuzzle;
  readonly orbits: readonly Orbit[];
}

/** What the generator needs to know of one family of puzzles. */
export interface Blueprint {
  /** Undefined if this try came to nothing. `failures` counts the tries that did so before. */
  fill(random: Random, budget: Budget, failures: number): Filling | undefined;
  /** Why no puzzle has this many clues, where that is plain. */
  clueObstacle(clues: Bounds): string | undefined;
  /** The most nodes for the search that shows one given to be spare. */
  readonly maxNodes: number;
  /** Whether a puzzle is thrown away when such a search runs out, or merely keeps that given. */
  readonly mustBeMinimal: boolean;
  /** How many rounds of the generator one puzzle may take. */
  readonly maxRounds: number;
}

export function boundsOf(name: string, value: number | Bounds | undefined): Bounds | undefined {
  if (value === undefined) return undefined;
  const bounds = Array.isArray(value) ? value : [value, value];
  for (const bound of bounds) checkWhole(name, bound ?? null, 0);
  if (bounds.length === 2 && bounds[0] <= bounds[1]) return [bounds[0], bounds[1]];
  throw new UsageError(`${name} must be a number, or the least and then the most`);
}

export function isWithin(value: number, [least, most]: Bounds): boolean {
  return value >= least && value <= most;
}

export function describeBounds([least, most]: Bounds): string {
  return least === most ? `${least}` : `${least} to ${most}`;
}
