// What `generate` is asked for, checked.
import type { BudgetOptions } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import { streamNamed } from "../../core/random.js";
import { type Grade, GRADES } from "../../core/ratings.js";
import { type ConstraintFields, type PuzzleFields, RULE_FIELDS } from "../../families/fields.js";
import type { Symmetry } from "../symmetry.js";
import { type Bounds, boundsOf, describeBounds } from "./bounds.js";
import type { GridMaker } from "./grid-maker.js";
import { str8tsMaker } from "./str8ts.js";
import { sudokuRequestOf } from "./sudoku-request.js";
import { SudokuMaker } from "./sudoku.js";

export interface GenerateOptions extends BudgetOptions {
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
  /** Sudoku: rows by columns, such as `3x2`. */
  readonly box?: string;
  /** Sudoku: the alphabet. */
  readonly symbols?: string;
  /** Sudoku: a jigsaw's regions, as one character for each cell. */
  readonly regions?: string;
  /** Sudoku: further houses, each a list of cells such as `r1c1`. */
  readonly houses?: string[][];
  /** Sudoku: the top left cell of each grid. */
  readonly grids?: string[];
  /** Sudoku: cages, as a result has them. */
  readonly cages?: PuzzleFields["cages"];
  /** Sudoku: thermometers, arrows and other rules, as a result has them. */
  readonly constraints?: ConstraintFields[];
  /** Str8ts: how many black cells: a number, or the least and the most. */
  readonly black?: number | Bounds;
  /** Row by row, as `#` among `.`: a Str8ts' black cells, or with the kind `sudoku` the givens. */
  readonly pattern?: string;
  /** Str8ts: false rules out compartments of one cell. */
  readonly loneCells?: boolean;
}

export interface GenerateRequest {
  readonly kind: "sudoku" | "str8ts";
  readonly maker: GridMaker;
  readonly clues: Bounds;
  readonly grades?: readonly Grade[];
  /** Of random numbers. Each request has its own, so that one seed gives them unrelated puzzles. */
  readonly stream: number;
}

const OWN = {
  sudoku: RULE_FIELDS,
  str8ts: ["black", "loneCells"],
} as const;

function kindOf(options: GenerateOptions): "sudoku" | "str8ts" {
  const used = (kind: keyof typeof OWN): string | undefined =>
    OWN[kind].find((name) => options[name] !== undefined);
  if (options.pattern !== undefined && !(options.kind ?? used("sudoku") ?? used("str8ts")))
    throw new UsageError(
      "a pattern is the givens of a Sudoku or the black cells of a Str8ts; give the kind, sudoku or str8ts",
    );
  const kind = options.kind ?? (used("str8ts") ? "str8ts" : "sudoku");
  const stray = used(kind === "sudoku" ? "str8ts" : "sudoku");
  if (stray) throw new UsageError(`${stray} does not go with the kind ${kind}`);
  return kind;
}

function gradesOf({ grade }: GenerateOptions): Grade[] | undefined {
  if (grade === undefined) return undefined;
  const wanted = [grade].flat();
  return GRADES.filter((name) => wanted.includes(name));
}

/** @throws UsageError if an option is wrong, or the request plainly cannot be met. */
export function requestOf(options: GenerateOptions): GenerateRequest {
  const kind = kindOf(options);
  const bounds = boundsOf("clues", options.clues);
  const wanted = gradesOf(options);
  const sudoku = kind === "sudoku" ? sudokuRequestOf(options, bounds, wanted) : undefined;
  const maker = sudoku ? new SudokuMaker(sudoku) : str8tsMaker(options);
  const clues = bounds ?? [0, Infinity];
  const obstacle = bounds && maker.clueObstacle(bounds);
  if (obstacle) throw new UsageError(`no puzzle has ${describeBounds(clues)} clues: ${obstacle}`);
  const grades = sudoku ? sudoku.grades : wanted;
  const limits = sudoku?.pattern ? [] : clues.map((bound) => Math.min(bound, maker.cellCount));
  const stream = streamNamed(JSON.stringify([kind, maker.identity, limits, grades ?? GRADES]));
  return { kind, maker, clues, grades, stream };
}
