// Cells to a record. Every form of grid puzzle ends here.
import { PuzzleError, unlessMalformed } from "../../core/errors.js";
import type { Fault } from "../../core/fault.js";
import { MAX_CELLS } from "../../families/sudoku/board.js";
import { withDoubt, withWarning } from "../record.js";
import type { CellContext, InputRecord, PuzzleRecord, PuzzleShape } from "../types.js";
import { type Cells, textOf } from "./cells.js";
import {
  cellCount,
  fitsLength,
  isWhole,
  kindCure,
  kindOf,
  likelyShape,
  shapeName,
} from "./shape.js";
import { readStr8ts, readStr8tsLabel } from "./str8ts.js";
import { readSudoku, readSudokuLabel, type RuleOptions } from "./sudoku.js";

// A spreadsheet takes a puzzle with 0 for blanks to be a number, and keeps 15 of its digits.
const AS_TEXT = 'import the column as text, or use "." for blanks';
export const ROUNDED = `only zeros follow the first 15 digits, as when a spreadsheet rounds; ${AS_TEXT}`;
/** Such as `4.09E+77`. No puzzle has an exponent under 10. */
export const SCIENTIFIC = /(?<![\w.])[1-9](?:[.,]\d{1,20})?E\+?[1-9]\d\d?(?![\w.])/i;
export const TURNED_INTO_NUMBER = `a spreadsheet turned the puzzle into a number; ${AS_TEXT}`;

export const ENCODED =
  "this is an encoded word, in a form that is not read; give the cells, or JSON";

/** Small letters, capitals and digits, as in Base64. No puzzle's cells have all three so often. */
export function isEncoded(word: string): boolean {
  const kinds = [/[a-z]/g, /[A-Z]/g, /\d/g];
  return word.length > 40 && kinds.every((kind) => word.split(kind).length > word.length / 15);
}

function labelWarning(label: Cells | undefined): string | false {
  const isNumber = typeof label === "string" && label.length < 32 && SCIENTIFIC.test(label);
  return isNumber && "a spreadsheet turned the solution into a number; import it as text";
}

function droppedZerosHint(cells: Cells, wanted: number): string | undefined {
  // No puzzle with one solution begins with two empty rows.
  const mayHaveLost = cells.length < wanted && cells.length > wanted * 0.75;
  if (!mayHaveLost || typeof cells !== "string" || !/^[1-9]+0\d*$/.test(cells)) return undefined;
  return `a spreadsheet may have dropped leading zeros, so ${AS_TEXT}`;
}

/** Such a puzzle still parses, but has lost most of its givens. */
export function isRounded(cells: Cells): boolean {
  if (typeof cells !== "string" || !cells.endsWith("0000")) return false;
  return (/^0*[1-9]\d{14}(0+)$/.exec(cells)?.[1].length ?? 0) >= cells.length / 2;
}

function readAs(
  cells: Cells,
  label: Cells | undefined,
  shape: PuzzleShape,
  options: RuleOptions,
): PuzzleRecord {
  if (shape.kind === "str8ts") return readStr8ts(cells, label, shape.size);
  const record = withWarning(readSudoku(cells, label, shape, options), labelWarning(label));
  if (!isRounded(cells)) return record;
  // A grid that is filled from its first cell on is a draft.
  if (!/0[1-9]/.test(cells as string)) return withWarning(record, ROUNDED);
  return withDoubt(record, { cause: ROUNDED });
}

/**
 * Reads a puzzle of another size than its neighbours. A smaller one may be one of theirs that was
 * cut short, unless the file mixes sizes. A Sudoku within half or double their length likely is.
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
  if (isNear && !hasMixedSizes && shape.kind === "sudoku") return undefined;
  const record = unlessMalformed(() => readAs(cells, label, shape, options));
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
    unlessMalformed(() => readAs(cells, undefined, other, {}));
  if (isOtherKind) return new PuzzleError(cause, kindCure(other.kind));
  const hint = lengthHint(cells, shape, options);
  return new PuzzleError(hint ? `${cause}; ${hint}` : cause);
}

/** Letters with no "#" could also be a Sudoku's typing slips, or a Wordoku. */
function kindDoubt(text: string, options: RuleOptions): Fault | undefined {
  if (kindOf(options) || !/^[^#s-]{16,81}$/.test(text) || !/[a-i]/i.test(text)) return undefined;
  return { cause: "letters were taken for the black cells of a Str8ts", cure: kindCure("str8ts") };
}

/**
 * Gives a puzzle that was read from a text of its own the solution that stood beside that text.
 * @throws PuzzleError
 */
export function withLabel(record: InputRecord, cells: Cells | undefined): InputRecord {
  if (cells === undefined || record.type !== "puzzle") return record;
  const { puzzle } = record;
  if (puzzle.kind === "cover") return record;
  const label =
    puzzle.kind === "sudoku"
      ? readSudokuLabel(cells, puzzle.rules)
      : readStr8tsLabel(cells, puzzle);
  return withWarning({ ...record, label }, labelWarning(cells));
}

/** @throws PuzzleError */
export function readCells(
  cells: Cells,
  label: Cells | undefined,
  context: CellContext,
): PuzzleRecord {
  const { options } = context;
  if (cells.length < 32 && SCIENTIFIC.test(textOf(cells)))
    throw new PuzzleError(TURNED_INTO_NUMBER);
  const shape = context.shape ?? likelyShape(cells, options);
  if (!fitsLength(cells, shape)) {
    const other = context.shape && readOtherSize(cells, label, shape, context);
    if (other) return other;
    throw wrongLength(cells, shape, options);
  }
  const record = readAs(cells, label, shape, options);
  return shape.kind === "str8ts" ? withDoubt(record, kindDoubt(textOf(cells), options)) : record;
}
