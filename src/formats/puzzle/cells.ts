// Turns the ways of writing cells into one list: unbroken, spaced, in rows, or Janko's tokens.
import { PuzzleError } from "../../core/errors.js";
import type { Footprint } from "../../puzzles/grid.js";
import { BLACK_SYMBOLS } from "../../puzzles/str8ts/str8ts.js";

/** A string holds a cell in each character. A list is for numbers past 9, and pencil marks. */
export type Cells = string | readonly string[];

export const BLANKS = ".0_*-xX·";
/** These are blanks only in a puzzle that has no other, since they may mark a doubtful cell. */
export const LONE_BLANKS = ["?", "-1"];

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

export function areEven(groups: readonly string[]): boolean {
  return groups.every((group) => group.length === groups[0].length);
}

/** Joins letters and their accents. Sorting a pile of accents is quadratic, and no symbol has one. */
export function composed(text: string): string {
  return /\p{M}{30}/u.test(text) ? text : text.normalize();
}

/** Undoes what an editor does to cells: full-width digits, and an ellipsis for three dots. */
function charactersOf(text: string): Cells {
  if (!/[^ -~]/.test(text)) return text;
  const plain = composed(text).replace(/[…．０-９]/g, (symbol) => symbol.normalize("NFKC"));
  return /[\ud800-\udbff]/.test(plain) ? Array.from(plain) : plain;
}

/** One cell as it may be typed or exported: empty, `--`, `05`, `5.0`, `5E+00`, or coloured: `5x`, `b5`, `w5`. */
export function plainToken(token: string): string {
  if (token.length < 2) return token || ".";
  if (/^([._*-])\1$/.test(token)) return ".";
  if (/^([1-9]x|b[1-9])$/.test(token)) return BLACK_SYMBOLS[Number(token.replace(/\D/, ""))];
  if (/^w[1-9]$/.test(token)) return token[1];
  const isNumber = /^(0\d|-?\d\d?[.,]0+|\d(\.\d+)?E\+0[01])$/.test(token);
  return isNumber ? String(Number(token.replace(",", "."))) : token;
}

/** Whether a field is short enough for one cell. An empty one is. */
export function isShort(token: string): boolean {
  return plainToken(token).length <= 2;
}

export function cellsOfTokens(tokens: readonly string[]): Cells {
  // Beside `w5` and `b5`, a lone `b` is an empty black cell, and not a black 2.
  const isColoured = tokens.some((token) => token.length === 2 && /[wb][1-9]/.test(token));
  const cells = tokens.map((token) => (isColoured && token === "b" ? "#" : plainToken(token)));
  return cells.every((cell) => cell.length === 1) ? charactersOf(cells.join("")) : cells;
}

/** The cells of a text that holds one puzzle and nothing else. Uneven groups stay as they are. */
export function cellsOfText(text: string): Cells {
  // A data frame writes a column of long numbers with ".0" after each.
  const isFloat = text.endsWith(".0") && /^(\d{16}|\d{36}|\d{81})\.0$/.test(text);
  if (isFloat) return text.slice(0, -2);
  if (!/[\s,;|/]/.test(text)) return charactersOf(text);
  const rows = text.split("\n");
  const unframed = rows.length > 1 ? rows.filter((row) => !/^[\s+|=*-]*$/.test(row)) : rows;
  const groups: string[] = unframed.join(" ").match(/[^\s,;|/]+/g) ?? [];
  const isPencilMarks = groups.length === 81 && !/[^1-9]/.test(groups.join(""));
  if (isPencilMarks || (groups.length >= 16 && groups.every((group) => group.length <= 2))) {
    return cellsOfTokens(groups);
  }
  return areEven(groups) ? charactersOf(groups.join("")) : text;
}

/** The same, without the `'` or `="…"` with which a spreadsheet is told that digits are text. */
export function cellsOfField(text: string): Cells {
  const bare = text.trim();
  if (bare[0] === "=") return cellsOfText(/^="?([^"]*)"?$/.exec(bare)?.[1] ?? bare);
  return cellsOfText(bare[0] === "'" ? bare.slice(1) : bare);
}

/** The cells of a field that is meant for a solution, unless it says that there is none. */
export function labelOfField(text: string = ""): Cells | undefined {
  const isMissing =
    text.length < 16 && /^\s*(nan|#?n\/?a|<na>|null|none|nil|unknown|[-?])?\s*$/i.test(text);
  return isMissing ? undefined : cellsOfField(text);
}

/** Whether text is made mostly of what any puzzle's cells are. It screens out plain words. */
export function mayBeCells(cells: Cells): boolean {
  if (cells.length < 15) return false;
  if (typeof cells !== "string") return cells.every((cell) => /^(.|-?\d+)$/u.test(cell));
  const isDense =
    cells.length >= 36 || cells.replace(/[^-\d._*x#?·]/g, "").length > cells.length / 3;
  return isDense && !/\s|^([^.0])\1*$/.test(cells);
}

/** @throws PuzzleError unless a board that is written as a full rectangle is blank between its grids. */
export function withoutGaps(cells: Cells, { places }: Footprint): Cells {
  if (cells.length === places.length) return cells;
  const isCell = new Set(places);
  if (Array.from(cells).some((cell, place) => !isCell.has(place) && !BLANKS.includes(cell))) {
    throw new PuzzleError("a digit lies in a gap between the board's grids");
  }
  return cellsOfTokens(places.map((place) => cells[place]));
}

/** The cells of a row, given what stands between its spaces and bars. */
export function cellsOfRow(groups: readonly string[], size: number): readonly string[] {
  const areRuns = groups.length < size && areEven(groups) && groups[0]?.length > 1;
  const areNumbers = size > 9 && groups[0]?.length === 2;
  return areRuns && !areNumbers ? Array.from(charactersOf(groups.join(""))) : groups;
}
