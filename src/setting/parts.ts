// What a family provides to `generate` and to `canon`.
import type { Budget } from "../core/budget.js";
import type { OptionTable } from "../core/options.js";
import type { Random } from "../core/random.js";
import type { Grade } from "../core/ratings.js";
import type { GridPuzzle, Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { Bounds, MakingOptions } from "./generate/options.js";
import type { Orbit, Symmetry } from "./symmetry.js";

/**
 * A random puzzle with every digit given, and its givens in the order to take them out. One with no
 * orbits is finished: it has one solution, and just the givens that it is to have.
 */
export interface Filling {
  readonly puzzle: GridPuzzle;
  readonly orbits: readonly Orbit[];
  /** Set if the puzzle is known to be unique without them all. */
  readonly areSpare?: boolean;
}

/** How the work on one puzzle has gone so far. */
interface Tries {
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
  /** The user's puzzle, if every filling is one of its solutions. */
  readonly draft?: GridPuzzle;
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
  /** Those of the wanted grades that its puzzles can have, if not all. */
  readonly grades?: readonly Grade[];
  /** Set if all its puzzles have the same number of clues. */
  readonly fixesClues?: boolean;
  /** Set if minimal puzzles of every grade are common, so another is quicker than easing one. */
  readonly hasEveryGrade?: boolean;
  /** False for a puzzle that a quick test shows unlikely to have a wanted grade. */
  isWorthGrading?(puzzle: GridPuzzle): boolean;
}

/** What a family says of one draft. */
export interface DraftTerms {
  /** That of the givens. */
  readonly symmetry: Symmetry;
  readonly leastClues: number;
  readonly maxRounds: number;
  /** Those of the grades that its rules allow, if not all. @throws UsageError if that leaves none. */
  possible?(grades: readonly Grade[]): readonly Grade[];
  /** A random solution. It is found quickly, and so may be the known one again. */
  another(known: Solution, random: Random, budget: Budget): Solution;
}

/** A family's `setting` part. */
export interface SettingPart<Options = MakingOptions> {
  /** The options that only this family takes. */
  readonly options: OptionTable;
  /** What the option `pattern` means to it. */
  readonly pattern: string;
  /** @throws UsageError or PuzzleError if an option is wrong, or the request plainly cannot be met. */
  maker(options: Options, clues?: Bounds, grades?: readonly Grade[]): GridMaker;
  /** @throws UsageError or PuzzleError if an option contradicts the draft. */
  draftTerms(draft: GridPuzzle, options: Options): DraftTerms;
  ruleOptionsOf?(puzzle: Puzzle): Options;
}

/** A family's `canon` part. It stands apart from `setting`, so that `canon` loads no generator. */
export interface CanonPart {
  /** The puzzles that it takes, in words. */
  readonly scope: string;
  takes(puzzle: Puzzle): boolean;
  /**
   * The one line that all puzzles equivalent to this one share: the least, or else the least of
   * those that make its solution least.
   */
  line(puzzle: GridPuzzle, solution?: Solution): string;
}
