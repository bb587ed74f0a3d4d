// The rows of CSV, by Papa Parse. Left to itself, it takes all that follows a lost quote for one
// field. As released, such a row spoils no other, and a quoted field has a limit on its lines. So
// a batch whose quotes go wrong is parsed again row by row, and a row that still fails is split.
import Papa from "papaparse";
import { LF, QUOTE } from "../bytes.js";
import { MAX_QUOTED_LINES, MAX_RECORD_BYTES } from "../limits.js";
import { Lines } from "../text.js";
import type { Line, Text } from "../types.js";

export interface CsvRow extends Line {
  readonly fields: readonly string[];
  /** Whether its first line ends inside quotes. */
  readonly isOpen: boolean;
  /** False if lines after the text's end could be part of it. */
  readonly isFinal: boolean;
}

/** A call of the parser costs as much as several rows do. */
const BATCH_ROWS = 64;

class RowParser {
  private readonly parser: Papa.Parser;
  private readonly padded: RegExp;

  constructor(private readonly separator: string) {
    this.parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
    this.padded = RegExp(`(^|[${separator}]) +("[^"]*"?)|"[^"]*"`, "gm");
  }

  /** The fields of `count` rows, or else what is wrong with the quotes. */
  parse(lines: readonly Line[], count: number): string[][] | "open" | "broken" {
    let text = lines.map((line) => line.text).join("\n");
    if (!text.includes('"')) return lines.map((line) => this.split(line.text));
    // People type a space after the separator, but the parser wants the quote first.
    if (this.separator !== " " && text.includes(' "')) {
      text = text.replace(this.padded, (all, before, quoted) => (quoted ? before + quoted : all));
    }
    const { data, errors }: Papa.ParseResult<string[]> = this.parser.parse(`${text}\n`, 0, true);
    if (errors.length === 0 && data.length === count) return data;
    return errors.length === 0 ? "open" : "broken";
  }

  /** For a row with no quotes, or with ones that make no sense. */
  split(text: string): string[] {
    const bare = text.replaceAll('"', "");
    return this.separator === " " ? bare.trim().split(/\s+/) : bare.split(this.separator);
  }
}

function rowOf(
  { line, start, end, text }: Line,
  fields: string[],
  isOpen: boolean = false,
  isFinal: boolean = true,
): CsvRow {
  for (let i = 0; i < fields.length; i++) fields[i] = fields[i].trim();
  return { line, start, end, text, fields, isOpen, isFinal };
}

export function* rowsOf(text: Text, separator: string): Generator<CsvRow> {
  const parser = new RowParser(separator);
  const lines = new Lines(text);
  for (let at = 0; lines.at(at); lines.forget(at)) {
    lines.at(at + BATCH_ROWS);
    const batch = lines.slice(at, at + BATCH_ROWS);
    const rows = separator === " " ? "broken" : parser.parse(batch, batch.length);
    for (const [first, end] = [at, at + batch.length]; at < end;) {
      const line = batch[at - first];
      const alone = typeof rows === "string" ? parser.parse([line], 1) : [rows[at - first]];
      if (alone === "open") {
        const { row, height } = openRow(parser, lines, at);
        yield row;
        at += height;
      } else {
        yield rowOf(line, alone === "broken" ? parser.split(line.text) : alone[0]);
        at++;
      }
    }
  }
}

/** A row whose first line ends inside quotes. If they never close, it is that line alone. */
function openRow(parser: RowParser, lines: Lines, at: number): { row: CsvRow; height: number } {
  const own = lines.slice(at, at + linesInQuotes(lines, at));
  const [first] = own;
  const whole = own.length > 1 ? parser.parse(own, 1) : "open";
  if (typeof whole === "string") {
    const isFinal = own.length > 1 || lines.at(at + MAX_QUOTED_LINES) !== undefined;
    return { row: rowOf(first, parser.split(first.text), true, isFinal), height: 1 };
  }
  const joined = { ...first, end: own.at(-1)!.end, text: own.map(({ text }) => text).join("\n") };
  return { row: rowOf(joined, whole[0], true), height: own.length };
}

/** How many lines there are from one that opens a quote to the next that can close it, or 1. */
function linesInQuotes(lines: Lines, at: number): number {
  for (let count = 1; count < MAX_QUOTED_LINES; count++) {
    const next = lines.at(at + count);
    if (!next || next.end - lines.at(at)!.start > MAX_RECORD_BYTES) break;
    if (next.text.split('"').length % 2 === 0) return count + 1;
  }
  return 1;
}

/** Where the last row ends that no later line can change. */
export function endOfRows({ bytes }: Text, separator: string): number {
  let tail = bytes.length - 1;
  for (let i = 0; i < MAX_QUOTED_LINES && tail > 0; i++) tail = bytes.lastIndexOf(LF, tail - 1);
  const last = bytes.subarray(tail > 0 ? tail + 1 : 0);
  const opens =
    last.includes(QUOTE) &&
    Array.from(rowsOf({ bytes: last, line: 1 }, separator)).some(({ isOpen }) => isOpen);
  if (!opens) return bytes.length;
  for (const { start, isFinal } of rowsOf({ bytes, line: 1 }, separator))
    if (!isFinal) return start;
  return bytes.length;
}
