import type { Grade } from "./ratings.js";

/** The orders in which a solving path may try its techniques. */
export const STRATEGIES = ["shortest", "whips-first", "easiest", "types"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** From the simplest. */
export const CHAIN_KINDS = [
  "xy-chain",
  "hxy-chain",
  "xyt-chain",
  "hxyt-chain",
  "xyz-chain",
  "hxyz-chain",
  "xyzt-chain",
  "hxyzt-chain",
  "nrc-chain",
  "nrct-chain",
  "nrcz-chain",
  "whip",
  "braid",
] as const;
export type ChainKind = (typeof CHAIN_KINDS)[number];

/** How much longer a chain counts if it has t-candidates, has z-candidates, or is 3D. */
export interface Penalty {
  readonly t?: number;
  readonly z?: number;
  readonly "3d"?: number;
}

/** A digit, from 1, in a cell such as `r1c6`. */
export interface CellDigit {
  cell: string;
  digit: number;
}

/** A term of a whip or braid, such as `column 2, digit 3`, `r5c2=3` and `r1c2=3`. */
export interface ChainTerm {
  variable: string;
  left: string;
  /** Absent in the last term. */
  right?: string;
}

/** One step of a solving path. */
export interface Step {
  /** Such as `hidden-pair` or `whip`. */
  technique: string;
  grade: Grade;
  /** The length of a chain. */
  length?: number;
  /** What the chain needs, in Berthier's terms. */
  chainKind?: ChainKind;
  /** How deeply a trial nests its assumptions. */
  depth?: number;
  /** The cells that make the pattern. */
  cells: string[];
  /** A placed digit also leaves every cell that sees it, which `eliminations` does not repeat. */
  placements: CellDigit[];
  eliminations: CellDigit[];
  /** Str8ts: digits now known to appear in a line. */
  sure?: { line: string; digit: number }[];
  /** Killer Sudoku: sets of digits that a cage cannot hold after all. */
  droppedSets?: { cage: string; digits: number[] }[];
  chain?: ChainTerm[];
  /** For a trial: the steps from its assumption to the contradiction. */
  refutation?: Step[];
  /** The whole step on one line. */
  text: string;
}

/** One view of the candidates, with a row for each house. */
export interface BoardTable {
  /** Such as `columns by row and digit`. */
  title: string;
  /** Such as `row 1`. */
  houses: string[];
  /** Digits or places, from 1: a list of those that are left, or the one that is settled. */
  entries: (number | number[])[][];
  /** The table with its headings, in lines. */
  text: string;
}

export interface Explanation {
  /**
   * Why the steps stop: the grid is full, the focus is decided, no allowed technique applies, only
   * a hint was wanted, or the budget ran out.
   */
  end?: "solved" | "focused" | "stuck" | "hint" | "undecided";
  steps?: Step[];
  /** The puzzle with the digits that the steps have placed, on one line. */
  reached?: string;
  /** With `board`: the candidates that the steps leave. */
  board?: BoardTable[];
}

/** One thought of a hint. */
export interface HintStep {
  technique: string;
  grade: Grade;
  /** In sentences, the last of which the next step may go on with. */
  text: string;
  /** The cells that the reasoning rests on, such as `r1c6`. */
  cells: string[];
  /** The cells that it concludes something about. */
  targets: string[];
}

/** A digit that a player can find next, and only the steps that it rests on. */
export interface Hint {
  cell: string;
  /** From 1, in any alphabet. */
  digit: number;
  /** The digit as the puzzle writes it. */
  symbol: string;
  /** That of its hardest step. */
  grade: Grade;
  /** The last one places the digit. */
  steps: HintStep[];
  /** The steps' sentences, joined. */
  text: string;
}
