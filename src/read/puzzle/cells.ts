// A puzzle's cells as they were written, and what they show before any family reads them.
import { PuzzleError } from "../../core/errors.js";
import type { Footprint } from "../../families/grid.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import type { PuzzleShape } from "../types.js";

/** A string holds a cell in each character. A list is for numbers past 9, and pencil marks. */
export type Cells = string | readonly string[];

/** The solution that stood beside a puzzle, if one did. */
export type Label = Cells | undefined;

export const BLANKS = ".0_*-xX·?";

const SLAB_BYTES = 8192;
let [slab, used] = [new ArrayBuffer(0), 0];

/** Zeroed bytes for one grid, cut from a shared buffer: one of its own costs more than a search. */
export function newCells(length: number): Uint8Array {
  if (length > SLAB_BYTES) return new Uint8Array(length);
  if (used + length > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += length;
  return new Uint8Array(slab, used - length, length);
}

export function textOf(cells: Cells): string {
  return typeof cells === "string" ? cells : cells.join("");
}

/** Joins letters and their accents. Sorting a pile of accents is quadratic, and no symbol has one. */
export function composed(text: string): string {
  return /\p{M}{30}/u.test(text) ? text : text.normalize();
}

/** @throws PuzzleError unless a board that is written as a full rectangle is blank between its grids. */
export function withoutGaps(cells: Cells, { places }: Footprint): Cells {
  if (cells.length === places.length) return cells;
  const isCell = new Set(places);
  if (Array.from(cells).some((cell, place) => !isCell.has(place) && !BLANKS.includes(cell))) {
    throw new PuzzleError("a digit lies in a gap between the board's grids");
  }
  const kept = places.map((place) => cells[place]);
  return kept.every((cell) => cell.length === 1) ? kept.join("") : kept;
}

const COMMON_SIZES = [9, 16, 25, 6, 4];

/** The size whose square is nearest, of those with room for the digits. */
export function nearestSize(length: number, text: string): number {
  const hasRoom = (size: number): boolean => size >= 9 || !RegExp(`[${size + 1}-9]`).test(text);
  const root = Math.sqrt(length);
  const isSize = Number.isInteger(root) && root >= MIN_SIZE && root <= MAX_SIZE;
  if (isSize && (root <= 6 || hasRoom(root))) return root;
  const distance = (size: number): number => Math.abs(Math.log(size / root));
  return COMMON_SIZES.filter(hasRoom).reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

export const UNREAD_BLOCK =
  'a grid here looks like a map of regions or cages, which is not read; give the puzzle as JSON, with "regions" or "cages"';

/** In a solution no two neighbours are alike. In a map of regions or cages, many are. */
export function isRegionMap(cells: Cells): boolean {
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return false;
  let [across, down] = [0, 0];
  for (let cell = 1; cell < cells.length; cell++) {
    if (cells[cell] === cells[cell - 1]) across++;
    if (cells[cell] === cells[cell - size]) down++;
  }
  if (down === 0 || across + down < 0.45 * cells.length) return false;
  const all = Array.from(cells);
  const counts = [...new Set(all)].map((cell) => all.filter((other) => other === cell).length);
  // A symbol that comes far more often than a region's cells do is a blank.
  return !all.includes(".") && counts.length >= size && Math.max(...counts) < 1.5 * size;
}

// A spreadsheet takes a puzzle with 0 for blanks to be a number, and keeps 15 of its digits.
export const AS_TEXT = 'import the column as text, or use "." for blanks';
export const ROUNDED = `only zeros follow the first 15 digits, as when a spreadsheet rounds; ${AS_TEXT}`;
/** Such as `4.09E+77`. No puzzle has an exponent under 10. */
export const SCIENTIFIC = /(?<![\w.])[1-9](?:[.,]\d{1,20})?E\+?[1-9]\d\d?(?![\w.])/i;
export const TURNED_INTO_NUMBER = `a spreadsheet turned the puzzle into a number; ${AS_TEXT}`;

export function labelWarning(label: Label): string | false {
  const isNumber = typeof label === "string" && label.length < 32 && SCIENTIFIC.test(label);
  return isNumber && "a spreadsheet turned the solution into a number; import it as text";
}

/** Such a puzzle still parses, but has lost most of its givens. */
export function isRounded(cells: Cells): boolean {
  if (typeof cells !== "string" || !cells.endsWith("0000")) return false;
  return (/^0*[1-9]\d{14}(0+)$/.exec(cells)?.[1].length ?? 0) >= cells.length / 2;
}

export const CLASSIC: PuzzleShape = { kind: "sudoku", size: 9 };
export const SAMURAI: PuzzleShape = { kind: "sudoku", size: 9, board: "samurai" };
export const SAMURAI_SIDE = 21;
export const SAMURAI_CELLS = 369;
