// Chooses a workbook's sheets, and gives each to the sniffer as CSV with a line for each row.
import { InputError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { EMPTY_EDGE } from "../forms/grid-stacks.js";
import { isProblem } from "../forms/index.js";
import { MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, MIB, overLimit } from "../limits.js";
import { SCIENTIFIC, UNREAD_BLOCK } from "../puzzle/cells.js";
import { ignoreCure, isIgnored, plainName } from "../puzzle/rules.js";
import { filledWith, gridOf, kindOf, kindWith, SYMBOLS } from "../puzzle/shape.js";
import { type SniffedInput, sniffStream } from "../read.js";
import { type Chunks, Peeker, readWhole } from "../stream.js";
import type { InputRecord, ReadOptions } from "../types.js";
import { type Rows, type Sheet, sheetsOf } from "./workbook.js";

const SIDE = 9;
const CELLS = SIDE * SIDE;
const CELL = RegExp(`^([1-9]\\.0|(?![0.])[${SYMBOLS}])$`);
const NINE = RegExp(`^[9${filledWith(9)}]`);
const FORMATTING = {
  cause: "the sheet's borders and fills are not read, and may draw a rule",
  cure: { ...ignoreCure("formatting"), effect: "passes over them" },
};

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
  const areCells = rows.every((row) => row.every((value) => CELL.test(value!)));
  const values = areCells ? rows.flat() : [];
  // A 9 rules out the smaller sizes.
  if (!values.some((value) => NINE.test(value!)) || values.length === height * width)
    return [height, width];
  if (width <= CELLS && width > CELLS - 2 * SIDE) return [height, CELLS];
  return [height, width].every((count) => count === SIDE || count === SIDE - 1)
    ? [SIDE, SIDE]
    : [height, width];
}

/** Writes these cells as black ones. A row that has words on such a fill is a heading. */
function withBlackCells(rows: Rows, cells: Sheet["dark"], symbols: string): Rows | undefined {
  const worded = cells.filter(({ row, column }) => !/^\d(\.0)?$/.test(rows[row]?.[column] ?? "0"));
  const headings = new Set(worded.map(({ row }) => row));
  // A grid may go on in empty cells after the sheet's last value.
  const end = rows.length + SIDE;
  const inGrids = cells.filter(({ row }) => row < end && !headings.has(row));
  if (inGrids.length === 0) return undefined;
  const filled = rows.map((row) => row.slice());
  for (const { row, column } of inGrids)
    (filled[row] ??= [])[column] = symbols[Number(rows[row]?.[column] ?? 0)];
  return end * widthOf(filled) > MAX_WORKBOOK_CELLS ? undefined : filled;
}

async function readRows(rows: Rows, options: ReadOptions): Promise<SniffedInput> {
  const from = options.from === "xlsx" ? undefined : options.from;
  const [height, width] = fullExtent(rows);
  const input = new Peeker(csvOf(rows, height, width));
  const sniffed = await sniffStream(input, { name: "sheet.csv", options: { ...options, from } });
  const { layout } = sniffed;
  // An empty first column could also be a margin, before a grid whose last one is absent.
  const hasEmptyStart =
    layout.form === "grid" && layout.style.sheet?.start === 0 && rows.every((row) => !row[0]);
  const isSure = !hasEmptyStart && height === rows.length && width === widthOf(rows);
  return isSure
    ? sniffed
    : { ...sniffed, layout: { ...layout, plain: undefined, doubt: EMPTY_EDGE } };
}

const isSound = (record: InputRecord): boolean =>
  record.type === "puzzle" && !record.puzzle.clash();

