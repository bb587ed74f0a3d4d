// Turns the ways of writing cells into one list: unbroken, spaced, or row by row.
import { PuzzleError } from "../../core/errors.js";
import { boardOf } from "../../families/sudoku/board.js";
import type { PuzzleShape, ReadOptions } from "../types.js";
import { type Cells, composed, SAMURAI, SAMURAI_SIDE, withoutGaps } from "./cells.js";
import { boardShapes, shapeName, SIGNS } from "./shape.js";

/** What stands between the spaces, bars, brackets and quotes of a grid, in any language. */
export const GROUPS = /[^\s|│┃║╎┆!:,;/[\](){}"'`]+/g;

export function areEven(groups: readonly string[]): boolean {
  return groups.every((group) => group.length === groups[0].length);
}

/** Undoes what an editor does to cells: full-width digits, and an ellipsis for three dots. */
function charactersOf(text: string): Cells {
  if (!/[^ -~]/.test(text)) return text;
  const plain = composed(text).replace(/[…．０-９]/g, (symbol) => symbol.normalize("NFKC"));
  return /[\ud800-\udbff]/.test(plain) ? Array.from(plain) : plain;
}

/** One cell as it may be typed or exported: empty, `--`, `-1`, `05`, `5.0` or `5e+00`. */
export function plainToken(token: string): string {
  if (token.length < 2) return token || ".";
  if (/^(([._*-])\2|None|null)$/.test(token)) return ".";
  if (/^-1([.,]0*)?$/.test(token)) return "-";
  const isNumber = /^(0\d|\d\d?[.,]0*|\d(\.\d+)?e\+0[01])$/i.test(token);
  if (isNumber) return String(Number(token.replace(",", ".")));
  return SIGNS.reduce((cell, signs) => signs.plainToken(cell), token);
}

/** Whether a field is short enough for one cell. An empty one is. */
export function isShort(token: string): boolean {
  return plainToken(token).length <= 2;
}

export function cellsOfTokens(tokens: readonly string[]): Cells {
  const cells = SIGNS.reduce((all, signs) => signs.plainTokens(all), tokens).map(plainToken);
  return cells.every((cell) => cell.length === 1) ? charactersOf(cells.join("")) : cells;
}

/** Joins a text's lines with spaces, and leaves out those of a frame. */
export function onOneLine(text: string): string {
  const rows = text.split(/\r\n?|\n/);
  return rows.length > 1 ? rows.filter((row) => !/^[\s+|=*-]*$/.test(row)).join(" ") : text;
}

/** The cells of a text that holds one puzzle and nothing else. Uneven groups stay as they are. */
export function cellsOfText(text: string): Cells {
  // A data frame writes a column of long numbers with ".0" after each.
  const isFloat = text.endsWith(".0") && /^(\d{16}|\d{36}|\d{81})\.0$/.test(text);
  if (isFloat) return text.slice(0, -2);
  if (!/[\s,;|/]/.test(text)) return charactersOf(text);
  const groups: string[] = onOneLine(withoutCode(text)).match(GROUPS) ?? [];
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

/** The cells in a Samurai's first row, without the gap. */
const SAMURAI_TOP = 18;

type CellRows = readonly (readonly string[])[];

export function heightOf({ size, board }: PuzzleShape): number {
  return board ? boardOf(size, board).height : size;
}

/** How many cells a row may have: with the gaps in it, or without. */
export function rowWidths({ size, board }: PuzzleShape): number[] {
  return board ? [boardOf(size, board).width, ...boardOf(size, board).rowLengths] : [size];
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
