// The rows of one grid to a record.
import { PuzzleError } from "../../core/errors.js";
import { BLANKS } from "../puzzle/cells.js";
import { readCells } from "../puzzle/read.js";
import { heightOf, joinRows } from "../puzzle/rows.js";
import { READERS, shapeName } from "../puzzle/shape.js";
import { plainToken } from "../puzzle/tokens.js";
import { tryRead, withDoubt } from "../record.js";
import type { InputRecord, Layout } from "../types.js";
import type { Drawn } from "./grid-styles.js";

export const EMPTY_EDGE = {
  cause:
    'an empty row or column may be the grid\'s edge or a margin; a "." in it would settle that',
};

/** `above` stands for the frames and blank lines between it and the row before. */
export type Row = Drawn & { readonly above: string };

/** In a map of regions or cages many neighbours are alike, and a map of black cells is 0 and 1. */
export function isMap(rows: readonly Row[], size: number): boolean {
  const grid = rows.map((row) => row.cells.map(plainToken));
  const cells = grid.flat();
  if (cells.length < (size * size) / 2 || cells.some((cell) => cell.length > 2)) return false;
  // Regions may count from 0. A symbol that comes more often than a region's cells do is a blank.
  const isRare = (symbol: string): boolean =>
    cells.filter((cell) => cell === symbol).length <= size;
  const blanks = `${isRare("0") ? BLANKS.replace("0", "") : BLANKS}#${isRare("b") ? "" : "b"}s`;
  const isGiven = (cell: string): boolean => !blanks.includes(cell);
  const alike = (up: number, left: number): number =>
    grid.flatMap((own, row) =>
      own.filter((cell, at) => isGiven(cell) && cell === grid[row - up]?.[at - left]),
    ).length;
  const [across, down, givens] = [alike(0, 1), alike(1, 0), cells.filter(isGiven)];
  const isOneMark = givens.length > size && new Set(givens).size === 1;
  return isOneMark || (across >= size && across + down > 0.4 * cells.length);
}

export function wrongHeight(count: number, last: number, { shape, style }: Layout<"grid">): string {
  const height = heightOf(shape);
  const rows = count === 1 ? "1 row" : `${count} rows up to line ${last}`;
  const cause = `${rows}, but ${shapeName(shape)} has ${height}`;
  if (count > 1.5 * height) return `${cause}; blank lines between grids would show which is amiss`;
  const mayLackEdge = style.sheet && count < height;
  return mayLackEdge ? `${cause}; if its first or last row is empty, put a "." in it` : cause;
}

/** The rows, which end on the line `last`, may be too few, or those of a square of another size. */
export function readGrid(rows: readonly Row[], last: number, layout: Layout<"grid">): InputRecord {
  const cells = rows.map((row) => row.cells);
  const echo = cells.map((row) => row.map((cell) => cell || ".").join("")).join("/");
  return tryRead(echo, () => {
    const isSquare = rows.length > 3 && cells.every((row) => row.length === rows.length);
    if (rows.length !== heightOf(layout.shape) && !isSquare)
      throw new PuzzleError(wrongHeight(rows.length, last, layout));
    const record = readCells(joinRows(cells, layout.options), undefined, layout);
    const [above, bars] = [rows.map((row) => row.above), rows.map((row) => row.bars)];
    READERS[record.puzzle.kind].grid!.checkFrame?.(record.puzzle, above, bars);
    const hasEmptyEdge = !cells[0].some(Boolean) || !cells.at(-1)!.some(Boolean);
    return withDoubt(record, (hasEmptyEdge || layout.style.sheet?.isUnsure) && EMPTY_EDGE);
  });
}
