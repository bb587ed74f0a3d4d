// Tells what part a line plays in a grid.
import { cellsOfRow, isShort, plainToken } from "../puzzle/cells.js";
import { heightOf, rowWidths, widthOf } from "../puzzle/rows.js";
import { cellCounter } from "../puzzle/shape.js";
import type { GridStyle, Layout, Line, PuzzleShape } from "../types.js";
import { isProse } from "./runs.js";

/**
 * A `misfit` is a damaged row, or a title made of digits. A `gap` is a blank line or a comment,
 * and `empty` is a sheet's row of empty fields.
 */
export type LineRole = "row" | "misfit" | "frame" | "gap" | "empty" | "header" | "other";

interface LinePart {
  readonly role: LineRole;
  readonly cells: readonly string[];
}

export type GridLine = Line & LinePart;

/** Room for pencil marks with padding, or a sheet's quoted fields. */
export const MAX_ROW_LENGTH = 400;
export const ROW_LABEL = /^(?:row ?|r)?([a-z]|\d\d?)(?:[:.)](?= )|(?=[\s|:]))/i;
const JANKO_HEADER = /^(\d\d?) \1$/;
const FRAME = /^[-\s+*,'`.:|=#_~\\/\u2500-\u257f]+$/;

const part = (role: LineRole, cells: readonly string[] = []): LinePart => ({ role, cells });

/** Without a mail's `>` marks, and with `|` for every kind of bar. */
export function unquoted(text: string): string {
  return text.replace(/^\s*(> ?)+/, "").replace(/[│┃║╎┆]/g, "|");
}

/** What stands between a row's spaces and bars. SudoCue puts `u` before a player's digit. */
export function groupsOf(text: string): string[] {
  return text.replace(/(?<![^\s|])u(?=[1-9](?!\S))/g, "").match(/[^\s|!:,;[\]]+/g) ?? [];
}

/** A sheet's cells hold no separator, so its rows need no CSV parser. */
export function fieldsOf(text: string, separator: string): string[] {
  return text.split(separator).map((field) => field.replaceAll('"', "").trim());
}

export class RowReader {
  private readonly cellsIn: (text: string) => number;
  private readonly shape: PuzzleShape;
  private readonly style: GridStyle;
  private readonly widths: readonly number[];
  /** The usual title, which has letters that no cell is. */
  private readonly title: RegExp | undefined;

  constructor(private readonly layout: Layout) {
    [this.shape, this.style] = [layout.shape!, layout.grid ?? {}];
    this.widths = rowWidths(this.shape);
    this.cellsIn = cellCounter(this.shape, layout.options);
    if (this.shape.size <= 9 && !layout.options.symbols)
      this.title = /^[A-Z][j-ru][a-z]{2,} \d{1,7}$/;
  }

  read({ line, start, end, text }: Line): GridLine {
    const { role, cells } = line === this.layout.headerLine ? part("header") : this.partOf(text);
    return { line, start, end, text, role, cells };
  }

  private partOf(whole: string): LinePart {
    if (whole === "") return part("gap");
    if (whole.length > MAX_ROW_LENGTH || this.title?.test(whole)) return part("other");
    const { separator, fixed, ruler } = this.style;
    const text = unquoted(whole);
    const trimmed = text.trim();
    if (trimmed[0] === "#" && this.shape.kind === "sudoku") return part("gap");
    if (trimmed === ruler || JANKO_HEADER.test(trimmed)) return part("header");
    if (fixed && text.includes("|") && !/[-=+]{2}/.test(text)) return this.inColumns(text, fixed);
    const isSheet = separator !== undefined && text.includes(separator);
    const found = isSheet ? this.inSheet(fieldsOf(text, separator)) : this.inText(trimmed);
    return found.role === "other" && /^#(\s|$)/.test(trimmed) ? part("gap") : found;
  }

  private inText(labelled: string): LinePart {
    const { shape } = this;
    const text = this.style.hasRowLabels ? withoutLabels(labelled) : labelled;
    const groups = groupsOf(text);
    if (groups.length === 0) return part("gap");
    const cells = cellsOfRow(groups, shape.size);
    const all = groups.join("");
    const isWhole = this.widths.includes(cells.length);
    if (FRAME.test(text)) {
      const blanks = `._${this.style.frameBlanks ?? ""}${shape.kind === "str8ts" ? "#" : ""}`;
      const isBlank = Array.from(all).every((symbol) => blanks.includes(symbol));
      if (!isBlank || (!isWhole && !all.includes("."))) return part("frame");
    }
    const count = this.cellsIn(all);
    if (isProse(groups) || count < (2 / 3) * all.length) return part("other");
    if (isWhole && count === all.length) return part("row", cells);
    const width = widthOf(shape);
    const isWholePuzzle =
      groups.some((group) => group.length > 1.5 * width + 9) ||
      cells.length >= width * heightOf(shape);
    return isWholePuzzle || count <= shape.size / 2 ? part("other") : part("misfit", cells);
  }

  /** A row whose bars have moved, or that has a mark between two cells, has lost its places. */
  private inColumns(text: string, { cells, bars }: NonNullable<GridStyle["fixed"]>): LinePart {
    const from = bars[0] < cells[0] ? bars[0] : 0;
    const to = bars.at(-1)! > cells.at(-1)! ? bars.at(-1)! : Infinity;
    const isPlaced = (symbol: string, at: number): boolean =>
      bars.includes(at)
        ? symbol === "|"
        : symbol === " " || cells.includes(at) || at < from || at > to;
    if (text.length <= bars.at(-1)! || !Array.from(text).every(isPlaced))
      return part("misfit", groupsOf(text).slice(0, cells.length - 1));
    return part(
      "row",
      cells.map((at) => text[at]?.trim() || "."),
    );
  }

  private inSheet(fields: readonly string[]): LinePart {
    const { firstColumn = 0, hasEmptyEdges, hasRowLabels } = this.style;
    const width = widthOf(this.shape);
    const cells = fields.slice(firstColumn, firstColumn + width);
    if (fields.every((field) => field === "")) {
      return cells.length < width ? part("gap") : part(hasEmptyEdges ? "row" : "empty", cells);
    }
    if (fields.every((field) => /^(:?-{3,}:?)?$/.test(field))) return part("frame");

    const isGiven = (field: string): boolean => field !== "" && isShort(field);
    const before = hasRowLabels ? [] : fields.slice(0, firstColumn);
    const spill = [...before, ...fields.slice(firstColumn + width)].filter(isGiven);
    const isCell = (field: string): boolean =>
      field.length <= 9 && this.cellsIn(plainToken(field)) === plainToken(field).length;
    const isWhole = cells.length === width && spill.length === 0 && cells.every(isCell);
    if (isWhole && fields.some((field) => isGiven(field) || /^\d+$/.test(field)))
      return part("row", cells);
    return fields.some(isGiven) ? part("misfit", [...cells, ...spill]) : part("other");
  }
}

/** A row may have its label again after its last bar. */
export function withoutLabels(text: string): string {
  const label = ROW_LABEL.exec(text)?.[0] ?? "";
  const rest = text.slice(label.length);
  return label && rest.endsWith(`| ${label}`) && /^\s*\|/.test(rest)
    ? rest.slice(0, -label.length)
    : rest;
}
