// A sheet is read as CSV with a line for each of its rows.
import readWorkbook from "read-excel-file/universal";
import { InputError, messageOf } from "../../core/errors.js";
import { countLines } from "../bytes.js";
import { cutRecords } from "../cutter.js";
import { settle } from "../detect/settle.js";
import { plainName } from "../json/value.js";
import type { AnyLayout } from "../layout.js";
import { MAX_WORKBOOK_BYTES, MIB, overLimit } from "../limits.js";
import { loadReader } from "../reader.js";
import { isRecord } from "../record.js";
import { type Chunks, Peeker, readWhole } from "../stream/chunks.js";
import type { ReadOptions, Shard } from "../types.js";
import { blackCells, type Place, withBlackCells } from "./black.js";
import { type Rows, withEmptyEdges } from "./edges.js";
import { checkWorkbook } from "./guard.js";

interface Sheet {
  readonly sheet: string;
  readonly data: Rows;
  readonly black: readonly Place[];
}

interface Candidate {
  readonly name: string;
  readonly input: Peeker;
  readonly layout: AnyLayout;
  /** The line of its first puzzle. */
  readonly line?: number;
  readonly hasRecords: boolean;
  readonly doubts: readonly string[];
  readonly isStr8ts: boolean;
}

function dateText(date: Date): string {
  return (date.toJSON() ?? "").replace(/(T00:00:00)?\.000Z$/, "");
}

function csvField(value: unknown): string {
  if (value === null) return "";
  const text = value instanceof Date ? dateText(value) : String(value as string);
  const oneLine = text.replace(/[\r\n]+/g, " ");
  return /[",]/.test(oneLine) ? `"${oneLine.replaceAll('"', '""')}"` : oneLine;
}

async function* csvOf(data: Rows): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let [text, length] = ["", 0];
  for (const row of data) {
    // Cells can share one long string, so the text can be far larger than the file.
    length += row.reduce<number>(
      (sum, value) => sum + (typeof value === "string" ? value.length : 0),
      0,
    );
    if (length > MAX_WORKBOOK_BYTES)
      throw new InputError(`the sheet's text is ${overLimit(MAX_WORKBOOK_BYTES)}`);
    text += `${row.map(csvField).join(",")}\n`;
    if (text.length < MIB / 2) continue;
    yield encoder.encode(text);
    text = "";
  }
  if (text !== "") yield encoder.encode(text);
}

async function readSheets(chunks: Chunks): Promise<Sheet[]> {
  const bytes = await readWhole(chunks, MAX_WORKBOOK_BYTES, "the workbook");
  await checkWorkbook(bytes);
  const black = await blackCells(bytes);
  try {
    // Numbers stay as they are written, which shows what rounding has done to a puzzle.
    const sheets = await readWorkbook(bytes.buffer as ArrayBuffer, { parseNumber: (text) => text });
    return sheets.map((sheet, index) => ({ ...sheet, black: black[index] ?? [] }));
  } catch (error) {
    throw new InputError(`the workbook is damaged (${messageOf(error)}); save it again`);
  }
}

function chosenSheet(sheets: readonly Sheet[], chosen: string | number): Sheet {
  const named = sheets.find(
    ({ sheet }) => typeof chosen === "string" && plainName(sheet) === plainName(chosen),
  );
  const found = named ?? sheets[Number(chosen) - 1];
  if (found) return found;
  const names = sheets.map(({ sheet }) => sheet).join(", ");
  throw new InputError(
    `there is no sheet "${chosen}"; give --sheet one of ${names}, or its number`,
  );
}

async function examine(sheet: Sheet, options: ReadOptions): Promise<Candidate> {
  const extended = withEmptyEdges(sheet.data);
  const input = new Peeker(csvOf(extended ?? sheet.data));
  const layout = await settle(
    input,
    { ...options, from: options.from === "xlsx" ? undefined : options.from },
    true,
  );
  const read = await loadReader(layout);
  const records = [
    ...read({ layout, bytes: input.head.subarray(0, MIB / 16), line: 1, offset: 0 }),
  ].filter(isRecord);
  const first = records.find((record) => record.type === "puzzle");
  return {
    name: sheet.sheet,
    input,
    layout,
    line: first?.line,
    isStr8ts: first?.puzzle.kind === "str8ts",
    hasRecords: records.length > 0,
    doubts: extended ? ["took the empty rows or columns at the sheet's end for blanks"] : [],
  };
}

/** Black fills count as cells if that makes the sheet one of Str8ts. */
async function examineWithFills(sheet: Sheet, options: ReadOptions): Promise<Candidate> {
  const isSudoku = options.kind === "sudoku" || (options.variant ?? options.box ?? options.symbols);
  const data = isSudoku ? undefined : withBlackCells(sheet.data, sheet.black);
  const filled = data && (await examine({ ...sheet, data }, options));
  if (filled?.isStr8ts) return filled;
  const plain = await examine(sheet, options);
  if (!filled || plain.layout.form !== "grid") return plain;
  return { ...plain, doubts: [...plain.doubts, "ignored the black fills, which make no Str8ts"] };
}

/** Reads the sheet that the options name, or else the first that holds puzzles. */
export async function* cutWorkbook(chunks: Chunks, options: ReadOptions): AsyncGenerator<Shard> {
  const sheets = await readSheets(chunks);
  const candidates: Candidate[] = [];
  for (const sheet of options.sheet === undefined ? sheets : [chosenSheet(sheets, options.sheet)]) {
    candidates.push(await examineWithFills(sheet, options));
  }
  const [first, ...others] = candidates.filter(({ line }) => line !== undefined);
  const chosen = first ?? candidates.find(({ hasRecords }) => hasRecords) ?? candidates[0];
  if (!chosen) return;
  const onlyThis = `read only the sheet "${chosen.name}"; --sheet picks ${others.map(({ name }) => `"${name}"`).join(" or ")}`;
  const doubts = [...(others.length > 0 ? [onlyThis] : []), ...chosen.doubts];
  const text = doubts.join("; ");
  const doubt = first && text ? { plain: undefined, doubt: { line: first.line!, text } } : {};
  yield* cutRecords(chosen.input.replay(), { ...chosen.layout, ...doubt }, countLines);
}
