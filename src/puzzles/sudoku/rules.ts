import { PuzzleError } from "../../core/errors.js";
import type { PuzzleFields } from "../../core/result.js";
import type { Group } from "../grid.js";
import { Board } from "./board.js";
import { type Box, standardHouses, type Variant, VARIANTS } from "./houses.js";
import { type Cage, checkedCages, furtherHouses, regionHouses } from "./shapes.js";

export const MIN_SIZE = 4;
export const MAX_SIZE = 25;
const DEFAULT_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
const CACHED_RULES = 32;

/** Rules as files and results write them. */
export type RuleFields = Pick<PuzzleFields, "variant" | "box" | "regions" | "houses" | "cages">;

export interface RuleSpec extends RuleFields {
  /** How many digits there are. */
  readonly size: number;
  /** The symbol of each digit, from 1. */
  readonly symbols?: readonly string[];
}

/** Every variant comes down to houses, which hold each digit once, and cages. */
export interface Rules {
  readonly size: number;
  readonly board: Board;
  readonly variants: readonly Variant[];
  /** Absent when regions replace the boxes, or the size has none. */
  readonly box: Box | undefined;
  readonly houses: readonly Group[];
  readonly cages: readonly Cage[];
  readonly symbols: readonly string[];
  /** Whether those are the digits from 1, with none past 9. */
  readonly isInDigits: boolean;
  /** 9×9 with 3×3 boxes and nothing more, in any alphabet. */
  readonly isClassic: boolean;
  /** What a result must carry to read back as these rules. */
  readonly fields: RuleFields & Pick<PuzzleFields, "symbols">;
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

export function parseVariants(text: string = ""): Variant[] {
  const names = text
    .toLowerCase()
    .split(/[\s,+]+/)
    .filter(Boolean);
  const unknown = names.find((name) => !VARIANTS.includes(name as Variant));
  if (unknown !== undefined) {
    throw new PuzzleError(`"${unknown}" is not a variant; use ${VARIANTS.join(", ")}`);
  }
  return VARIANTS.filter((variant) => names.includes(variant));
}

export function parseBox(text: string): Box {
  const match = /^([1-9]\d*)[x×]([1-9]\d*)$/i.exec(text);
  if (!match) throw new PuzzleError(`the box "${text}" is not rows by columns, such as 2x3`);
  return { rows: Number(match[1]), columns: Number(match[2]) };
}

function chooseBox(spec: RuleSpec, variants: readonly Variant[]): Box | undefined {
  const { size } = spec;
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

function checkSizeAndSymbols(size: number, symbols: readonly string[], samurai: boolean): void {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new PuzzleError(`a Sudoku has ${MIN_SIZE} to ${MAX_SIZE} digits, not ${size}`);
  }
  if (samurai && size !== 9) throw new PuzzleError("a Samurai is made of 9×9 grids");
  if (symbols.length !== size || new Set(symbols).size !== size || symbols.includes(".")) {
    throw new PuzzleError(
      `a ${size}×${size} grid needs ${size} different symbols other than ".", not "${symbols.join("")}"`,
    );
  }
}

function buildRules(spec: RuleSpec): Rules {
  const { size, regions, symbols = defaultSymbols(size) } = spec;
  const variants = parseVariants(spec.variant);
  checkSizeAndSymbols(size, symbols, variants.includes("samurai"));
  const box = chooseBox(spec, variants);
  const board = new Board(size, variants.includes("samurai"));
  const houses = [
    ...standardHouses(board, size, box, regions === undefined ? variants : [...variants, "latin"]),
    ...(regions === undefined ? [] : regionHouses(board, size, regions)),
    ...furtherHouses(board, size, spec.houses ?? []),
  ];
  const cages = checkedCages(board, size, spec.cages ?? []);

  const fields: Rules["fields"] = {};
  if (variants.length > 0) fields.variant = variants.join(",");
  if (box && box.rows !== defaultBox(size)?.rows) fields.box = `${box.rows}x${box.columns}`;
  if (regions !== undefined) fields.regions = regions;
  if (spec.houses?.length) fields.houses = spec.houses;
  if (spec.cages?.length) fields.cages = spec.cages.map(({ sum, cells }) => ({ sum, cells }));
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
    cages,
    symbols,
    isInDigits,
    isClassic,
    fields,
  };
}

const cache = new Map<string | number, Rules>();

/**
 * Equal specs give the same object, so that a corpus is encoded once.
 * @throws PuzzleError if the rules do not fit the grid.
 */
export function sudokuRules(spec: RuleSpec): Rules {
  const { size, variant, box, regions, houses, cages, symbols } = spec;
  const isPlain = (variant ?? box ?? regions ?? houses ?? cages ?? symbols) === undefined;
  const key = isPlain
    ? size
    : JSON.stringify([size, variant, box, regions, houses, cages, symbols]);
  let rules = cache.get(key);
  if (rules === undefined) {
    if (cache.size >= CACHED_RULES) cache.clear();
    cache.set(key, (rules = buildRules(spec)));
  }
  return rules;
}
