import type { Kind } from "../core/result.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";

/** Settles what detection cannot. */
export interface ReadOptions {
  readonly kind?: "auto" | Kind;
  readonly from?: "lines" | "grid" | "csv" | "json" | "xlsx";
  /** A column's name, or its number from 1. */
  readonly column?: string | number;
  readonly solutionColumn?: string | number;
  /** A sheet's name, or its number from 1. */
  readonly sheet?: string | number;
  /** One or more of `x`, `windoku`, `disjoint`, `latin` and `samurai`, joined by commas. */
  readonly variant?: string;
  /** Rows by columns, such as `3x2`. */
  readonly box?: string;
  /** The alphabet, in the order of the digits. */
  readonly symbols?: string;
}

/** All that was settled about an input, as JSON data. */
export interface Layout {
  readonly form: string;
  /**
   * Set when each line is a record of its own, classic 9×9 in the digits 1-9, and begins with the
   * puzzle: followed by any note, or by one separator and a solution. The bulk path reads those.
   */
  readonly plain?: { readonly labelSeparator?: string };
}

/**
 * Whole records, with lines that end in LF or CRLF. A line that is not valid UTF-8 is Windows-1252.
 * It can be read on any thread. Its bytes may be part of a larger buffer.
 */
export interface Shard {
  readonly layout: Layout;
  readonly bytes: Uint8Array;
  /** The number of its first line, from 1. */
  readonly line: number;
  /** How many bytes the input's earlier shards hold. */
  readonly offset: number;
}

/**
 * A shard's entries tile its bytes. Cutting the shard at any entry's `start`, and giving the rest
 * that entry's `line`, leaves the entries on both sides as they were.
 */
export interface Span {
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

export interface PuzzleRecord {
  readonly type: "puzzle";
  readonly puzzle: Puzzle;
  readonly note?: string;
  /** The solution that the input gave. One that cannot be read is empty, and so wrong. */
  readonly label?: Solution;
  /** Each names its line. */
  readonly warnings?: readonly string[];
}

export interface InvalidRecord {
  readonly type: "invalid";
  /** The place, the cause and the cure. It begins with the line, where there is one. */
  readonly reason: string;
  /** What stood where the puzzle should. */
  readonly text?: string;
  readonly note?: string;
}

export interface Filler {
  /** `header` is what `--format input` must keep. `blank` is not counted as skipped. */
  readonly type: "header" | "blank" | "skipped" | "commented-out";
}

export type LineCounter = (bytes: Uint8Array) => number;
export type InputRecord = PuzzleRecord | InvalidRecord;
export type Entry = Span & (InputRecord | Filler);
export type ShardReader = (shard: Shard) => Iterable<Entry>;
