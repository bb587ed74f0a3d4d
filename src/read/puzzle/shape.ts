// Guesses what kind and size of puzzle some cells spell, and reads them as that, by asking each
// family's part. Every form of grid puzzle ends here.
import { PuzzleError, unlessMalformed } from "../../core/errors.js";
import { range } from "../../core/range.js";
import parts from "../../families/generated/read.js";
import { familyOf, isKind, type Kind, KINDS, type Puzzle } from "../../families/index.js";
import { boardOf, boardTitle, hasFixedSize, MAX_CELLS } from "../../families/sudoku/board.js";
import { MAX_SIZE, MIN_SIZE, parseBox } from "../../families/sudoku/rules.js";
import { boardNameOf } from "../../families/sudoku/variants.js";
import type { FamilyReader, GridReader, KindFinder, Signs } from "../family.js";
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
  type Label,
  labelWarning,
  SAMURAI,
  SAMURAI_CELLS,
  SCIENTIFIC,
  textOf,
  TURNED_INTO_NUMBER,
} from "./cells.js";

type GridKind = PuzzleShape["kind"];

export const READERS: Readonly<Record<Kind, FamilyReader<Puzzle>>> = parts;
export const GRID_KINDS = KINDS.filter((kind) => READERS[kind].grid) as GridKind[];
export const SIGNS = GRID_KINDS.flatMap((kind) => gridOf({ kind }).signs ?? []);
/** What results write in a cell of a small grid, for a pattern's brackets. */
export const SYMBOLS = `\\d.${SIGNS.map(({ symbols }) => symbols).join("")}`;

export function gridOf({ kind }: Pick<PuzzleShape, "kind">): GridReader<Puzzle> {
  return READERS[kind].grid!;
}

/** The first family whose signs pass the test. */
export function kindWith(
  test: (signs: Signs, grid: GridReader<Puzzle>) => unknown,
): GridKind | undefined {
  return GRID_KINDS.find((kind) => {
    const grid = gridOf({ kind });
    return grid.signs && test(grid.signs, grid);
  });
}

/** The families' symbols for a filled cell with this digit, for a pattern's brackets. */
export const filledWith = (digit: number): string =>
  SIGNS.map(({ filled }) => filled[digit]).join("");
/** The same for one with no digit. */
export const FILLED = filledWith(0);
const USUAL = RegExp(`^[-\\d._*x?·${FILLED}]+$`);
const UNUSUAL = RegExp(`[^-\\d._*x?·${FILLED}]`, "g");
/** Such as `-----`. With no given, only all `0`, or `.` among any filled cells, is a puzzle. */
const DIVIDER = RegExp(
  `^(?!(0+|[${FILLED}]*\\.[.${FILLED}]*)$)[-.0_*xX#=+|?·~\\u2010-\\u2015\\u2500-\\u257f]*$`,
);

/** Whether these may be the cells of a puzzle, or of a damaged one. It screens out words and IDs. */
export function mayBeCells(cells: Cells, symbols: string = ""): boolean {
  const { length } = cells;
  if (length < 15) return false;
  const isOwn = (cell: string): boolean => USUAL.test(cell) || symbols.includes(cell);
  if (typeof cells !== "string") return cells.every((cell) => cell.length < 3 || isOwn(cell));
  if (/\s/.test(cells) || DIVIDER.test(cells)) return false;
  if (/^\d+$/.test(cells)) return length >= 20 || /^[0-4]{16}$/.test(cells);
  const own = symbols ? Array.from(cells).filter(isOwn) : cells.replace(UNUSUAL, "");
  return own.length > length / 3 || (length > 80 && Number.isInteger(Math.sqrt(length)));
}

/** Whether `#` is a cell, and so need not begin a comment or a note. */
export function hasHashCells(shape: PuzzleShape): boolean {
  return gridOf(shape).letters(shape.size).includes("#");
}

/** The part of the family that an option or a field names, if it names one. */
export function readerFor(kind: unknown): FamilyReader<Puzzle> | undefined {
  return isKind(kind) ? READERS[kind] : undefined;
}

export function cellCount({ size, board }: PuzzleShape): number {
  return board ? boardOf(size, board).cellCount : size * size;
}

/** Such as "a 9×9 Sudoku". */
export function shapeName({ kind, size, board }: PuzzleShape): string {
  if (board) {
    const title = boardTitle(board);
    if (!title) return `a board of those ${size}×${size} grids`;
    return size === 9 ? `a ${title}` : `a ${title} of ${size} digits`;
  }
  const article = /^(8|11|18)/.test(String(size)) ? "an" : "a";
  return familyOf(kind).title.replace(/^an?/, `${article} ${size}×${size}`);
}

export function fitsLength({ length }: Cells, shape: PuzzleShape): boolean {
  if (length === cellCount(shape)) return true;
  if (shape.board) {
    const { width, height } = boardOf(shape.size, shape.board);
    return length === width * height;
  }
  return shape.size === 9 && gridOf(shape).lengths.includes(length);
}

/** The kind that the options ask for, or imply by giving Sudoku rules. */
export function kindOf(options: ReadOptions): GridKind | undefined {
  const { kind, variant, box, symbols } = options;
  if (GRID_KINDS.includes(kind as GridKind)) return kind as GridKind;
  return (variant ?? box ?? symbols) === undefined ? undefined : CLASSIC.kind;
}

