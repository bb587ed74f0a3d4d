// A puzzle that is written row by row.
import { PuzzleError } from "../../core/errors.js";
import { boardOf } from "../../families/sudoku/board.js";
import type { PuzzleShape, ReadOptions } from "../types.js";
import { type Cells, SAMURAI, SAMURAI_SIDE, withoutGaps } from "./cells.js";
import { boardShapes, shapeName } from "./shape.js";
import { cellsOfTokens } from "./tokens.js";

/** The cells in a Samurai's first row, without the gap. */
const SAMURAI_TOP = 18;

type CellRows = readonly (readonly string[])[];

export function heightOf({ size, board }: PuzzleShape): number {
  return board ? boardOf(size, board).height : size;
}

export function widthOf({ size, board }: PuzzleShape): number {
  return board ? boardOf(size, board).width : size;
}

/** How many cells a row may have: with the gaps in it, or without. */
export function rowWidths(shape: PuzzleShape): number[] {
  return [widthOf(shape), ...(shape.board ? boardOf(shape.size, shape.board).rowLengths : [])];
}

/** The cells that each row of a board must have. All the rows hold their gaps as blanks, or none does. */
function wantedWidths(rows: CellRows, shape: PuzzleShape): number[] | undefined {
  const [full, ...widths] = rowWidths(shape);
  const hasGaps = rows[0].length !== widths[0] || rows.every((row) => row.length === full);
  if (rows.length === widths.length && !hasGaps) return widths;
  if (rows.length === heightOf(shape)) return rows.map(() => full);
  return rows.length === widths.length ? widths : undefined;
}

function checkWidths(rows: CellRows, widthAt: (row: number) => number): void {
  const odd = rows.findIndex((row, i) => row.length !== widthAt(i));
  if (odd < 0) return;
  const { length } = rows[odd];
  throw new PuzzleError(`row ${odd + 1} has ${length} cells, but must have ${widthAt(odd)}`);
}

/** `flat` is several times as slow. */
const cellsOf = (rows: CellRows): Cells => cellsOfTokens(([] as string[]).concat(...rows));

function joinBoard(rows: CellRows, shapes: readonly PuzzleShape[]): Cells {
  const [usual] = shapes;
  const tall = shapes.filter((shape) => wantedWidths(rows, shape));
  const shape = tall.find((each) => wantedWidths(rows, each)![0] === rows[0].length) ?? tall[0];
  if (!shape)
    throw new PuzzleError(`${rows.length} rows, but ${shapeName(usual)} has ${heightOf(usual)}`);
  const widths = wantedWidths(rows, shape)!;
  checkWidths(rows, (row) => widths[row]);
  return withoutGaps(cellsOf(rows), boardOf(shape.size, shape.board));
}

/** @throws PuzzleError unless the rows make a square, a Samurai, or the board that the options name. */
export function joinRows(rows: CellRows, options: ReadOptions): Cells {
  const [{ length: width }, height] = [rows[0], rows.length];
  const boards = boardShapes(options);
  if (boards.length > 0) return joinBoard(rows, boards);
  if (height === SAMURAI_SIDE && width === SAMURAI_TOP) return joinBoard(rows, [SAMURAI]);
  if (width !== height && rows.every((row) => row.length === width)) {
    throw new PuzzleError(`${height} rows of ${width} cells, but a grid is square`);
  }
  checkWidths(rows, () => height);
  return cellsOf(rows);
}
