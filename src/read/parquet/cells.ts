// Writes a table's values as CSV, with a line for each row.
import { COMMA, LF, QUOTE, REMARK_STARTS, SPACE } from "../bytes.js";
import { MAX_RECORD_BYTES } from "../limits.js";
import { isList } from "../puzzle/rules.js";
import { onOneLine } from "../puzzle/tokens.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const NOT_TEXT = /\ufffd|[^\P{Cc}\s]/u;

/** What needs no quotes: plain ASCII, without any table's separator. */
const IS_BARE = new Uint8Array(256).map((_, byte) =>
  Number(byte >= SPACE && byte < 0x7f && !'",;|'.includes(String.fromCharCode(byte))),
);

/** A picture may show a rule, and the brackets raise that doubt. */
function textOf(bytes: Uint8Array, isText: boolean): string {
  const isBinary =
    !isText && NOT_TEXT.test(new TextDecoder().decode(bytes.subarray(0, 1024), { stream: true }));
  return isBinary ? `[${bytes.length} bytes]` : decoder.decode(bytes);
}

/** The structs of a column all have the same fields, so null stands for one that is absent. */
function jsonValue(this: unknown, _: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return textOf(value, false);
  if (typeof value === "bigint")
    return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  return value === null && !isList(this) ? undefined : value;
}

/** As few digits as tell a 32-bit number from others. One too large to be exact must look it. */
function floatText(value: number): string {
  const short = Number(value.toPrecision(7));
  const shown = Math.fround(short) === value ? short : value;
  return Math.abs(value) > 2 ** 24 ? shown.toExponential() : `${shown}`;
}

/** What a column holds, as far as that changes how it is written. */
export type Holding = "text" | "floats" | "puzzles" | "solutions" | "other";

/** Those of a classic Sudoku are written as one word, which the fast path reads. */
function classicCells(list: readonly unknown[]): string | undefined {
  const isRows = list.length === 9 && list.every((row) => isList(row) && row.length === 9);
  const cells = isRows ? ([] as unknown[]).concat(...list) : list;
  if (cells.length !== 81) return undefined;
  let word = "";
  for (const cell of cells) {
    const digit = typeof cell === "bigint" ? Number(cell) : cell;
    const symbol = typeof digit === "number" && ".123456789"[digit];
    if (!symbol) return undefined;
    word += symbol;
  }
  return word;
}

function cellText(value: unknown, holding: Holding): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (value instanceof Uint8Array) return textOf(value, holding === "text");
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (typeof value !== "object")
    return holding === "floats" ? floatText(value as number) : `${value as string}`;
  if (!isList(value) || holding === "other") return JSON.stringify(value, jsonValue);
  // As an object, a puzzle has the length of each row checked.
  return (
    classicCells(value) ??
    JSON.stringify(holding === "puzzles" ? { puzzle: value } : value, jsonValue)
  );
}

/** Gathers rows. Stored resume states count these bytes, so the quoting cannot be left to a library. */
export class CsvWriter {
  length = 0;
  private rowStart = 0;
  private readonly bytes = new Uint8Array(2 * MAX_RECORD_BYTES);

  /** False if the row would pass the limit of a line. */
  addCell(value: unknown, holding: Holding): boolean {
    if (value instanceof Uint8Array && this.addBare(value)) return true;
    const text = cellText(value, holding);
    if (text.length > this.room) return false;
    if (this.addBareText(text)) return true;
    const quoted = encoder.encode(onOneLine(text).replaceAll('"', '""'));
    if (quoted.length + 2 > this.room) return false;
    this.bytes[this.length++] = QUOTE;
    this.bytes.set(quoted, this.length);
    this.length += quoted.length;
    this.bytes[this.length++] = QUOTE;
    this.bytes[this.length++] = COMMA;
    return true;
  }

  endRow(): void {
    this.bytes[this.length - 1] = LF;
    this.rowStart = this.length;
  }

  /** The whole rows so far. They must be taken before they pass the limit of a line. */
  take(): Uint8Array {
    const rows = this.bytes.slice(0, this.rowStart);
    this.length = this.rowStart = 0;
    return rows;
  }

  private get room(): number {
    return this.rowStart + MAX_RECORD_BYTES - this.length - 1;
  }

  private addBare(cell: Uint8Array): boolean {
    const { bytes, length: start } = this;
    const { length } = cell;
    if (length > this.room) return false;
    let isBare = 1;
    for (let at = 0; at < length; at++) isBare &= IS_BARE[(bytes[start + at] = cell[at])];
    return isBare === 1 && this.endBare(length);
  }

  private addBareText(text: string): boolean {
    const { bytes, length: start } = this;
    for (let at = 0; at < text.length; at++)
      if (!IS_BARE[(bytes[start + at] = text.charCodeAt(at))]) return false;
    return this.endBare(text.length);
  }

  private endBare(length: number): boolean {
    const isFirst = this.length === this.rowStart && length > 0;
    // Without quotes, it could make the row a comment.
    if (isFirst && REMARK_STARTS.includes(this.bytes[this.length])) return false;
    this.length += length;
    this.bytes[this.length++] = COMMA;
    return true;
  }
}
