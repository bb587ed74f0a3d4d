// The rows of one grid to a record.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import type { Puzzle } from "../../families/index.js";
import { BLANKS, plainToken } from "../puzzle/cells.js";
import { readCells } from "../puzzle/read.js";
import { heightOf, joinRows } from "../puzzle/rows.js";
import { shapeName } from "../puzzle/shape.js";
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

/** @throws PuzzleError unless all that is drawn inside the boxes is alike. */
function checkFrame(rows: readonly Row[], puzzle: Puzzle): void {
  const size = rows.length;
  if (puzzle.kind !== "sudoku" || !puzzle.rules.box || size !== puzzle.rules.size) return;
  if (rows.every((row) => row.above === "" && row.bars.length === 0)) return;
  const above = rows.map((row) => row.above);
  // Markdown has a rule under its first row.
  if (above.join("") === above[1]) above[1] = "";
  const areAlike = (lists: (readonly string[])[], step: number): boolean =>
    new Set(lists.flatMap((marks) => marks.filter((_, i) => i % step !== 0))).size < 2;
  const bars = rows.map((row) => row.bars);
  const shows = (height: number): boolean =>
    areAlike(bars, size / height) && areAlike([above], height);
  const { rows: usual, columns } = puzzle.rules.box;
  if (shows(usual)) return;
  const cause = `the frame does not show ${usual}x${columns} boxes`;
  const height = range(size).find((count) => count > 1 && size % count === 0 && shows(count));
  if (!height) throw new PuzzleError(`${cause}; give other regions as JSON, in "regions"`);
  const value = `${height}x${size / height}`;
  throw new PuzzleError(cause, { option: "box", value, effect: "gives those that it shows" });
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
    checkFrame(rows, record.puzzle);
    const hasEmptyEdge = !cells[0].some(Boolean) || !cells.at(-1)!.some(Boolean);
    return withDoubt(record, (hasEmptyEdge || layout.style.sheet?.isUnsure) && EMPTY_EDGE);
  });
}
