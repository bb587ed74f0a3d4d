// Cells to a record. Every form of grid puzzle ends here.
import { PuzzleError } from "../../core/errors.js";
import { attempt, withWarning } from "../record.js";
import type { InputRecord, PuzzleRecord } from "../types.js";
import { type Cells, cellsOfText, textOf } from "./cells.js";
import {
  droppedZerosHint,
  labelWarning,
  roundingWarning,
  SCIENTIFIC,
  TURNED_INTO_NUMBER,
} from "./damage.js";
import { checkLinkedRules, linkedPuzzle } from "./link.js";
import { cellCount, fitsLength, kindOf, likelyShape, type Shape, shapeName } from "./shape.js";
import { readStr8ts } from "./str8ts.js";
import { readSudoku, type RuleOptions } from "./sudoku.js";

export interface Context {
  readonly options: RuleOptions;
  /** What most of the input's puzzles are. Without it, each record is judged alone. */
  readonly shape?: Shape;
  /** Several of the first records are sound puzzles of other sizes. */
  readonly hasMixedSizes?: boolean;
}

function readAs(
  cells: Cells,
  label: Cells | undefined,
  shape: Shape,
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
  usual: Shape,
  { options, hasMixedSizes }: Context,
): PuzzleRecord | undefined {
  const shape = likelyShape(cells, { ...options, kind: usual.kind });
  const isNear = Math.abs(Math.log2(cellCount(shape) / cellCount(usual))) <= 1;
  if (!fitsLength(cells, shape)) return undefined;
  if (isNear && !hasMixedSizes && shape.kind === "sudoku") return undefined;
  const record = attempt(undefined, () => readAs(cells, label, shape, options));
  if (record.type !== "puzzle") return undefined;
  const isOdd = !hasMixedSizes && (isNear || shape.kind === "sudoku");
  const doubt = `read as ${shapeName(shape)}, unlike its neighbours; it may be damaged`;
  return withWarning(record, isOdd ? doubt : undefined);
}

function lengthHint(cells: Cells, shape: Shape, options: RuleOptions): string | undefined {
  const likely = likelyShape(cells, {});
  if (!fitsLength(cells, likely)) return droppedZerosHint(cells, cellCount(shape));
  if (options.symbols !== undefined) return `the symbols ${options.symbols} set that size`;
  if (options.box !== undefined) return `the box ${options.box} sets that size`;
  if (likely.kind === shape.kind) return droppedZerosHint(cells, cellCount(shape));
  return `--kind ${likely.kind} reads it as ${shapeName(likely)}`;
}

function wrongLength(cells: Cells, shape: Shape, options: RuleOptions): PuzzleError {
  const hint = lengthHint(cells, shape, options);
  const count = cells.length === 1 ? "1 cell" : `${cells.length} cells`;
  const cause = `${count}, but ${shapeName(shape)} has ${cellCount(shape)}`;
  return new PuzzleError(hint ? `${cause}; ${hint}` : cause);
}

/** Letters with no "#" could also be a Sudoku's typing slips, or a Wordoku. */
function kindDoubt(cells: Cells, options: RuleOptions): string | undefined {
  if (kindOf(options) || !/^[^#-]{16,81}$/.test(textOf(cells)) || !/[a-i]/i.test(textOf(cells)))
    return undefined;
  return "read as a Str8ts, with letters for black cells; --kind or --symbols settles that";
}

/** @throws PuzzleError */
export function readCells(cells: Cells, label: Cells | undefined, context: Context): PuzzleRecord {
  const { options, shape = likelyShape(cells, options) } = context;
  if (!fitsLength(cells, shape)) {
    const other = context.shape && readOtherSize(cells, label, shape, context);
    if (other) return other;
    throw wrongLength(cells, shape, options);
  }
  const record = readAs(cells, label, shape, options);
  return shape.kind === "str8ts" ? withWarning(record, kindDoubt(cells, options)) : record;
}

/** Drops the `'` or `="…"` with which a spreadsheet is told that digits are text. */
function unguarded(text: string): string {
  const bare = text.trim();
  if (bare[0] === "=") return /^="?([^"]*)"?$/.exec(bare)?.[1] ?? bare;
  return bare[0] === "'" ? bare.slice(1) : bare;
}

/** The cells of a field that holds a puzzle or a link to one. */
export function cellsOfField(text: string): Cells {
  return cellsOfText(linkedPuzzle(text) ?? unguarded(text));
}

/** Reads a field that holds a puzzle and nothing else. */
export function readField(text: string, label: Cells | undefined, context: Context): InputRecord {
  return attempt(text, () => {
    if (text.length < 32 && SCIENTIFIC.test(text)) throw new PuzzleError(TURNED_INTO_NUMBER);
    if (linkedPuzzle(text)) checkLinkedRules(text, context.options);
    return readCells(cellsOfField(text), label, context);
  });
}
