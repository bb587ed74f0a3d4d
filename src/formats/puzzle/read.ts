// Cells to a record. Every form of grid puzzle ends here.
import { PuzzleError } from "../../core/errors.js";
import { MAX_CELLS } from "../../puzzles/sudoku/board.js";
import { tryRead, withWarning } from "../record.js";
import type { CellContext, InputRecord, PuzzleRecord, PuzzleShape } from "../types.js";
import { type Cells, textOf } from "./cells.js";
import { cellCount, fitsLength, kindOf, likelyShape, shapeName } from "./shape.js";
import { readStr8ts, readStr8tsLabel } from "./str8ts.js";
import { readSudoku, readSudokuLabel, type RuleOptions } from "./sudoku.js";

// A spreadsheet takes a puzzle with 0 for blanks to be a number, and keeps 15 of its digits.
const KEPT_DIGITS = 15;
const AS_TEXT = 'import the column as text, or use "." for blanks';
/** Such as `4.09E+77`. No puzzle has an exponent under 10. */
export const SCIENTIFIC = /(?<![\w.])[1-9](?:[.,]\d{1,20})?E\+?[1-9]\d\d?(?![\w.])/i;
export const TURNED_INTO_NUMBER = `a spreadsheet turned the puzzle into a number; ${AS_TEXT}`;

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
function roundingWarning(cells: Cells): string | undefined {
  if (typeof cells !== "string" || !cells.endsWith("0000")) return undefined;
  const tail = /^0*[1-9]\d{14}(0+)$/.exec(cells)?.[1] ?? "";
  if (tail.length < cells.length / 2) return undefined;
  return `only zeros follow the first ${KEPT_DIGITS} digits, as when a spreadsheet rounds; ${AS_TEXT}`;
}

function readAs(
  cells: Cells,
  label: Cells | undefined,
  shape: PuzzleShape,
  options: RuleOptions,
): PuzzleRecord {
  if (shape.kind === "str8ts") return readStr8ts(cells, label, shape.size);
  const record = readSudoku(cells, label, shape, options);
  return withWarning(record, roundingWarning(cells) ?? labelWarning(label));
}

/**
 * Reads a puzzle of another size than its neighbours. A Sudoku within half or double their
 * length may be one of theirs that was cut or joined, so it needs a file that mixes sizes.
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
  const record = tryRead(undefined, () => readAs(cells, label, shape, options));
  if (record.type !== "puzzle") return undefined;
  const isOdd = !hasMixedSizes && (isNear || shape.kind === "sudoku");
  const doubt = `read as ${shapeName(shape)}, unlike its neighbours; it may be damaged`;
  return withWarning(record, isOdd ? doubt : undefined);
}

function lengthHint(cells: Cells, shape: PuzzleShape, options: RuleOptions): string | undefined {
  if (shape.board && cells.length > MAX_CELLS)
    return `a board may have up to ${MAX_CELLS.toLocaleString("en")}`;
  const likely = likelyShape(cells, {});
  if (!fitsLength(cells, likely)) return droppedZerosHint(cells, cellCount(shape));
  if (options.symbols !== undefined) return `the symbols ${options.symbols} set that size`;
  if (options.box !== undefined) return `the box ${options.box} sets that size`;
  const isSound = tryRead(undefined, () => readAs(cells, undefined, likely, {})).type === "puzzle";
  if (likely.kind === shape.kind || !isSound) return droppedZerosHint(cells, cellCount(shape));
  return `--kind ${likely.kind} reads it as ${shapeName(likely)}`;
}

function wrongLength(cells: Cells, shape: PuzzleShape, options: RuleOptions): PuzzleError {
  const hint = lengthHint(cells, shape, options);
  const count = cells.length === 1 ? "1 cell" : `${cells.length} cells`;
  const cause = `${count}, but ${shapeName(shape)} has ${cellCount(shape)}`;
  return new PuzzleError(hint ? `${cause}; ${hint}` : cause);
}

/** Letters with no "#" could also be a Sudoku's typing slips, or a Wordoku. */
function kindDoubt(cells: Cells, options: RuleOptions): string | undefined {
  if (kindOf(options) || !/^[^#s-]{16,81}$/.test(textOf(cells)) || !/[a-i]/i.test(textOf(cells)))
    return undefined;
  return "read as a Str8ts, with letters for black cells; --kind or --symbols settles that";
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
  return shape.kind === "str8ts" ? withWarning(record, kindDoubt(cells, options)) : record;
}
