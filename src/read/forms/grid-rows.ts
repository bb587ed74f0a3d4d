// Tells what part a line plays in a grid.
import { heightOf, rowWidths } from "../puzzle/rows.js";
import { cellCounter, hasHashCells } from "../puzzle/shape.js";
import { areEven, plainToken } from "../puzzle/tokens.js";
import type { Layout } from "../types.js";
import { type Drawn, drawnIn, FRAME, unquoted } from "./grid-styles.js";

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
