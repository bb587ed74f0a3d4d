import type { Hint } from "./hint.js";
import type { Ratings } from "./ratings.js";
import type { Explanation } from "./step.js";

export const VERDICTS = ["unique", "multiple", "none", "undecided", "invalid"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const ENGINE_NAMES = [
  "dlx",
  "bitset",
  "lanes",
  "str8ts",
  "bands",
  "sweep",
  "learn",
] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

export type Kind = "sudoku" | "str8ts" | "cover";

/** One rule of a Sudoku, such as a thermometer. Digits are numbers from 1, in any alphabet. */
export interface ConstraintFields {
  type: string;
  /** In order, such as `r1c6`. */
  cells: string[];
  sum?: number;
  gap?: number;
  seen?: number;
  digits?: number[];
  tuples?: number[][];
}

/** The fields that give a Sudoku's rules, in the order in which results write them. */
export const RULE_FIELDS = [
  "variant",
  "box",
  "grids",
  "regions",
  "houses",
  "cages",
  "constraints",
  "symbols",
] as const;

/** Those of them that are given, or nothing if none is. */
export function rulesIn<T extends Partial<Record<(typeof RULE_FIELDS)[number], unknown>>>(
  fields: T,
): Pick<T, (typeof RULE_FIELDS)[number]> | undefined {
  const { variant, box, grids, regions, houses, cages, constraints, symbols } = fields;
  if (
    (variant ?? box ?? grids ?? regions ?? houses ?? cages ?? constraints ?? symbols) === undefined
  )
    return undefined;
  return { variant, box, grids, regions, houses, cages, constraints, symbols };
}

/** A puzzle as results write it. The rules appear only where they are not the default. */
export interface PuzzleFields {
  kind?: Kind;
  /** On one line, with `.` for blanks. Absent for exact cover. */
  puzzle?: string;
  /** Names such as `x`, `samurai` and `anti-knight`, joined by commas. */
  variant?: string;
  /** Rows by columns, such as `3x2`. */
  box?: string;
  /** The top left cell of each grid, where there are several. */
  grids?: string[];
  regions?: string;
  houses?: string[][];
  cages?: { sum?: number; cells: string[] }[];
  constraints?: ConstraintFields[];
  symbols?: string;
}

/** An estimated count with its 95% confidence interval, as decimal strings. */
export interface Estimate {
  value: string;
  low: string;
  high: string;
  probes: number;
}

/** A grid on one line, or for exact cover a list of option numbers from 1. */
export type WrittenSolution = string | number[];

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
