import type { EngineName, Verdict } from "../core/result.js";
import type { Hint } from "../core/step.js";
import type { PuzzleFields, WrittenSolution } from "./fields.js";
import type { Kind } from "./index.js";

/** What any command may say of one record. A field is absent where it does not apply. */
export interface Outcome extends PuzzleFields<Kind> {
  file?: string;
  /** Where the record starts, from 1. */
  line?: number;
  /** Absent when the search stopped on request after one solution. */
  verdict?: Verdict;
  /** Whether the solution that the input gave obeys the rules and the givens. */
  label?: "right" | "wrong";
  /** Where a wrong label goes wrong. */
  labelReason?: string;
  note?: string;
  /** The cause of `none`, `undecided` or `invalid`. */
  reason?: string;
  /** What the reader warned of for this record. */
  warnings?: string[];
  /** The warning that left the verdict `undecided`. It stays with the puzzle when this is read back. */
  doubt?: string;
}

export interface Counted extends Outcome {
  count?: bigint;
  /** False when `count` is only a lower bound. */
  exact?: boolean;
  /** With `stats`: the engine that answered, and the nodes that it took. */
  engine?: EngineName;
  nodes?: number;
}

export interface Solved<S = WrittenSolution> extends Counted {
  solutions?: S[];
  /** The cells in which two solutions differ, such as `r1c6`. */
  differs?: string[];
  /** With `cheapest`: the total cost of the solution. */
  cost?: number;
  /** With `items`: for each solution, the items of each of its options. A colour follows a `:`. */
  items?: string[][][];
}

export interface Made extends Outcome {
  /** The puzzle that was read, where `puzzle` is a new one made from it. */
  from?: string;
}

/** By cell and then digit, how many solutions have it there. Digits that none has are left out. */
export type CellCounts<Count = bigint> = Record<string, Record<string, Count>>;

/** The fields that the writers know by name. A command's answer may have others. */
export interface Result extends Solved, Made {
  byCell?: CellCounts;
  hint?: Hint;
  givens?: number;
}

/** Whether a budget or a signal ended the search before it had its answer. */
export function isCutShort({ verdict, reason }: Outcome): boolean {
  return reason !== undefined && verdict !== "none" && verdict !== "invalid";
}

const decimal = (_: string, value: unknown): unknown =>
  typeof value === "bigint" ? String(value) : value;

/** The same with its counts as decimal strings, since JSON's readers round large numbers. */
export function withDecimals<R extends { count?: unknown; byCell?: unknown }>(result: R): R {
  const { count, byCell } = result;
  const written = typeof count === "bigint" ? { ...result, count: String(count) } : result;
  return byCell ? { ...written, byCell: JSON.parse(JSON.stringify(byCell, decimal)) } : written;
}
