// A puzzle as files and results write it.
import type { Variants } from "./sudoku/variants.js";

/** One rule of a Sudoku, such as a thermometer. Digits are numbers from 1, in any alphabet. */
export type Constraint = {
  /** In order, such as `r1c6`. */
  cells: string[];
} & (
  | { type: "thermo" | "renban" | "palindrome" | "between" | "region-sum" }
  | { type: "white-dot" | "black-dot" | "equal" | "counting-circles" }
  | { type: "double-arrow" | "slow-thermo" | "zipper" | "entropic" | "same-difference" | "nabner" }
  | { type: "arrow"; pill?: number }
  | { type: "sum" | "sandwich" | "x-sum" | "sum-line"; sum: number }
  | { type: "cage"; sum?: number }
  | { type: "whisper" | "lockout"; gap?: number }
  | { type: "modular"; modulus?: number }
  | { type: "index"; digit: number; at?: number }
  | { type: "skyscraper"; seen: number }
  | { type: "quad" | "digits"; digits: number[] }
  | { type: "table"; tuples: number[][] }
);

/** A constraint before it is checked. */
export interface ConstraintFields {
  type: string;
  cells: string[];
  sum?: number;
  gap?: number;
  seen?: number;
  pill?: number;
  modulus?: number;
  digit?: number;
  at?: number;
  digits?: number[];
  tuples?: number[][];
}

/** Cells in which no digit repeats. */
export interface Cage {
  sum?: number;
  cells: string[];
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
export interface PuzzleFields<Kind extends string = string> {
  kind?: Kind;
  /** On one line, with `.` for blanks. Absent for exact cover. */
  puzzle?: string;
  /** Names such as `x`, `samurai` and `anti-knight`, joined by commas. */
  variant?: Variants;
  /** Rows by columns, such as `3x2`. */
  box?: string;
  /** The top left cell of each grid, where there are several. */
  grids?: string[];
  regions?: string;
  houses?: string[][];
  cages?: Cage[];
  constraints?: Constraint[];
  symbols?: string;
}

/** A grid on one line, or for exact cover a list of option numbers from 1. */
export type WrittenSolution = string | number[];
