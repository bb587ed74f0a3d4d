import type { Branch } from "../core/branch.js";
import type { CoverProblem } from "../core/problem.js";
import type { Random } from "../core/random.js";
import type { PuzzleFields, WrittenSolution } from "./fields.js";

/** For a grid, each cell's digit (0 in an empty black cell). For exact cover, sorted options. Each has one form. */
export type Solution = readonly number[];

/** A puzzle as exact cover. Each of the puzzle's solutions is exactly one cover. */
export interface Encoding {
  /** Puzzles under the same rules share this object, so an engine can keep it loaded. */
  readonly problem: CoverProblem;
  /** Options that the givens put in every cover. They may clash, which leaves no cover. */
  readonly taken: readonly number[];
  /** Options that pencil marks rule out. */
  readonly refused: readonly number[];
  /** Whether search gains from favouring the items that have often run empty. */
  readonly weighted: boolean;
  /** Turns the options of a cover, in any order and `taken` included, into a solution. */
  decode(options: ArrayLike<number>): Solution;
}

/** Branches over the encoding's options, in which each solution stands for `times` of the puzzle's. */
export interface Shortcut {
  readonly open: readonly Branch[];
  readonly times: number;
}

/** What a puzzle of any family provides. */
export interface PuzzleFamily {
  readonly kind: string;
  fields(): PuzzleFields;
  encode(): Encoding;
  /** Names the givens that break a rule outright, if some do. */
  clash(): string | undefined;
  /** Whether a solution obeys the rules and the givens, by the plain rule checker. */
  accepts(solution: Solution): boolean;
  /** Names the cell at which a solution that is not accepted goes wrong, for puzzles that have cells. */
  fault?(solution: Solution): string | undefined;
  write(solution: Solution): WrittenSolution;
  /** Names the cells in which two solutions differ, for puzzles that have cells. */
  differences?(first: Solution, second: Solution): string[];
  /** Lets a count search less, if the puzzle has symmetry. */
  shortcut?(): Shortcut | undefined;
  /** The same puzzle with one solution of each set that are images of each other. */
  distinct?(): PuzzleFamily;
  /** A written solution as a terminal shows it, for a puzzle that is no grid of digits. */
  lines?(written: string): string[];
}

/** A row of the table of families. */
export interface Family<P extends PuzzleFamily, Data extends Pick<P, "kind">> {
  /** For a sentence, such as `a Sudoku`. */
  readonly title: string;
  /** Whatever `structuredClone` keeps. It shares its arrays with the puzzle. */
  toData(puzzle: P): Data;
  fromData(data: Data): P;
  /** A random equivalent puzzle, which has as many solutions. */
  shuffle?(puzzle: P, random: Random): P;
}
