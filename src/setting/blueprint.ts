import type { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import { checkWhole } from "../core/options.js";
import type { Random } from "../core/random.js";
import type { GridPuzzle } from "../logic/family.js";
import type { Orbit } from "./symmetry.js";

/** The least and the most. */
export type Bounds = readonly [number, number];

/**
 * A random puzzle with every digit given, and its givens in the order to take them out. One with no
 * orbits is finished: it has one solution, and just the givens that it is to have.
 */
export interface Filling {
  readonly puzzle: GridPuzzle;
  readonly orbits: readonly Orbit[];
}

/** How the work on one puzzle has gone so far. */
export interface Tries {
  /** This one included. */
  readonly rounds: number;
  /** How many came to no filling. */
  readonly failures: number;
  /** The filling of the try before, which missed the request. */
  readonly last?: Filling;
}

/** What the generator needs to know of one family of puzzles. */
export interface Blueprint {
  /** Data that is equal for options that mean the same, and only for those. */
  readonly identity: unknown;
  readonly cellCount: number;
  /** Undefined if this try came to nothing. */
  fill(random: Random, budget: Budget, tries: Tries): Filling | undefined;
  /** Why no puzzle has this many clues, where that is plain. */
  clueObstacle(clues: Bounds): string | undefined;
  /** The most nodes for the search that shows one given to be spare. */
  readonly maxNodes: number;
  /** Whether a puzzle is thrown away when such a search runs out, or merely keeps that given. */
  readonly mustBeMinimal: boolean;
  /** How many rounds of the generator one puzzle may take. */
  readonly maxRounds: number;
  /** How many of those may come to no filling, where that is far slower than a round that does. */
  readonly maxFailures?: number;
  /** What the tries found none of, if none came to a filling. */
  readonly sought?: string;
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
