// The rows of CSV, by Papa Parse, each with its place.
import Papa from "papaparse";
import { CR, LF, linesOf, QUOTE, viewOf } from "../bytes.js";
import type { Line, Text } from "../types.js";

export interface CsvRow extends Line {
  readonly fields: readonly string[];
  /** Whether its quotes make no sense. It may then have swallowed later rows. */
  readonly isBroken: boolean;
  /** Whether its last quote is still open. */
  readonly isOpen: boolean;
}

/** A call of the parser costs as much as many rows do. */
const BATCH_LINES = 128;

function parse(lines: readonly Line[], separator: string): CsvRow[] {
  const textOf = (own: readonly Line[]): string => own.map((line) => line.text).join("\n");
  const config = { delimiter: separator, newline: "\n" } as const;
  const { data, errors } = Papa.parse<string[]>(textOf(lines), config);
  const faults = new Map(errors.map(({ row, code }) => [row, code]));
  const rows: CsvRow[] = [];
  for (let at = 0; at < lines.length;) {
    const [all, fault] = [data[rows.length] ?? [], faults.get(rows.length)];
    const { line, start, text: first } = lines[at];
    const height = all.some((field) => field.includes("\n")) ? all.join().split("\n").length : 1;
    const text = height === 1 ? first : textOf(lines.slice(at, at + height));
    const fields = (separator === " " ? all.filter(Boolean) : all).map((field) => field.trim());
    const { end } = lines[(at += height) - 1];
    const [isBroken, isOpen] = [fault !== undefined, fault === "MissingQuotes"];
    rows.push({ line, start, end, text, fields, isBroken, isOpen });
  }
  return rows;
}

export function* rowsOf(text: Text, separator: string): Generator<CsvRow> {
  let [lines, wanted]: [Line[], number] = [[], BATCH_LINES];
  for (const line of linesOf(text)) {
    if (lines.push(line) < wanted) continue;
    const rows = parse(lines, separator);
    const open = rows.at(-1)!.isOpen ? rows.pop()!.start : Infinity;
    yield* rows;
    lines = lines.filter(({ start }) => start >= open);
    wanted = BATCH_LINES + 2 * lines.length;
  }
  yield* parse(lines, separator);
}

/** Leaps over words of four bytes in which none is a quote or below it, as in a puzzle. */
function nextLowByte(words: DataView, at: number): number {
  for (const last = words.byteLength - 4; at < last; at += 4) {
    const word = words.getInt32(at, true);
    const low = (word - 0x23232323) & ~word & 0x80808080;
    if (low !== 0) return at + ((31 - Math.clz32(low & -low)) >> 3);
  }
  return at;
}

/** Whether each line's quotes are in pairs around whole fields, so that each line is a row. */
function isRowPerLine(bytes: Uint8Array, separator: number): boolean {
  const isEdge = (byte: number = LF): boolean => byte === separator || byte === QUOTE || byte <= CR;
  const words = viewOf(bytes);
  let isOpen = false;
  for (let at = bytes.indexOf(QUOTE); at >= 0 && at < bytes.length; at++) {
    at = nextLowByte(words, at);
    if (bytes[at] === LF && isOpen) return false;
    if (bytes[at] !== QUOTE) continue;
    if (!isEdge(bytes[isOpen ? at + 1 : at - 1])) return false;
    isOpen = !isOpen;
  }
  return true;
}

/** Where the last row ends that no later line can change. */
export function endOfRows(text: Text, separator: string): number {
  if (isRowPerLine(text.bytes, separator.charCodeAt(0))) return text.bytes.length;
  const last = Array.from(rowsOf(text, separator)).at(-1)!;
  return last.isOpen ? last.start : text.bytes.length;
}
