// A sheet ends at its last value, so a puzzle that ends in empty cells comes out too small.
import { range } from "../../core/range.js";

export type Rows = readonly (readonly unknown[])[];

const SIDE = 9;
const CELLS = SIDE * SIDE;
/** A puzzle with one solution has at most one empty line in a band, so one at each edge. */
const MOST_ABSENT_LINES = 1;
const MOST_ABSENT_CELLS = 2 * SIDE - 1;

/**
 * Brings a lone 9×9 grid, or rows of 81 cells, up to size. It applies only to a sheet with nothing
 * but the digits 1-9, black and empty cells, and one 9 at least, which rules out the smaller sizes.
 */
export function withEmptyEdges(rows: Rows): Rows | undefined {
  const isCell = (value: unknown): boolean =>
    value === null || (typeof value === "string" && /^[1-9#a-i]$/.test(value));
  const has = (wanted: unknown): boolean => rows.some((row) => row.includes(wanted));
  if (!rows.every((row) => row.every(isCell)) || !(has("9") || has("i")) || !has(null))
    return undefined;

  const [height, width] = [rows.length, rows[0].length];
  const isWithin = (count: number, full: number, absent: number): boolean =>
    count <= full && count >= full - absent;
  const resized = (rowCount: number, columnCount: number): Rows | undefined =>
    rowCount === height && columnCount === width
      ? undefined
      : range(rowCount).map((r) => range(columnCount).map((c) => rows[r]?.[c] ?? null));
  if (isWithin(width, CELLS, MOST_ABSENT_CELLS)) return resized(height, CELLS);
  const isGrid = [height, width].every((count) => isWithin(count, SIDE, MOST_ABSENT_LINES));
  return isGrid ? resized(SIDE, SIDE) : undefined;
}
