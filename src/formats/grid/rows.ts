// Tells what part a line can play in a grid.
import { cellsOfRow, isShort, plainToken, SAMURAI_WIDTHS } from "../cells/cells.js";
import { cellCounter, SAMURAI_SIDE, type Shape } from "../cells/shape.js";
import type { GridLayout, Sheet } from "../layout.js";
import type { Line } from "../lines.js";
import { isProse } from "../text/fields.js";

/**
 * A `misfit` is a damaged row, or a title made of digits. A `gap` is a blank line or a comment,
 * and `bare` is a sheet's row of empty fields.
 */
export type Role = "row" | "misfit" | "frame" | "gap" | "bare" | "other";

interface Part {
  readonly role: Role;
  readonly cells: readonly string[];
}

export type GridLine = Line & Part;

/** Room for pencil marks with padding, or a sheet's quoted fields. */
export const MAX_ROW_LENGTH = 400;
export const JANKO_HEADER = /^\s*(\d\d?) \1\s*$/;
const GROUPS = /[^\s|!:,;[\]│┃║╎┆]+/g;
const FRAME = /^[-\s+*,'`.:|=#_~\\/\u2500-\u257f]+$/;

const part = (role: Role, cells: readonly string[] = []): Part => ({ role, cells });

export function heightOf({ size, isSamurai }: Shape): number {
  return isSamurai ? SAMURAI_SIDE : size;
}

/** What stands between a row's spaces and bars. */
export function groupsOf(text: string): string[] {
  return text.match(GROUPS) ?? [];
}

/** A sheet's cells hold no separator, so its rows need no CSV parser. */
export function fieldsOf(text: string, separator: string): string[] {
  return text.split(separator).map((field) => field.replaceAll('"', "").trim());
}

export class RowReader {
  private readonly cellsIn: (text: string) => number;
  private readonly widths: readonly number[];

  constructor(private readonly layout: GridLayout) {
    this.cellsIn = cellCounter(layout.shape, layout.options);
    this.widths = layout.shape.isSamurai ? SAMURAI_WIDTHS : [layout.shape.size];
  }

  classify({ text, line }: Line): Part {
    const { sheet, shape } = this.layout;
    if (text.length > MAX_ROW_LENGTH || line === sheet?.rulerLine) return part("other");
    const trimmed = text.trim();
    if (trimmed[0] === "#" && shape.kind === "sudoku") return part("gap");
    const found =
      sheet && text.includes(sheet.separator) ? this.inSheet(text, sheet) : this.inText(trimmed);
    return found.role === "other" && /^#(\s|$)/.test(trimmed) ? part("gap") : found;
  }

  private inText(text: string): Part {
    const { shape, frameBlanks = "" } = this.layout;
    const groups = groupsOf(text);
    if (groups.length === 0) return part("gap");
    const cells = cellsOfRow(groups, shape.size);
    const all = groups.join("");
    const isWhole = this.widths.includes(cells.length);
    if (FRAME.test(text)) {
      const blanks = `._${frameBlanks}${shape.kind === "str8ts" ? "#" : ""}`;
      const isBlank = Array.from(all).every((symbol) => blanks.includes(symbol));
      if (!isBlank || (!isWhole && !all.includes("."))) return part("frame");
    }
    const count = this.cellsIn(all);
    if (isProse(groups) || count < (2 / 3) * all.length) return part("other");
    if (isWhole && count === all.length) return part("row", cells);
    const height = heightOf(shape);
    const isWholePuzzle =
      groups.some((group) => group.length > 1.5 * height + 9) || cells.length >= height ** 2;
    return isWholePuzzle || count <= shape.size / 2 ? part("other") : part("misfit", cells);
  }

  private inSheet(text: string, { separator, firstColumn, hasBareEdges, rulerLine }: Sheet): Part {
    const width = heightOf(this.layout.shape);
    const fields = fieldsOf(text, separator);
    const cells = fields.slice(firstColumn, firstColumn + width);
    if (fields.every((field) => field === "")) {
      return cells.length < width ? part("gap") : part(hasBareEdges ? "row" : "bare", cells);
    }
    if (fields.every((field) => /^(:?-{3,}:?)?$/.test(field))) return part("frame");

    const isGiven = (field: string): boolean => field !== "" && isShort(field);
    // Where the columns are numbered, what comes before the grid numbers the rows.
    const before = rulerLine === undefined ? fields.slice(0, firstColumn) : [];
    const spill = [...before, ...fields.slice(firstColumn + width)].filter(isGiven);
    const isCell = (field: string): boolean =>
      field.length <= 9 && this.cellsIn(plainToken(field)) === plainToken(field).length;
    const isWhole = cells.length === width && spill.length === 0 && cells.every(isCell);
    if (isWhole && fields.some((field) => isGiven(field) || /^\d+$/.test(field)))
      return part("row", cells);
    return fields.some(isGiven) ? part("misfit", [...cells, ...spill]) : part("other");
  }
}