/** Black fills are cells, of the family that has such. Grey ones are if it is asked for, or else all is faulty. */
async function readSheet(sheet: Sheet, options: ReadOptions): Promise<SniffedInput> {
  const black = sheet.dark.filter(({ fill }) => fill === "black");
  const cells = black.length > 0 ? black : sheet.dark;
  const kind = kindOf(options) ?? kindWith((signs) => signs.filled);
  const symbols = kind && gridOf({ kind }).signs?.filled;
  const rows = symbols ? withBlackCells(sheet.rows, cells, symbols) : undefined;
  const filled = rows && (await readRows(rows, options));
  const isOwn = filled?.layout.form === "grid" && filled.layout.shape.kind === kind;
  if (isOwn && (cells === black || options.kind === kind)) return filled;
  const plain = await readRows(sheet.rows, options);
  if (isOwn && filled.records.every(isSound) && !plain.records.some(isSound)) return filled;
  const isDrawn = (sheet.isDrawn || !!filled) && !isIgnored("formatting", options);
  if (plain.layout.form !== "grid" || !isDrawn) return plain;
  return { ...plain, layout: { ...plain.layout, doubt: FORMATTING } };
}

/** A faulty puzzle counts: it has many blanks, and unlike a table of figures, few digits alike in a row. */
function isPuzzleLike(record: InputRecord): boolean {
  const text = (record.type === "puzzle" ? record.puzzle.fields().puzzle : record.text) ?? "";
  if (isSound(record) || SCIENTIFIC.test(text) || /^\w+:\/\/|^\{/.test(text)) return true;
  const side = Math.round(Math.sqrt(text.length)) || 1;
  const rows = text.includes("/") ? text.split("/") : (text.match(RegExp(`.{${side}}`, "g")) ?? []);
  const repeats = rows.filter((row) => /([1-9]).*\1/.test(row)).length;
  const hasBlanks = text.length > 15 && text.split(/[.0]/).length > text.length / 3;
  return hasBlanks && repeats <= rows.length / 3;
}

function chosenSheet(sheets: readonly Sheet[], chosen: string | number): Sheet {
  const named = sheets.find(({ name }) => plainName(name) === plainName(String(chosen)));
  const found = (typeof chosen === "string" ? named : undefined) ?? sheets[Number(chosen) - 1];
  if (found) return found;
  const names = sheets.map(({ name }) => name).join(", ");
  throw new InputError(`there is no sheet "${chosen}"; give one of ${names}, or its number`);
}

/** Takes the sheet that the options name, or else each visible one that holds puzzles. */
export async function sniffWorkbook(chunks: Chunks, options: ReadOptions): Promise<SniffedInput[]> {
  const all = sheetsOf(await readWhole(chunks, MAX_WORKBOOK_BYTES, "the workbook"));
  const sheets =
    options.sheet === undefined
      ? all.filter(({ rows }) => rows.length > 0)
      : [chosenSheet(all, options.sheet)];
  if (sheets.length === 1) return [await readSheet(sheets[0], options)];
  const [read, passed]: [[string, SniffedInput][], string[]] = [[], []];
  for (const sheet of sheets) {
    try {
      const sniffed = !sheet.isHidden && (await readSheet(sheet, options));
      if (sniffed && (isProblem(sniffed.layout) || sniffed.records.some(isPuzzleLike)))
        read.push([sheet.name, sniffed]);
      else passed.push(`"${sheet.name}" (${sheet.isHidden ? "hidden" : "no puzzle"})`);
    } catch (error) {
      // A sheet of notes may be refused, or lack the column that is asked for, while another is sound.
      if (!(error instanceof InputError) || error.message === UNREAD_BLOCK) throw error;
      passed.push(`"${sheet.name}" (${error.message})`);
    }
  }
  const cause = `passed over the ${passed.length > 1 ? "sheets" : "sheet"} ${passed.join(", ")}`;
  const cure = { option: "sheet", effect: "picks one" };
  if (read.length === 0 && passed.length > 0)
    throw new InputError(`no puzzle found; ${cause}`, cure);
  return read.map(([name, { layout, ...sniffed }], i) => {
    const warning = i === 0 && passed.length > 0 ? { cause, cure } : undefined;
    const sheet = read.length > 1 ? name : undefined;
    return { ...sniffed, layout: { ...layout, sheet, warning } };
  });
}
