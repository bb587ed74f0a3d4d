import { PuzzleError } from "../../core/errors.js";
import { type ConstraintFields, type PuzzleFields, rulesIn } from "../fields.js";
import type { Group } from "../grid.js";
import { type Board, boardOf } from "./board.js";
import { type Condition, treatsDigitsAlike } from "./conditions.js";
import { cage } from "./constraints/cage.js";
import {
  type ClueSetting,
  clueSetting,
  type Constraint,
  ConstraintReader,
} from "./constraints/read.js";
import { type Box, furtherHouses, regionHouses, standardHouses } from "./houses.js";
import { boardNameOf, parseVariants, type Variant, type Variants } from "./variants.js";

export const MIN_SIZE = 4;
export const MAX_SIZE = 25;
const DEFAULT_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
export const MAX_CONSTRAINTS = 5000;
const CACHED_RULES = 32;

/** Rules as files write them, before they are checked. */
export interface RuleFields extends Pick<
  PuzzleFields,
  "box" | "grids" | "regions" | "houses" | "cages"
> {
  variant?: string;
  constraints?: ConstraintFields[];
}

export interface RuleSpec extends RuleFields {
  /** How many digits there are. */
  readonly size: number;
  /** The symbol of each digit, from 1. */
  readonly symbols?: readonly string[];
}

export interface Cage extends Group {
  readonly sum: number;
}

/** Every variant comes down to houses, which hold each digit once, and constraints. */
export interface Rules {
  readonly size: number;
  readonly board: Board;
  readonly variants: readonly Variant[];
  /** Absent when regions replace the boxes, or the size has none. */
  readonly box: Box | undefined;
  readonly houses: readonly Group[];
  /** The cages, the `constraints`, and then the pairs of cells that variants bind. */
  readonly constraints: readonly Constraint[];
  /** Those of them that are cages with a sum. */
  readonly cages: readonly Cage[];
  /** All the constraints, as the engines take them. */
  readonly conditions: readonly Condition[];
  /** Whether renaming the digits of a full grid always leaves it sound. */
  readonly treatsDigitsAlike: boolean;
  readonly symbols: readonly string[];
  /** Whether those are the digits from 1, with none past 9. */
  readonly isInDigits: boolean;
  /** 9×9 with 3×3 boxes and nothing more, in any alphabet. */
  readonly isClassic: boolean;
  /** What a result must carry to read back as these rules. */
  readonly fields: Omit<PuzzleFields, "kind" | "puzzle">;
}

export interface SudokuModel {
  readonly rules: Rules;
  /** Each cell's digit from 1, or 0 for a blank. */
  readonly givens: Uint8Array;
  /** Pencil marks: bit `d - 1` is set where digit `d` may go. They hold beside the givens. */
  readonly candidates?: Uint32Array | undefined;
}

/** The digits that a cell's given and pencil marks allow, as bits. */
export function allowedDigits({ rules, givens, candidates }: SudokuModel, cell: number): number {
  const marks = candidates?.[cell] ?? (1 << rules.size) - 1;
  return givens[cell] === 0 ? marks : marks & (1 << (givens[cell] - 1));
}

export function defaultSymbols(size: number): string[] {
  return Array.from(DEFAULT_SYMBOLS.slice(0, size));
}

/** As square as possible, and wider than tall. A prime size has none. */
export function defaultBox(size: number): Box | undefined {
  for (let rows = Math.floor(Math.sqrt(size)); rows > 1; rows--) {
    if (size % rows === 0) return { rows, columns: size / rows };
  }
  return undefined;
}

export function parseBox(text: string): Box {
  const match = /^([1-9]\d*)[x×]([1-9]\d*)$/i.exec(text);
  if (!match) throw new PuzzleError(`the box "${text}" is not rows by columns, such as 2x3`);
  return { rows: Number(match[1]), columns: Number(match[2]) };
}

function chooseBox(spec: RuleSpec, variants: readonly Variant[]): Box | undefined {
  const { size } = spec;
  if (variants.includes("roxdoku")) {
    const stray =
      variants.find((name) => /^(x|windoku|disjoint)$/.test(name)) ?? (spec.box && '"box"');
    if (stray) throw new PuzzleError(`a Roxdoku has no rows or boxes, so ${stray} does not apply`);
    return undefined;
  }
  const box = spec.box === undefined ? defaultBox(size) : parseBox(spec.box);
  if (box && box.rows * box.columns !== size) {
    throw new PuzzleError(`${spec.box} boxes do not fit a ${size}×${size} grid`);
  }
  if (!box && spec.regions === undefined && !variants.includes("latin")) {
    throw new PuzzleError(
      `a ${size}×${size} grid has no boxes; give regions, or the variant latin`,
    );
  }
  if (!box && variants.includes("disjoint")) {
    throw new PuzzleError(`disjoint groups need boxes, which a ${size}×${size} grid lacks`);
  }
  if (variants.includes("windoku") && (!box || box.rows !== box.columns)) {
    throw new PuzzleError("windoku needs square boxes, as in a 9×9 grid");
  }
  return box;
}

function checkSizeAndSymbols(size: number, symbols: readonly string[]): void {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new PuzzleError(`a Sudoku has ${MIN_SIZE} to ${MAX_SIZE} digits, not ${size}`);
  }
  if (symbols.length !== size || new Set(symbols).size !== size || symbols.includes(".")) {
    throw new PuzzleError(
      `a ${size}×${size} grid needs ${size} different symbols other than ".", not "${symbols.join("")}"`,
    );
  }
}

