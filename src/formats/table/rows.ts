// Finds the rows of CSV, so that it can be cut between any two, and has csv-parse split them.
import { parse } from "#csv-parse";
import { endOfLines, QUOTE } from "../bytes.js";
import { MAX_QUOTED_LINES, MAX_RECORD_BYTES } from "../limits.js";
import { type Line, linesOf, Lookahead } from "../lines.js";
import type { Shard } from "../types.js";

export interface Row extends Line {
  readonly fields: readonly string[];
}

type Quoting = "closed" | "open" | "broken";

/** A call to the parser costs as much as several rows do. */
const BATCH_ROWS = 64;

/** How a line ends, given whether it starts inside a quoted field. */
function quotingAfter(text: string, separator: string, isOpen: boolean): Quoting {
  const isAtEdge = (at: number, step: number): boolean => {
    while (text[at] === " " && separator !== " ") at += step;
    return (text[at] ?? separator) === separator;
  };
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
    if (!isOpen) isOpen = isAtEdge(at - 1, -1);
    else if (text[at + 1] === '"') at++;
    else if (isAtEdge(at + 1, 1)) isOpen = false;
    else return "broken";
  }
  return isOpen ? "open" : "closed";
}

/** A quote that is not closed as it should be takes no later line, so that no row is swallowed. */
function linesInRow(lines: Lookahead<Line>, at: number, separator: string): number {
  const first = lines.at(at)!;
  let quoting = quotingAfter(first.text, separator, false);
  let count = 1;
  for (; quoting === "open" && count < MAX_QUOTED_LINES; count++) {
    const next = lines.at(at + count);
    if (!next || next.end - first.start > MAX_RECORD_BYTES) break;
    quoting = quotingAfter(next.text, separator, true);
  }
  return quoting === "closed" ? count : 1;
}

/** For a row with no quotes, or with ones that make no sense. */
function splitPlainly(text: string, separator: string): string[] {
  const bare = text.replaceAll('"', "");
  const fields = separator === " " ? bare.trim().split(/\s+/) : bare.split(separator);
  return fields.map((field) => field.trim());
}

function parseRows(texts: readonly string[], separator: string): string[][] {
  try {
    const rows = parse(texts.join("\n"), {
      delimiter: separator,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      trim: separator !== " ",
    });
    if (rows.length === texts.length) return rows;
  } catch {
    // One row is at fault, and must not spoil the others.
  }
  if (texts.length === 1) return [splitPlainly(texts[0], separator)];
  return texts.flatMap((text) => parseRows([text], separator));
}

function withFields(batch: readonly Line[], separator: string): Row[] {
  const quoted = batch.filter(
    ({ text }) => text.includes('"') && quotingAfter(text, separator, false) === "closed",
  );
  const parsed =
    quoted.length > 0
      ? parseRows(
          quoted.map(({ text }) => text),
          separator,
        )
      : [];
  let next = 0;
  return batch.map((row) => {
    const { line, start, end, text } = row;
    const fields = row === quoted[next] ? parsed[next++] : splitPlainly(text, separator);
    return { line, start, end, text, fields };
  });
}

export function* rowsOf(shard: Pick<Shard, "bytes" | "line">, separator: string): Generator<Row> {
  const lines = new Lookahead(linesOf(shard));
  let batch: Line[] = [];
  for (let at = 0, first; (first = lines.at(at));) {
    const own = lines.slice(at, (at += linesInRow(lines, at, separator)));
    if (own.length === 1) batch.push(first);
    else
      batch.push({ ...first, end: own.at(-1)!.end, text: own.map(({ text }) => text).join("\n") });
    if (batch.length < BATCH_ROWS) continue;
    yield* withFields(batch, separator);
    batch = [];
  }
  yield* withFields(batch, separator);
}

/** Where the last row ends that no later line can change. */
export function endOfRows(all: Uint8Array, separator: string): number {
  const bytes = all.subarray(0, endOfLines(all));
  if (!bytes.includes(QUOTE)) return bytes.length;
  const lines = new Lookahead(linesOf({ bytes, line: 1 }));
  for (let at = 0, first; (first = lines.at(at));) {
    at += linesInRow(lines, at, separator);
    if (lines.hasSeenEnd) return first.start;
  }
  return bytes.length;
}