/** The shape that the options leave no doubt about. */
export function fixedShape(options: ReadOptions): PuzzleShape | undefined {
  const { box, symbols } = options;
  const board = boardNameOf(options);
  const sized = (size: number): PuzzleShape => ({ ...CLASSIC, size, ...(board && { board }) });
  if (hasFixedSize(board)) return sized(9);
  if (symbols !== undefined) return sized(Array.from(symbols).length);
  if (box === undefined) return undefined;
  const { rows, columns } = parseBox(box);
  return sized(rows * columns);
}

/** The shape to expect when only the options speak. */
export function usualShape(options: ReadOptions): PuzzleShape {
  const [kind = CLASSIC.kind, board] = [kindOf(options), boardNameOf(options)];
  return fixedShape(options) ?? { kind, size: 9, ...(board && { board }) };
}

/** The board that the options name, in each size that it can have, the usual one first. */
export function boardShapes(options: ReadOptions): PuzzleShape[] {
  const usual = usualShape(options);
  if (!usual.board) return [];
  const sizes = fixedShape(options) ? [] : range(MAX_SIZE + 1).slice(MIN_SIZE);
  const shapes = [usual, ...sizes.map((size) => ({ ...usual, size }))].filter(exists);
  // Reading it then says why there is no such board.
  return shapes.length > 0 ? shapes : [usual];
}

function exists({ size, board }: PuzzleShape): boolean {
  return unlessMalformed(() => boardOf(size, board)) !== undefined;
}

/** Results leave out a board's gaps, so that reading comes first. */
function likelyBoard(cells: Cells, options: ReadOptions): PuzzleShape {
  const usual = usualShape(options);
  if (exists(usual) && cellCount(usual) === cells.length) return usual;
  const shapes = boardShapes(options).filter(exists);
  const distance = (shape: PuzzleShape): number => Math.abs(cellCount(shape) - cells.length);
  const [nearest = usual] = shapes.toSorted((a, b) => distance(a) - distance(b));
  if (shapes.length === 0 || distance(nearest) === 0) return nearest;
  return shapes.find((shape) => fitsLength(cells, shape)) ?? nearest;
}

/** The shape that the cells have, or if they are damaged, most likely had. */
export function likelyShape(cells: Cells, options: ReadOptions): PuzzleShape {
  const { length } = cells;
  if (boardNameOf(options)) return likelyBoard(cells, options);
  const fixed = fixedShape(options);
  if (fixed) return fixed.size === 9 && length === SAMURAI_CELLS ? SAMURAI : fixed;
  const text = textOf(cells);
  const kind = kindOf(options) ?? kindWith((signs) => signs.areIn(text)) ?? CLASSIC.kind;
  return gridOf({ kind }).likelyShape(length, text);
}

/** Whether the cells are as many as some puzzle has. */
export function isWhole(cells: Cells, options: ReadOptions): boolean {
  return fitsLength(cells, likelyShape(cells, options));
}

export function mayBeGrid(cells: Cells): boolean {
  return mayBeCells(cells) && (cells.length > 40 || isWhole(cells, {}));
}

/** Whether the cells have no blank, as a solution has none. */
export function isFull(cells: Cells, shape: PuzzleShape, { symbols }: ReadOptions): boolean {
  return gridOf(shape).isFull(cells, shape.size, symbols);
}

/** Counts the characters of a text that can be part of a cell. */
export function cellCounter(
  shape: PuzzleShape,
  { symbols = "" }: ReadOptions,
): (text: string) => number {
  const letters = gridOf(shape).letters(shape.size);
  const own = symbols.replace(/[\\\]^[-]/g, "\\$&");
  const others = RegExp(`[^-0-9._*x?·…．０-９${letters}${own}]`, "gi");
  return (text) => text.replace(others, "").length;
}

export const ENCODED =
  "this is an encoded word, in a form that is not read; give the cells, or JSON";

/** Small letters, capitals and digits, as in Base64. No puzzle's cells have all three so often. */
export function isEncoded(word: string): boolean {
  const kinds = [/[a-z]/g, /[A-Z]/g, /\d/g];
  return word.length > 40 && kinds.every((kind) => word.split(kind).length > word.length / 15);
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
  label: Label,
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
  const { symbols, box } = options;
  if (shape.board && cells.length > MAX_CELLS)
    return `a board may have up to ${MAX_CELLS.toLocaleString("en")}`;
  const isOtherSize = isWhole(cells, {});
  if (isOtherSize && symbols !== undefined) return `the symbols ${symbols} set that size`;
  if (isOtherSize && box !== undefined) return `the box ${box} sets that size`;
  // No puzzle with one solution begins with two empty rows.
  const mayHaveLost = cells.length < cellCount(shape) && cells.length > cellCount(shape) * 0.75;
  if (!mayHaveLost || typeof cells !== "string" || !/^[1-9]+0\d*$/.test(cells)) return undefined;
  return `a spreadsheet may have dropped leading zeros, so ${AS_TEXT}`;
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
export function withLabel(record: InputRecord, cells: Label): InputRecord {
  if (cells === undefined || record.type !== "puzzle") return record;
  const { puzzle } = record;
  const label = READERS[puzzle.kind].grid?.readLabel(cells, puzzle);
  return !label ? record : withWarning({ ...record, label }, labelWarning(cells));
}

export function wrongSource(kind: Kind): PuzzleError {
  return new PuzzleError(`${familyOf(kind).title} is read from ${READERS[kind].source}`);
}

/** @throws PuzzleError */
export function readCells(cells: Cells, label: Label, context: CellContext): PuzzleRecord {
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
