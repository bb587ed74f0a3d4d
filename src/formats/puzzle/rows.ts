// A puzzle that is written row by row.
import { PuzzleError } from "../../core/errors.js";
import { boardOf } from "../../puzzles/sudoku/board.js";
import type { ReadOptions, Shape } from "../types.js";
import { type Cells, cellsOfTokens } from "./cells.js";
import { boardShape, SAMURAI, SAMURAI_SIDE, shapeName } from "./shape.js";

type Rows = readonly (readonly string[])[];

export function heightOf({ size, board }: Shape): number {
  return board ? boardOf(size, board).height : size;
}

export function widthOf({ size, board }: Shape): number {
  return board ? boardOf(size, board).width : size;
}

/** How many cells a row may have: with the gaps in it, or without. */
export function rowWidths(shape: Shape): number[] {
  return [widthOf(shape), ...(shape.board ? boardOf(shape.size, shape.board).rowLengths() : [])];
}

/** The cells that each row must have. All the rows hold their gaps as blanks, or none does. */
function wantedWidths(rows: Rows, options: ReadOptions): number[] {
  const [{ length: width }, height] = [rows[0], rows.length];
  const isSamurai = height === SAMURAI_SIDE && width === rowWidths(SAMURAI)[1];
  const shape =
    boardShape(options, (_, board) => [board.height, board.rowLengths().length].includes(height)) ??
    (isSamurai ? SAMURAI : undefined);
  if (!shape) {
    if (width === height || rows.some((row) => row.length !== width)) return rows.map(() => height);
    throw new PuzzleError(`${height} rows of ${width} cells, but a grid is square`);
  }
  const [full, ...widths] = rowWidths(shape);
  const hasBlankGaps = width !== widths[0] || rows.every((row) => row.length === full);
  if (height === heightOf(shape) && (hasBlankGaps || height !== widths.length))
    return rows.map(() => full);
  if (height === widths.length) return widths;
  throw new PuzzleError(`${height} rows, but ${shapeName(shape)} has ${heightOf(shape)}`);
}

/** @throws PuzzleError unless the rows make a square, a Samurai, or the board that the options name. */
export function joinRows(rows: Rows, options: ReadOptions): Cells {
  wantedWidths(rows, options).forEach((width, i) => {
    if (rows[i].length === width) return;
    throw new PuzzleError(`row ${i + 1} has ${rows[i].length} cells, but must have ${width}`);
  });
  return cellsOfTokens(rows.flat());
}
