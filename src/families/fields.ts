// A puzzle as files and results write it.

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
export interface PuzzleFields<Kind extends string = string> {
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

/** A grid on one line, or for exact cover a list of option numbers from 1. */
export type WrittenSolution = string | number[];
