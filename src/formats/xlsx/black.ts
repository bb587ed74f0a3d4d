// A publisher draws a Str8ts' black cells as fills, which the workbook reader does not report.
import { range } from "../../core/range.js";
import { MAX_SIZE } from "../../puzzles/str8ts/model.js";
import { BLACK_SYMBOLS } from "../../puzzles/str8ts/str8ts.js";
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS } from "../limits.js";
import { decode } from "../lines.js";
import { readWhole } from "../stream/chunks.js";
import type { Rows } from "./edges.js";
import { columnNumber } from "./guard.js";
import { zipEntries } from "./zip.js";

/** Its row and column, from 0. */
export type Place = readonly [row: number, column: number];

/** Grids lie within this many columns. Fills further out are decoration. */
const MOST_COLUMNS = 200;
/** Each of red, green and blue is at most a third of full. */
const DARK_RGB = /^(..)?([0-4].|5[0-5]){3}$/;
const BLACK_INDEXES = ["0", "8"];
const BLACK_THEME = "1";
const MOST_TINT = 1 / 3;

function* tagsIn(xml: string, names: string): Generator<string> {
  const pattern = RegExp(`<(?:\\w{1,16}:)?(?:${names})(?=[\\s/>])[^<>]{0,1000}>`, "g");
  for (const [tag] of xml.matchAll(pattern)) yield tag;
}

function attribute(tag: string, name: string): string {
  return RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";
}

function section(xml: string, name: string): string {
  return xml.split(RegExp(`</?(?:\\w{1,16}:)?${name}\\b`), 2)[1] ?? "";
}

function isDark(color: string): boolean {
  if (Number(attribute(color, "tint")) > MOST_TINT) return false;
  return (
    DARK_RGB.test(attribute(color, "rgb")) ||
    BLACK_INDEXES.includes(attribute(color, "indexed")) ||
    attribute(color, "theme") === BLACK_THEME
  );
}

/** For each cell style, whether it is filled with black or nearly so. */
function blackStyles(styles: string): boolean[] {
  const fills: boolean[] = [];
  let isSolid = false;
  for (const tag of tagsIn(section(styles, "fills"), "fill|patternFill|fgColor")) {
    if (tag.includes("patternFill")) isSolid = attribute(tag, "patternType") === "solid";
    else if (tag.includes("fgColor")) fills[fills.length - 1] = isSolid && isDark(tag);
    else fills.push(false);
  }
  const formats = tagsIn(section(styles, "cellXfs"), "xf");
  return Array.from(formats, (tag) => fills[Number(attribute(tag, "fillId"))]);
}

function placesIn(sheet: string, isBlack: readonly boolean[]): Place[] {
  const places: Place[] = [];
  for (const tag of tagsIn(sheet, "c")) {
    if (!isBlack[Number(attribute(tag, "s"))]) continue;
    const [, letters, row] = /^([A-Z]+)([1-9]\d*)$/.exec(attribute(tag, "r")) ?? [];
    if (row && columnNumber(letters) <= MOST_COLUMNS)
      places.push([Number(row) - 1, columnNumber(letters) - 1]);
  }
  return places;
}

/** The black cells of each sheet, in the workbook's order. The workbook must have been checked. */
export async function blackCells(bytes: Uint8Array): Promise<Place[][]> {
  const entries = new Map(zipEntries(bytes).map((entry) => [entry.name, entry]));
  const textOf = async (path: string): Promise<string> => {
    const entry = entries.get(path.startsWith("/") ? path.slice(1) : `xl/${path}`);
    return entry ? decode(await readWhole(entry.unpack(), MAX_WORKBOOK_BYTES, path)) : "";
  };
  const isBlack = blackStyles(await textOf("styles.xml"));
  if (!isBlack.includes(true)) return [];
  const links = tagsIn(await textOf("_rels/workbook.xml.rels"), "Relationship");
  const paths = new Map(
    Array.from(links, (tag) => [attribute(tag, "Id"), attribute(tag, "Target")]),
  );
  const sheets: Place[][] = [];
  for (const tag of tagsIn(await textOf("workbook.xml"), "sheet")) {
    const id = attribute(tag, "id");
    sheets.push(placesIn(await textOf(paths.get(id) ?? ""), isBlack));
    paths.delete(id);
  }
  return sheets;
}

/**
 * Writes black cells as letters, in the rows that have nothing but single digits and so may be a
 * grid's. Undefined if there are none.
 */
export function withBlackCells(rows: Rows, places: readonly Place[]): Rows | undefined {
  const isCell = (value: unknown): boolean => value === null || /^\d$/.test(value as string);
  // A sheet ends at its last value, but a grid may go on in empty cells.
  const end = rows.length + MAX_SIZE;
  const isGridRow = range(end).map((row) => rows[row]?.every(isCell) ?? true);
  const inGrids = places.filter(([row]) => isGridRow[row]);
  if (inGrids.length === 0) return undefined;
  const extent = (axis: 0 | 1, least: number): number =>
    inGrids.reduce((most, place) => Math.max(most, place[axis] + 1), least);
  const columns = range(extent(1, rows[0]?.length ?? 0));
  if (end * columns.length > MAX_WORKBOOK_CELLS) return undefined;
  const filled = range(extent(0, rows.length)).map((r) => columns.map((c) => rows[r]?.[c] ?? null));
  for (const [row, column] of inGrids) {
    filled[row][column] = BLACK_SYMBOLS[Number(rows[row]?.[column] ?? 0)];
  }
  return filled;
}
