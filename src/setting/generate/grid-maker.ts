import type { Budget } from "../../core/budget.js";
import type { Random } from "../../core/random.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Orbit } from "../symmetry.js";
import type { Bounds } from "./bounds.js";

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

/** Makes the full grids of one family of puzzles, and says how long to try. */
export interface GridMaker {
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
