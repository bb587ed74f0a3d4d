// Cells to a record. Every form of grid puzzle ends here.
import { PuzzleError, unlessMalformed } from "../../core/errors.js";
import type { Kind } from "../../families/index.js";
import { MAX_CELLS } from "../../families/sudoku/board.js";
import type { KindFinder } from "../family.js";
import { kindCure, withDoubt, withWarning } from "../record.js";
import type {
  CellContext,
  Expected,
  InputRecord,
  PuzzleRecord,
  PuzzleShape,
  ReadOptions,
  RuleOptions,
} from "../types.js";
import { commonest, isMost } from "../votes.js";
import {
  AS_TEXT,
  type Cells,
  CLASSIC,
  labelWarning,
  mayBeCells,
  SCIENTIFIC,
  textOf,
  TURNED_INTO_NUMBER,
} from "./cells.js";
import { wrongSource } from "./rules.js";
import {
  cellCount,
  fitsLength,
  GRID_KINDS,
  gridOf,
  isWhole,
  kindOf,
  kindWith,
  likelyShape,
  readerFor,
  READERS,
  shapeName,
  usualShape,
} from "./shape.js";

export const ENCODED =
  "this is an encoded word, in a form that is not read; give the cells, or JSON";

/** Small letters, capitals and digits, as in Base64. No puzzle's cells have all three so often. */
export function isEncoded(word: string): boolean {
  const kinds = [/[a-z]/g, /[A-Z]/g, /\d/g];
  return word.length > 40 && kinds.every((kind) => word.split(kind).length > word.length / 15);
}

function droppedZerosHint(cells: Cells, wanted: number): string | undefined {
  // No puzzle with one solution begins with two empty rows.
  const mayHaveLost = cells.length < wanted && cells.length > wanted * 0.75;
  if (!mayHaveLost || typeof cells !== "string" || !/^[1-9]+0\d*$/.test(cells)) return undefined;
  return `a spreadsheet may have dropped leading zeros, so ${AS_TEXT}`;
}

const otherKind: KindFinder = (symbols, text) => {
  const kind = kindWith((signs) => signs.explain(symbols, text));
  return kind && kindCure(kind);
};

/**
 * Reads a puzzle of another size than its neighbours. A smaller one may be one of theirs that was
 * cut short, unless the file mixes sizes. One with no signs of its own, within half or double
 * their length, likely is.
 */
function readOtherSize(
  cells: Cells,
  label: Cells | undefined,
  usual: PuzzleShape,
  { options, hasMixedSizes }: CellContext,
): PuzzleRecord | undefined {
  const shape = likelyShape(cells, { ...options, kind: usual.kind });
  const isNear = Math.abs(Math.log2(cellCount(shape) / cellCount(usual))) <= 1;
  if (!fitsLength(cells, shape)) return undefined;
  if (isNear && !hasMixedSizes && !gridOf(shape).signs) return undefined;
  const record = unlessMalformed(() => gridOf(shape).read(cells, label, shape, options, otherKind));
  const mayBeCut = !hasMixedSizes && cellCount(shape) < cellCount(usual);
  const cause = `this is ${shapeName(shape)}, unlike its neighbours, so it may be cut short`;
  return record && withDoubt(record, mayBeCut && { cause });
}

function lengthHint(cells: Cells, shape: PuzzleShape, options: RuleOptions): string | undefined {
  if (shape.board && cells.length > MAX_CELLS)
    return `a board may have up to ${MAX_CELLS.toLocaleString("en")}`;
  if (!isWhole(cells, {})) return droppedZerosHint(cells, cellCount(shape));
  if (options.symbols !== undefined) return `the symbols ${options.symbols} set that size`;
  if (options.box !== undefined) return `the box ${options.box} sets that size`;
  return droppedZerosHint(cells, cellCount(shape));
}

function wrongLength(cells: Cells, shape: PuzzleShape, options: RuleOptions): PuzzleError {
  if (isEncoded(textOf(cells))) return new PuzzleError(ENCODED);
  const count = cells.length === 1 ? "1 cell" : `${cells.length} cells`;
  const cause = `${count}, but ${shapeName(shape)} has ${cellCount(shape)}`;
  const other = likelyShape(cells, {});
  const isOtherKind =
    other.kind !== shape.kind &&
    fitsLength(cells, other) &&
    unlessMalformed(() => gridOf(other).read(cells, undefined, other, {}, otherKind));
  if (isOtherKind) return new PuzzleError(cause, kindCure(other.kind));
  const hint = lengthHint(cells, shape, options);
  return new PuzzleError(hint ? `${cause}; ${hint}` : cause);
}

/**
 * Gives a puzzle that was read from a text of its own the solution that stood beside that text.
 * @throws PuzzleError
 */
export function withLabel(record: InputRecord, cells: Cells | undefined): InputRecord {
  if (cells === undefined || record.type !== "puzzle") return record;
  const { puzzle } = record;
  const label = READERS[puzzle.kind].grid?.readLabel(cells, puzzle);
  return !label ? record : withWarning({ ...record, label }, labelWarning(cells));
}

/** @throws PuzzleError */
export function readCells(
  cells: Cells,
  label: Cells | undefined,
  context: CellContext,
): PuzzleRecord {
  const { options } = context;
  if (readerFor(options.kind)?.readObject) throw wrongSource(options.kind as Kind);
  if (cells.length < 32 && SCIENTIFIC.test(textOf(cells)))
    throw new PuzzleError(TURNED_INTO_NUMBER);
  const shape = context.shape ?? likelyShape(cells, options);
  if (!fitsLength(cells, shape)) {
    const other = context.shape && readOtherSize(cells, label, shape, context);
    if (other) return other;
    throw wrongLength(cells, shape, options);
  }
  const { signs } = gridOf(shape);
  const record = gridOf(shape).read(cells, label, shape, options, otherKind);
  return signs && !kindOf(options) ? withDoubt(record, signs.doubt(textOf(cells))) : record;
}

/**
 * The commonest kind and size. No mark tells a typing slip from a sign of another kind, or a line
 * cut short from a smaller puzzle, so the neighbours must. A tie goes to Sudoku, 9×9 and the larger.
 */
export function expectedOf(all: readonly Cells[], options: ReadOptions): Required<Expected> {
  const grids = all.filter((cells) => mayBeCells(cells, options.symbols));
  const shapeOf = (cells: Cells): PuzzleShape => likelyShape(cells, options);
  const keyOf = ({ kind, size, board }: PuzzleShape): string => `${kind} ${size} ${board}`;
  const isSound = (cells: Cells): unknown =>
    unlessMalformed(() => readCells(cells, undefined, { options }));
  const isUnanimous = new Set(grids.map(shapeOf).map(keyOf)).size === 1;
  const sound = isUnanimous ? grids : grids.filter(isSound);
  const votes = (sound.length > 0 ? sound : grids).map(shapeOf);
  const kind =
    GRID_KINDS.find((one) => isMost(votes, (shape) => shape.kind === one)) ?? CLASSIC.kind;
  const shapes = votes
    .filter((shape) => shape.kind === kind)
    .sort((a, b) => Number(b.size === 9) - Number(a.size === 9) || b.size - a.size);
  const usual = commonest(shapes.map(keyOf));
  const others = shapes.filter((shape) => keyOf(shape) !== usual);
  const shape = shapes.find((one) => keyOf(one) === usual) ?? usualShape(options);
  return { shape, hasMixedSizes: sound.length > 0 && others.length > 1 };
}
