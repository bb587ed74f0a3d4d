// The cells of a line, in each way that a grid's rows are drawn.
import { range } from "../../core/range.js";
import { areSpaced, cellsOfRow, GROUPS, isShort, withoutCode } from "../puzzle/tokens.js";
import type { GridStyle } from "../types.js";

export interface Drawn {
  readonly cells: readonly string[];
  /** What stands before each cell. */
  readonly bars: readonly string[];
  /** Whether the cells were cut from words. */
  readonly words?: readonly string[];
}

export const FRAME = /^[-\s+*,'`.:|=#_~\p{Pd}\u2212\u2500-\u2570\u2574-\u257f]+$/u;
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
