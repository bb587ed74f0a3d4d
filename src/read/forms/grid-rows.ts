// The cells of a line, in each way that rows are drawn, and what part the line plays in a grid.
import { range } from "../../core/range.js";
import { cellCounter, hasHashCells } from "../puzzle/shape.js";
import {
  areEven,
  areSpaced,
  cellsOfRow,
  GROUPS,
  heightOf,
  isShort,
  plainToken,
  rowWidths,
  withoutCode,
} from "../puzzle/tokens.js";
import type { GridStyle, Layout } from "../types.js";

export interface Drawn {
  readonly cells: readonly string[];
  /** What stands before each cell. */
  readonly bars: readonly string[];
  /** Whether the cells were cut from words. */
  readonly words?: readonly string[];
}

const FRAME = /^[-\s+*,'`.:|=#_~\p{Pd}\u2212\u2500-\u2570\u2574-\u257f]+$/u;
export const BOXES = /(?<=[|│┃║╎┆])[^|│┃║╎┆]*(?=[|│┃║╎┆])/g;

/** Without a mail's `>` marks. */
export function unquoted(text: string): string {
  return text.replace(/^\s*(> ?)+/, "");
}

export function isFrame(text: string): boolean {
  return FRAME.test(text) && /[^\s.,|│┃║_]{3}/.test(text);
}

/** A sheet's cells hold no separator, so its rows need no CSV parser. */
export function fieldsOf(text: string, separator: string): string[] {
  return text
    .replaceAll('"', "")
    .split(separator)
    .map((field) => field.trim());
}

export function isGiven(field: string): boolean {
  return field !== "" && isShort(field);
}

/** Whether labels count up from the start: 0 or 1, or A with or without I, after any `r` or `c`. */
export function countsUp(labels: readonly string[]): boolean {
  const text = `${labels.join().toLowerCase()},`.replace(/\b[rc](?=\d)|\.0?(?=,)/g, "");
  const numbers = `${range(labels.length + 1).join()},`;
  const letters = `${Array.from("abcdefghijklmnopqrstuvwxyz").join()},`;
  const series = [numbers, numbers.slice(2), letters, letters.replace("i,", "")];
  return labels.length > 3 && series.some((all) => all.startsWith(text));
}

/** Writes a box's blanks as dots. One whose marks have moved stays as it is, and so lacks cells. */
function withDots(box: string, { width, places }: GridStyle["spaces"] & {}): string {
  if (places.length === 0) return box.trim() || ".";
  const isPlaced = (symbol: string, at: number): boolean => symbol === " " || places.includes(at);
  if (box.length !== width || !Array.from(box).every(isPlaced)) return box;
  return places.map((at) => box[at].trim() || ".").join(" ");
}

export function drawnIn(line: string, { spaces, sheet }: GridStyle): Drawn {
  const fields = sheet ? fieldsOf(line, sheet.separator) : [];
  if (fields.length > 1) {
    // Beside the grid, words are notes, but a number may be a clue.
    const isKept = (field: string, at: number): boolean =>
      (at >= sheet!.start && at < sheet!.end) || isGiven(field);
    // A row that lacks a field lacks a cell, even if an empty field beside the grid has moved in.
    const cells = fields.filter(isKept);
    if (fields.length < sheet!.width && cells.at(-1) === "") cells.pop();
    return { cells, bars: [] };
  }
  const dotted =
    spaces && !isFrame(line) ? line.replace(BOXES, (box) => withDots(box, spaces)) : line;
  // A label's `row` or `r`, SudoCue's `u` before a player's digit, and a label again at the end.
  const text = withoutCode(dotted.trim())
    .replace(/^(row ?|r)(?=\d)|(?<![^\s|])u(?=[1-9](?!\S))/gi, "")
    .replace(/^(([a-j1-9]) *\|.*\|) *\2$/i, "$1");
  const groups = text.match(GROUPS) ?? [];
  const gaps = text.split(GROUPS, groups.length).map((gap) => gap.replace(/[^|!:│┃║╎┆]/g, ""));
  if (areSpaced(groups)) return { cells: groups, bars: gaps };
  // Where cells touch, a space between them is a bar too.
  const bars = groups.flatMap((group, i) =>
    Array.from(group, (_, at) => (at ? "" : `${gaps[i]} `)),
  );
  return { cells: cellsOfRow(groups), bars, words: groups };
}

/** A `row` may be damaged, and a `word` is a damaged row or an ID. `empty` is a sheet's empty row. */
export type Role = "row" | "word" | "frame" | "blank" | "empty" | "header" | "other";
export type LinePart = Drawn & { readonly role: Role };

/** Room for pencil marks with padding, or numbers with many decimals. */
export const MAX_ROW_LENGTH = 700;
/** The size, as janko.at gives it, or names such as `c1` for the columns. */
export const HEADER = /^(\d\d?) \1$|^[^\w.]*([cv]\d\d?[^\w.]*){4,26}$/i;
/** A word with letters that no cell is and a number, or a date. */
const TITLE = /^([A-Z][j-ru][a-z]{2,} \d{1,7}|20\d\d-\d\d-\d\d)$/;
/** A row of a map in letters, which no word is like. */
const LETTERS = /^([A-I]+|[a-i]+|(?=.*(.)\2.*(.)\3|.*(.)\4\4)[A-Za-z]+)$/;
const OTHER: LinePart = { role: "other", cells: [], bars: [] };

export function isProse({ words = [] }: Drawn): boolean {
  return !areEven(words) && words.some((word) => /[a-wyz]{3}/i.test(word));
}

export function rowReader({ shape, style, options }: Layout<"grid">): (line: string) => LinePart {
  const [widths, cellsIn] = [rowWidths(shape), cellCounter(shape, options)];
  const skip = Number(!!style.hasRowLabels);
  const blanks = RegExp(`^[${style.frameBlanks ?? ""}._${hasHashCells(shape) ? "#" : ""}]+$`);
  // A sheet's error, such as #REF!, stands for a cell.
  const isCell = (cell: string): boolean =>
    cellsIn(plainToken(cell)) === plainToken(cell).length || /^#[A-Z]{3}/.test(cell);

  function roleOf(text: string, drawn: Drawn): Role {
    const { cells, words } = drawn;
    const [all, isWhole] = [cells.join(""), widths.includes(cells.length)];
    if (all === "") return !isWhole ? "blank" : style.sheet?.hasEmptyEdges ? "row" : "empty";
    if (FRAME.test(text) && !(blanks.test(all) && (isWhole || all.includes(".")))) return "frame";
    const isMapRow = words
      ? LETTERS.test(all)
      : /^[a-z]+$/i.test(all) && all.length === cells.length;
    if (isWhole && (cellsIn(all) === all.length || isMapRow) && !isProse(drawn)) return "row";
    const sound = cells.filter(isCell);
    if (isProse(drawn) || sound.length < (2 / 3) * cells.length || !sound.some(Boolean))
      return "other";
    if (isWhole) return "row";
    const isPuzzle =
      cells.length >= widths[0] * heightOf(shape) ||
      words?.some(({ length }) => length > 1.5 * widths[0] + 9);
    if (isPuzzle || sound.length <= shape.size / 2) return "other";
    return words?.length === 1 && !style.hasRowLabels && !all.includes("..") ? "word" : "row";
  }

  return (line) => {
    if (shape.size <= 9 && TITLE.test(line)) return OTHER;
    const text = unquoted(line);
    const trimmed = text.trim();
    if (trimmed === style.ruler || HEADER.test(trimmed)) return { ...OTHER, role: "header" };
    const isComment = trimmed[0] === "#" && !hasHashCells(shape);
    if (!style.sheet && (isComment || line.length > MAX_ROW_LENGTH)) return OTHER;
    const all = drawnIn(text, style);
    const [cells, bars] = [all.cells.slice(skip), all.bars.slice(skip)];
    return { role: roleOf(trimmed, { cells, bars, words: all.words }), cells, bars };
  };
}
