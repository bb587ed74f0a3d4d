import type { Grade } from "./ratings.js";

/** One thought of a hint. */
export interface HintStep {
  technique: string;
  grade: Grade;
  /** In whole sentences. */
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
