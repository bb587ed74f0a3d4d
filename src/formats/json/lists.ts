// The cells of a JSON list: all in one run, or row by row.
import { PuzzleError } from "../../core/errors.js";
import { MAX_SIZE } from "../../puzzles/sudoku/rules.js";
import { type Cells, cellsOfRow, cellsOfTokens, joinRows } from "../cells/cells.js";
import { cellsOfField } from "../cells/read.js";

/** The library's callers may give typed arrays. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function tokenOf(value: unknown): string {
  if (value === null || value === undefined) return ".";
  if (typeof value === "string" || typeof value === "number") return String(value).trim();
  throw new PuzzleError("a cell must be a number, a string or null; give one puzzle, not a list");
}

/** @throws PuzzleError */
export function cellsOfList(list: readonly unknown[]): Cells {
  const values = Array.from(list);
  const isRow = (value: unknown): boolean =>
    isList(value) || (typeof value === "string" && value.length > 3 && values.length <= MAX_SIZE);
  if (!values.some(isRow)) return cellsOfTokens(values.map(tokenOf));
  const rowOf = (row: unknown): readonly string[] =>
    isList(row)
      ? Array.from(row, tokenOf)
      : cellsOfRow(tokenOf(row).match(/[^\s|]+/g) ?? [], values.length);
  return joinRows(values.map(rowOf));
}

/** A solution that cannot be read has no cells. Of several, the first is taken. */
export function labelOf(value: unknown): Cells | undefined {
  if (value === undefined || value === null || value === "") return undefined;
  if (typeof value === "string") return cellsOfField(value);
  if (!isList(value)) return "";
  const isSeveral =
    typeof value[0] === "string" && (value.length < 4 || value[0].length > 3 * MAX_SIZE);
  if (value.length === 0 || isSeveral) return labelOf(value[0]);
  try {
    return cellsOfList(value);
  } catch (error) {
    if (error instanceof PuzzleError) return "";
    throw error;
  }
}
