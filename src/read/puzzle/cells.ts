// Turns the ways of writing cells into one list: unbroken, spaced, in rows, or Janko's tokens.
import { PuzzleError } from "../../core/errors.js";
import type { Footprint } from "../../families/grid.js";
import { BLACK_SYMBOLS } from "../../families/str8ts/str8ts.js";

/** A string holds a cell in each character. A list is for numbers past 9, and pencil marks. */
export type Cells = string | readonly string[];

export const BLANKS = ".0_*-xX·?";
/** What stands between the spaces, bars, brackets and quotes of a grid, in any language. */
export const GROUPS = /[^\s|│┃║╎┆!:,;/[\](){}"'`]+/g;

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

/** One cell as it may be typed or exported: empty, `--`, `-1`, `05`, `5.0`, `5e+00`, or coloured: `5x`, `b5`, `w5`. */
export function plainToken(token: string): string {
  if (token.length < 2) return token || ".";
  if (/^(([._*-])\2|None|null)$/.test(token)) return ".";
  if (/^-1([.,]0*)?$/.test(token)) return "-";
  if (/^([1-9]x|b[1-9])$/.test(token)) return BLACK_SYMBOLS[Number(token.replace(/\D/, ""))];
  if (/^w[1-9]$/.test(token)) return token[1];
  const isNumber = /^(0\d|\d\d?[.,]0*|\d(\.\d+)?e\+0[01])$/i.test(token);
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
  const rows = withoutCode(text).split("\n");
  const unframed = rows.length > 1 ? rows.filter((row) => !/^[\s+|=*-]*$/.test(row)) : rows;
  const groups: string[] = unframed.join(" ").match(GROUPS) ?? [];
  const isPencilMarks = groups.length === 81 && !/[^1-9]/.test(groups.join(""));
  if (isPencilMarks || (groups.length > 4 && groups.every(isShort))) return cellsOfTokens(groups);
  return areEven(groups) ? charactersOf(groups.join("")) : text;
}

/** Without what a program puts around a list of cells, such as `board = array(`. */
export function withoutCode(text: string): string {
  if (!/[[{]/.test(text)) return text;
  return text
    .replace(/^[^=]{0,40}=\s*(?=[\w.]*[[{(])/, "")
    .replace(/^[a-z][\w .]{1,30}[:(]\s*(?=[[{])|, *dtype=.*/gi, "")
    .replace(/(?<=[[{,] ?)(""|'')/g, ".");
}

/** The same, without the `'` or `="…"` with which a spreadsheet is told that digits are text. */
export function cellsOfField(text: string): Cells {
  if (/^\d+$/.test(text)) return text;
  const bare = text.trim();
  return cellsOfText(/^['="]/.test(bare) ? bare.replace(/^['="]+|['"]$/g, "") : bare);
}

/** The cells of a field that is meant for a solution, unless it says that there is none. */
export function labelOfField(text: string = ""): Cells | undefined {
  const isMissing =
    text.length < 16 && /^\s*(nan|#?n\/?a|<na>|null|none|nil|unknown|[-?])?\s*$/i.test(text);
  return isMissing ? undefined : cellsOfField(text);
}

/** A line such as `-----`. With no given, only all `.`, all `0`, or a Str8ts of `.` and `#` is a puzzle. */
function isDivider(text: string): boolean {
  return (
    /^[-.0_*xX#=+|?·~\u2010-\u2015\u2500-\u257f]*$/.test(text) && !/^(0+|#*\.[.#]*)$/.test(text)
  );
}

/** Whether these may be the cells of a puzzle, or of a damaged one. It screens out words and IDs. */
export function mayBeCells(cells: Cells, symbols: string = ""): boolean {
  const { length } = cells;
  if (length < 15) return false;
  const isOwn = (cell: string): boolean => /^[-\d._*x#?·]+$/.test(cell) || symbols.includes(cell);
  if (typeof cells !== "string") return cells.every((cell) => cell.length < 3 || isOwn(cell));
  if (/\s/.test(cells) || isDivider(cells)) return false;
  if (/^\d+$/.test(cells)) return length >= 20 || /^[0-4]{16}$/.test(cells);
  const own = symbols ? Array.from(cells).filter(isOwn) : cells.replace(/[^-\d._*x#?·]/g, "");
  return own.length > length / 3 || (length > 80 && Number.isInteger(Math.sqrt(length)));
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

/** Whether each of a row's groups is one cell. About nine of them may be runs of pencil marks. */
export function areSpaced(groups: readonly string[]): boolean {
  if (groups.length > 3 && groups.every(isShort)) return true;
  return (
    Math.abs(groups.length - 9) < 2 && groups.slice(1).every((group) => /^[1-9]+$/.test(group))
  );
}

export function cellsOfRow(groups: readonly string[]): readonly string[] {
  return areSpaced(groups) ? groups : Array.from(charactersOf(groups.join("")));
}
