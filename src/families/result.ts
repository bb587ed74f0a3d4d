import type { Hint } from "../core/hint.js";
import type { Ratings } from "../core/ratings.js";
import type { EngineName, Verdict } from "../core/result.js";
import type { Explanation } from "../core/step.js";
import type { PuzzleFields, WrittenSolution } from "./fields.js";

/** An estimated count with its 95% confidence interval, as decimal strings. */
export interface Estimate {
  value: string;
  low: string;
  high: string;
  probes: number;
}

/** What `check` says of the givens when it is asked to. */
export interface Advice {
  /** Whether a unique puzzle needs every given. */
  minimal?: boolean;
  /** The cells whose given could go, each taken alone, such as `r1c6`. */
  spare?: string[];
  /** Givens that leave an ambiguous puzzle one solution, such as `r1c6=4`. It needs them all. */
  add?: string[];
  /** The puzzle with those added. */
  repaired?: string;
  /** Givens that have no solution together, but do without any one of them. */
  conflict?: string[];
}

/** By cell and then digit, how many solutions have it there. Digits that none has are left out. */
export type CellCounts<Count = bigint> = Record<string, Record<string, Count>>;

/** The answer for one puzzle. A field is absent where it does not apply. */
export interface Result<S = WrittenSolution> extends PuzzleFields, Ratings, Explanation, Advice {
  file?: string;
  /** The puzzle that was read, where `puzzle` is a new one made from it. */
  from?: string;
  /** Where the record starts, from 1. */
  line?: number;
  /** Absent when the search stopped on request after one solution. */
  verdict?: Verdict;
  count?: bigint;
  /** False when `count` is only a lower bound. */
  exact?: boolean;
  estimate?: Estimate;
  /** These are lower bounds too when `exact` is false. */
  byCell?: CellCounts;
  solutions?: S[];
  /** Absent if the puzzle is not unique, or is full. */
  hint?: Hint;
  /** With `cheapest`: the total cost of the solution. */
  cost?: number;
  /** With `items`: for each solution, the items of each of its options. A colour follows a `:`. */
  items?: string[][][];
  /** The cells in which two solutions differ, such as `r1c6`. */
  differs?: string[];
  /** With `stats`: the engine that answered, and the nodes that it took. */
  engine?: EngineName;
  nodes?: number;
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

const decimal = (_: string, value: unknown): unknown =>
  typeof value === "bigint" ? String(value) : value;

/** The same with its counts as decimal strings, since JSON's readers round large numbers. */
export function withDecimals<R extends { count?: unknown; byCell?: unknown }>(result: R): R {
  const { count, byCell } = result;
  const written = typeof count === "bigint" ? { ...result, count: String(count) } : result;
  return byCell ? { ...written, byCell: JSON.parse(JSON.stringify(byCell, decimal)) } : written;
}
