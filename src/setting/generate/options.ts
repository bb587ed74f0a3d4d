// The options of `generate`. Some, such as `clues`, take a number or a range.
import type { BudgetOptions } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import { checkWhole } from "../../core/options.js";
import type { Grade } from "../../core/ratings.js";
import type { PuzzleFields } from "../../families/fields.js";
import type { Symmetry } from "../symmetry.js";

/** A Sudoku also takes the rules that a result has, such as `box`, `cages` and `constraints`. */
export interface GenerateOptions
  extends BudgetOptions, Readonly<Omit<PuzzleFields, "kind" | "puzzle">> {
  /** `sudoku` by default, unless an option for Str8ts is given. */
  readonly kind?: "sudoku" | "str8ts";
  /** The same seed and options give the same puzzles. By default it is random. */
  readonly seed?: number;
  /** How many digits: 4 to 25 for Sudoku, and 4 to 9 for Str8ts. 9 by default. */
  readonly size?: number;
  /** Of a Sudoku's givens and new cages (none by default), or of a Str8ts' black cells (rotate180). */
  readonly symmetry?: Symmetry;
  /** The grade, or those that will do. */
  readonly grade?: Grade | readonly Grade[];
  /** How many givens: a number, or the least and the most. */
  readonly clues?: number | Bounds;
  /**
   * Sudoku: names such as `x`, `samurai` and `anti-knight`, joined by commas. With `killer` the
   * cages are made too, and with `jigsaw` the regions.
   */
  readonly variant?: string;
  /** Str8ts: how many black cells: a number, or the least and the most. */
  readonly black?: number | Bounds;
  /** Row by row, as `#` among `.`: a Str8ts' black cells, or with the kind `sudoku` the givens. */
  readonly pattern?: string;
  /** Str8ts: false rules out compartments of one cell. */
  readonly loneCells?: boolean;
}

/** The least and the most. */
export type Bounds = readonly [number, number];

export function boundsOf(name: string, value: number | Bounds | undefined): Bounds | undefined {
  if (value === undefined) return undefined;
  const bounds = Array.isArray(value) ? value : [value, value];
  for (const bound of bounds) checkWhole(name, bound ?? null, 0);
  if (bounds.length === 2 && bounds[0] <= bounds[1]) return [bounds[0], bounds[1]];
  throw new UsageError(`${name} must be a number, or the least and then the most`);
}

export function isWithin(value: number, [least, most]: Bounds): boolean {
  return value >= least && value <= most;
}

export function describeBounds([least, most]: Bounds): string {
  return least === most ? `${least}` : `${least} to ${most}`;
}