export function isSummedCage({ type, clue }: Constraint): boolean {
  return type === cage && clue.sum !== undefined;
}

/** All but the cages and constraints, which is the same for a whole list of killers. */
type Layout = Pick<Rules, "variants" | "board" | "box" | "houses" | "symbols"> & {
  readonly context: ClueSetting;
};

function buildLayout(spec: RuleSpec): Layout {
  const { size, regions } = spec;
  const symbols = spec.symbols ? [...spec.symbols] : defaultSymbols(size);
  const variants = parseVariants(spec.variant);
  checkSizeAndSymbols(size, symbols);
  const board = boardOf(size, boardNameOf(spec));
  const box = chooseBox(spec, variants);
  const houses = [
    ...standardHouses(board, size, box, regions === undefined ? variants : [...variants, "latin"]),
    ...(regions === undefined ? [] : regionHouses(board, size, regions)),
    ...furtherHouses(board, size, spec.houses ?? []),
  ];
  return { variants, board, box, houses, symbols, context: clueSetting(size, board, houses) };
}

function buildRules(spec: RuleSpec): Rules {
  const { size, regions } = spec;
  const bare = { ...spec, cages: undefined, constraints: undefined };
  const { variants, board, box, houses, symbols, context } = cached(layouts, bare, buildLayout);
  if ((spec.constraints?.length ?? 0) > MAX_CONSTRAINTS) {
    throw new PuzzleError(
      `there are over ${MAX_CONSTRAINTS.toLocaleString("en")} constraints, the limit`,
    );
  }
  const reader = new ConstraintReader(context);
  const cages = spec.cages?.map(({ sum, cells }, i) => {
    const read: ConstraintFields = reader.read(`cage ${i + 1}`, { type: "cage", sum, cells });
    return read.sum === undefined ? { cells: read.cells } : { sum, cells: read.cells };
  });
  const listed = spec.constraints?.map((given, i) => reader.read(`constraint ${i + 1}`, given));
  for (const variant of variants) reader.addVariant(variant);
  const { constraints, conditions } = reader;

  // The rules are cached, so they share no list with the caller's spec.
  const fields: Rules["fields"] = {};
  if (variants.length > 0) fields.variant = variants.join(",") as Variants;
  if (box && box.rows !== defaultBox(size)?.rows) fields.box = `${box.rows}x${box.columns}`;
  if (spec.grids?.length) fields.grids = [...spec.grids];
  if (regions !== undefined) fields.regions = regions;
  if (spec.houses?.length) fields.houses = spec.houses.map((cells) => [...cells]);
  if (cages?.length) fields.cages = cages;
  if (listed?.length) fields.constraints = listed;
  const isClassic = size === 9 && Object.keys(fields).length === 0;
  // Numbers past 9 are written with spaces between them, which shows their alphabet.
  const alphabet = symbols.join("");
  if (alphabet !== DEFAULT_SYMBOLS.slice(0, size) && Array.from(alphabet).length === size) {
    fields.symbols = alphabet;
  }
  const isInDigits = size <= 9 && symbols.every((symbol, digit) => symbol === `${digit + 1}`);
  const drawnBox = regions === undefined && !variants.includes("latin") ? box : undefined;
  return {
    size,
    board,
    variants,
    box: drawnBox,
    houses,
    constraints,
    cages: constraints
      .filter(isSummedCage)
      .map(({ name, cells, clue }) => ({ name, cells, sum: clue.sum! })),
    conditions,
    treatsDigitsAlike: conditions.every(treatsDigitsAlike),
    symbols,
    isInDigits,
    isClassic,
    fields,
  };
}

/** JSON would write NaN as null, and fail at a bigint. */
function keyPart(_: string, value: unknown): unknown {
  const isOdd = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return isOdd ? [String(value)] : value;
}

function keyOf(spec: RuleSpec): string | number {
  const given = rulesIn(spec);
  if (!given) return spec.size;
  try {
    // A replacer is too slow to use every time.
    const key = JSON.stringify([spec.size, given]);
    if (!key.includes("null")) return key;
  } catch {}
  return JSON.stringify([spec.size, given], keyPart);
}

const layouts = new Map<string | number, Layout>();
const allRules = new Map<string | number, Rules>();

function cached<T>(
  cache: Map<string | number, T>,
  spec: RuleSpec,
  build: (spec: RuleSpec) => T,
): T {
  const key = keyOf(spec);
  let value = cache.get(key);
  if (value === undefined) {
    if (cache.size >= CACHED_RULES) cache.clear();
    cache.set(key, (value = build(spec)));
  }
  return value;
}

/**
 * Equal specs give the same object, so that a corpus is encoded once.
 * @throws PuzzleError if the rules do not fit the grid.
 */
export function sudokuRules(spec: RuleSpec): Rules {
  return cached(allRules, spec, buildRules);
}

export function specOf({ size, symbols, fields }: Rules): RuleSpec {
  return { ...fields, size, symbols };
}

/** The same rules, but for these fields. @throws PuzzleError */
export function withRules(rules: Rules, changes: RuleFields): Rules {
  return sudokuRules({ ...specOf(rules), ...changes });
}
