// Chooses a workbook's sheet, and gives it to the sniffer as CSV with a line for each row.
import { InputError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { BLACK_SYMBOLS } from "../../puzzles/str8ts/str8ts.js";
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, MIB, overLimit } from "../limits.js";
import { plainName } from "../puzzle/object.js";
import { kindOf } from "../puzzle/shape.js";
import { type SniffedInput, sniffStream } from "../settle.js";
import type { Trial } from "../sniff.js";
import { type Chunks, Peeker, readWhole } from "../stream.js";
import type { ReadOptions } from "../types.js";
import { type Rows, type Sheet, sheetsOf } from "./workbook.js";

const SIDE = 9;
const CELLS = SIDE * SIDE;

interface SheetTrial extends Trial {
  readonly sheet: Sheet;
  readonly input: Peeker;
  readonly doubts: readonly string[];
}

const widthOf = (rows: Rows): number => rows.reduce((most, row) => Math.max(most, row.length), 0);

/** Stored resume states count these bytes, so the quoting cannot be left to a library. */
function csvField(value: string = ""): string {
  const oneLine = value.replace(/[\r\n]+/g, " ");
  return /[",]/.test(oneLine) ? `"${oneLine.replaceAll('"', '""')}"` : oneLine;
}

async function* csvOf(rows: Rows, height: number, width: number): AsyncGenerator<Uint8Array> {
  let [text, length] = ["", 0];
  for (let row = 0; row < height; row++) {
    // Cells can share one long string, so the text can be far larger than the file.
    length += (rows[row] ?? []).reduce((sum: number, value) => sum + (value?.length ?? 0), 0);
    if (length > MAX_WORKBOOK_BYTES)
      throw new InputError(`the sheet's text is ${overLimit(MAX_WORKBOOK_BYTES)}`);
    text += `${range(width)
      .map((column) => csvField(rows[row]?.[column]))
      .join()}\n`;
    if (text.length < MIB / 2 && row < height - 1) continue;
    yield new TextEncoder().encode(text);
    text = "";
  }
}

/**
 * A sheet ends at its last value, so a 9×9 puzzle that ends in empty cells comes out too small.
 * One with a single solution has at most one empty line in a band, and so one at each edge.
 */
function fullExtent(rows: Rows): [height: number, width: number] {
  const [height, width] = [rows.length, widthOf(rows)];
  const areCells = rows.every((row) => row.every((value) => /^([1-9](\.0)?|[#a-i])$/.test(value!)));
  const values = areCells ? rows.flat() : [];
  // A 9 rules out the smaller sizes.
  if (!values.some((value) => /^[9i]/.test(value!)) || values.length === height * width)
    return [height, width];
  if (width <= CELLS && width > CELLS - 2 * SIDE) return [height, CELLS];
  return [height, width].every((count) => count === SIDE || count === SIDE - 1)
    ? [SIDE, SIDE]
    : [height, width];
}

/** Writes these cells as black ones. A row that has words on such a fill is a heading. */
function withBlackCells(rows: Rows, cells: Sheet["dark"]): Rows | undefined {
  const worded = cells.filter(({ row, column }) => !/^\d(\.0)?$/.test(rows[row]?.[column] ?? "0"));
  const headings = new Set(worded.map(({ row }) => row));
  // A grid may go on in empty cells after the sheet's last value.
  const end = rows.length + SIDE;
  const inGrids = cells.filter(({ row }) => row < end && !headings.has(row));
  if (inGrids.length === 0) return undefined;
  const filled = rows.map((row) => row.slice());
  for (const { row, column } of inGrids)
    (filled[row] ??= [])[column] = BLACK_SYMBOLS[Number(rows[row]?.[column] ?? 0)];
  return end * widthOf(filled) > MAX_WORKBOOK_CELLS ? undefined : filled;
}

async function readRows(sheet: Sheet, rows: Rows, options: ReadOptions): Promise<SheetTrial> {
  const [height, width] = fullExtent(rows);
  const input = new Peeker(csvOf(rows, height, width));
  const from = options.from === "xlsx" ? undefined : options.from;
  const trial = await sniffStream(input, "sheet.csv", { ...options, from });
  const isExtended = height > rows.length || width > widthOf(rows);
  // It could also be a margin, before a grid whose last column is empty and so is absent.
  const hasEmptyStart =
    trial.layout.grid?.firstColumn === 0 && rows.every((row) => row[0] === undefined);
  const doubts = [
    isExtended && "took the empty rows or columns at the sheet's end for blanks",
    hasEmptyStart && "took the empty column A for the grid's first",
  ];
  return { ...trial, sheet, input, doubts: doubts.filter((doubt) => doubt !== false) };
}

/**
 * Black fills count as cells if that makes the sheet one of Str8ts. Grey ones do only if it is
 * asked for, or if the sheet is no sound Sudoku.
 */
async function readSheet(sheet: Sheet, options: ReadOptions): Promise<SheetTrial> {
  const black = sheet.dark.filter(({ fill }) => fill === "black");
  const cells = black.length > 0 ? black : sheet.dark;
  const rows = kindOf(options) === "sudoku" ? undefined : withBlackCells(sheet.rows, cells);
  const filled = rows && (await readRows(sheet, rows, options));
  const isStr8ts = filled && filled.fit > 0 && filled.layout.shape?.kind === "str8ts";
  if (isStr8ts && (cells === black || options.kind === "str8ts")) return filled;
  const plain = await readRows(sheet, sheet.rows, options);
  if (isStr8ts && filled.fit > plain.fit) return filled;
  if (!filled || plain.layout.form !== "grid" || (!isStr8ts && cells !== black)) return plain;
  const doubt = isStr8ts
    ? "ignored the grey fills; --kind str8ts takes them for black"
    : "ignored the black fills, which make no Str8ts";
  return { ...plain, doubts: [...plain.doubts, doubt] };
}

function chosenSheets(sheets: readonly Sheet[], chosen: ReadOptions["sheet"]): Sheet[] {
  if (chosen === undefined)
    return sheets.toSorted((a, b) => Number(a.isHidden) - Number(b.isHidden));
  const named = sheets.find(
    ({ name }) => typeof chosen === "string" && plainName(name) === plainName(chosen),
  );
  const found = named ?? sheets[Number(chosen) - 1];
  if (found) return [found];
  const names = sheets.map(({ name }) => name).join(", ");
  throw new InputError(
    `there is no sheet "${chosen}"; give --sheet one of ${names}, or its number`,
  );
}

/** Its doubts become a warning on its first puzzle. */
function settled({ input, layout, records, doubts }: SheetTrial, remark?: string): SniffedInput {
  const text = [remark, ...doubts].filter(Boolean).join("; ");
  const line = records.find(({ type }) => type === "puzzle")?.line;
  const doubt = line && text ? { plain: undefined, doubt: { line, text } } : {};
  return { input, layout: { ...layout, ...doubt } };
}

export async function readSheets(chunks: Chunks): Promise<Sheet[]> {
  return sheetsOf(await readWhole(chunks, MAX_WORKBOOK_BYTES, "the workbook"));
}

/** Undefined for a sheet with no record, such as one of notes. */
export async function sniffSheet(
  sheet: Sheet,
  options: ReadOptions,
): Promise<SniffedInput | undefined> {
  const trial = await readSheet(sheet, options);
  return trial.records.length > 0 || options.kind === "cover" ? settled(trial) : undefined;
}

/** Takes the sheet that the options name, or else the first that holds puzzles, hidden ones last. */
export async function sniffWorkbook(chunks: Chunks, options: ReadOptions): Promise<SniffedInput> {
  const sheets = await readSheets(chunks);
  const trials: SheetTrial[] = [];
  // A sheet of notes may be refused, or lack the column that is asked for, while another is sound.
  let refusal: unknown = new InputError("the workbook has no sheet with cells");
  for (const sheet of chosenSheets(sheets, options.sheet)) {
    await readSheet(sheet, options).then(
      (trial) => trials.push(trial),
      (error) => (refusal = error),
    );
  }
  const [first, ...others] = trials.filter(
    ({ fit, records }) => fit > 0 && (records.length > 0 || options.kind === "cover"),
  );
  const chosen =
    first ??
    trials.find(({ records }) => records.length > 0) ??
    (trials.length < sheets.length && options.sheet === undefined ? undefined : trials[0]);
  if (!chosen) throw refusal;
  const picks = others
    .filter(({ sheet }) => !sheet.isHidden)
    .map(({ sheet }) => `"${sheet.name}"`)
    .join(" or ");
  const onlyThis = picks && `read only the sheet "${chosen.sheet.name}"; --sheet picks ${picks}`;
  return settled(chosen, onlyThis);
}
