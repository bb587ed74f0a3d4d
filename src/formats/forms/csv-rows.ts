// The rows of CSV, by Papa Parse, each with its place.
import Papa from "papaparse";
import { CR, LF, QUOTE } from "../bytes.js";
import { linesOf } from "../text.js";
import type { Line, Text } from "../types.js";

export interface CsvRow extends Line {
  readonly fields: readonly string[];
  /** Whether its quotes make no sense. It may then have swallowed later rows. */
  readonly isBroken: boolean;
  /** Whether its last quote is still open. */
  readonly isOpen: boolean;
}

export function* rowsOf(text: Text, separator: string): Generator<CsvRow> {
  const lines = Array.from(linesOf(text));
  const whole = lines.map((line) => line.text).join("\n");
  const { data, errors } = Papa.parse<string[]>(whole, { delimiter: separator, newline: "\n" });
  const faults = new Map(errors.map(({ row, code }) => [row, code]));
  for (let [at, row] = [0, 0]; at < lines.length; row++) {
    const { line, start, text: first } = lines[at];
    const all = data[row] ?? [];
    const height = first.includes('"') ? all.join().split("\n").length : 1;
    const own =
      height === 1
        ? first
        : lines
            .slice(at, at + height)
            .map((each) => each.text)
            .join("\n");
    const fields = (separator === " " ? all.filter(Boolean) : all).map((field) => field.trim());
    const [isBroken, isOpen] = [faults.has(row), faults.get(row) === "MissingQuotes"];
    yield { line, start, end: lines[(at += height) - 1].end, text: own, fields, isBroken, isOpen };
  }
}

/** Whether each line's quotes are in pairs around whole fields, so that each line is a row. */
function isRowPerLine(bytes: Uint8Array, separator: number): boolean {
  const isEdge = (byte: number = LF): boolean => byte === separator || byte === QUOTE || byte <= CR;
  let isOpen = false;
  for (let at = bytes.indexOf(QUOTE); at >= 0 && at < bytes.length; at++) {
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
