// What `generate` is asked for, checked.
import type { BudgetOptions } from "../core/budget.js";
import { PuzzleError, UsageError } from "../core/errors.js";
import { checkFlag, checkKnown, checkOneOf, checkPositive, checkWhole } from "../core/options.js";
import { type Grade, GRADES } from "../core/ratings.js";
import { type ConstraintFields, type PuzzleFields, RULE_FIELDS, rulesIn } from "../core/result.js";
import { checkReadOptions } from "../formats/options.js";
import { checkedRule } from "../formats/puzzle/rules.js";
import { likelyShape, usualShape } from "../formats/puzzle/shape.js";
import { stepObstacle } from "../logic/family.js";
import { type Rules, sudokuRules } from "../puzzles/sudoku/rules.js";
import { Sudoku } from "../puzzles/sudoku/sudoku.js";
import { type Blueprint, type Bounds, boundsOf, describeBounds } from "./blueprint.js";
import { str8tsBlueprint } from "./str8ts.js";
import { sudokuBlueprint } from "./sudoku.js";
import { SYMMETRIES, type Symmetry } from "./symmetry.js";

export interface GenerateOptions extends BudgetOptions {
  /** `sudoku` by default, unless an option for Str8ts is given. */
  readonly kind?: "sudoku" | "str8ts";
  /** The same seed and options give the same puzzles. By default it is random. */
  readonly seed?: number;
  /** How many digits: 4 to 25 for Sudoku, and 4 to 9 for Str8ts. 9 by default. */
  readonly size?: number;
  /** Of a Sudoku's givens (none by default), or of a Str8ts' black cells (rotate180). */
  readonly symmetry?: Symmetry;
  /** The grade, or those that will do. */
  readonly grade?: Grade | readonly Grade[];
  /** How many givens: a number, or the least and the most. */
  readonly clues?: number | Bounds;
  /** Sudoku: names such as `x`, `samurai` and `anti-knight`, joined by commas. */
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
  /** Str8ts: the black cells, row by row, as `#` among `.`. */
  readonly pattern?: string;
  /** Str8ts: false rules out compartments of one cell. */
  readonly loneCells?: boolean;
}

export interface Request {
  readonly kind: "sudoku" | "str8ts";
  readonly blueprint: Blueprint;
  readonly clues: Bounds;
  readonly grades?: readonly Grade[];
}

const COMMON = ["kind", "seed", "size", "symmetry", "grade", "clues", "maxNodes", "timeoutMs"];
const OWN = {
  sudoku: RULE_FIELDS,
  str8ts: ["black", "pattern", "loneCells"],
} as const;

function kindOf(options: GenerateOptions): "sudoku" | "str8ts" {
  checkOneOf("kind", options.kind, Object.keys(OWN));
  const used = (kind: keyof typeof OWN): string | undefined =>
    OWN[kind].find((name) => options[name] !== undefined);
  const kind = options.kind ?? (used("str8ts") ? "str8ts" : "sudoku");
  const stray = used(kind === "sudoku" ? "str8ts" : "sudoku");
  if (stray) throw new UsageError(`${stray} does not go with the kind ${kind}`);
  return kind;
}

function impliedSize(options: GenerateOptions): number {
  const { box, symbols, regions } = options;
  const usual = usualShape(options);
  if (regions === undefined || (box ?? symbols) !== undefined) return usual.size;
  const cells = Array.from(regions);
  return usual.board ? likelyShape(cells, options).size : Math.round(Math.sqrt(cells.length));
}

/** @throws PuzzleError, UsageError */
function checkedRules(options: GenerateOptions): Rules {
  const { variant, box, symbols, regions } = options;
  checkReadOptions({ variant, box, symbols });
  if (regions !== undefined && typeof regions !== "string") {
    throw new UsageError("regions must be text, with one character for each cell");
  }
  const given = Object.entries(rulesIn(options) ?? {}).filter(([, value]) => value !== undefined);
  const own: GenerateOptions = Object.fromEntries(
    given.map(([name, value]) => [name, checkedRule(name, value)]),
  );
  const alphabet = symbols === undefined ? undefined : Array.from(symbols);
  return sudokuRules({ ...own, size: options.size ?? impliedSize(own), symbols: alphabet });
}

function rulesOf(options: GenerateOptions): Rules {
  try {
    const rules = checkedRules(options);
    const obstacle =
      options.grade && stepObstacle(new Sudoku(rules, new Uint8Array(rules.board.cellCount)));
    if (obstacle) throw new UsageError(`grade does not apply: ${obstacle}`);
    return rules;
  } catch (error) {
    throw error instanceof PuzzleError ? new UsageError(error.message) : error;
  }
}

function gradesOf({ grade }: GenerateOptions): Grade[] | undefined {
  if (grade === undefined) return undefined;
  const wanted = [grade].flat();
  if (wanted.length === 0) throw new UsageError("grade must name at least one grade");
  for (const name of wanted) checkOneOf("grade", name ?? null, GRADES);
  return GRADES.filter((name) => wanted.includes(name));
}

/** @throws UsageError if an option is wrong, or the request plainly cannot be met. */
export function requestOf(options: GenerateOptions): Request {
  checkKnown(options, [...COMMON, ...OWN.sudoku, ...OWN.str8ts]);
  checkWhole("seed", options.seed, 0);
  checkWhole("size", options.size);
  checkWhole("maxNodes", options.maxNodes);
  checkPositive("timeoutMs", options.timeoutMs);
  checkOneOf("symmetry", options.symmetry, SYMMETRIES);
  checkFlag("loneCells", options.loneCells);
  const kind = kindOf(options);
  const blueprint =
    kind === "str8ts"
      ? str8tsBlueprint(options)
      : sudokuBlueprint(rulesOf(options), options.symmetry ?? "none");
  const clues = boundsOf("clues", options.clues) ?? [0, Infinity];
  const obstacle = options.clues === undefined ? undefined : blueprint.clueObstacle(clues);
  if (obstacle) throw new UsageError(`no puzzle has ${describeBounds(clues)} clues: ${obstacle}`);
  return { kind, blueprint, clues, grades: gradesOf(options) };
}
