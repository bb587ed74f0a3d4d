import { InputError } from "../core/errors.js";
import { sampleOf } from "./detect/sample.js";
import { detectText } from "./detect/text.js";
import { openList } from "./json/scan.js";
import { readValue } from "./json/value.js";
import { MAX_KNUTH_BYTES, MAX_RECORD_BYTES, overLimit } from "./limits.js";
import { textReader, withDoubt } from "./reader.js";
import { invalid, isRecord } from "./record.js";
import { replaceBareCrs } from "./stream/line-ends.js";
import type { InputRecord, ReadOptions } from "./types.js";

const ONE_WORD = /^[\d.#a-i]{16,81}$/;

function recordsIn(text: string, options: ReadOptions): InputRecord[] {
  const bytes = replaceBareCrs(new TextEncoder().encode(text.replace(/^\ufeff/, "")));
  const layout =
    options.kind === "cover"
      ? { form: "knuth" as const, options }
      : detectText(sampleOf(bytes, options)).trial.layout;
  if (layout.form === "json") openList(bytes, layout);
  const entries = withDoubt(textReader(layout), layout)({ layout, bytes, line: 1, offset: 0 });
  return Array.from(entries)
    .filter(isRecord)
    .map(({ line: _line, start: _start, end: _end, ...record }) => record);
}

/** Reads exactly one puzzle, from text in any form but a table, or from a JSON-like value. */
export function readPuzzle(input: unknown, options: ReadOptions): InputRecord {
  if (typeof input !== "string") return readValue(input, options);
  // The usual case needs no detection.
  if (options.kind !== "cover" && ONE_WORD.test(input)) return readValue(input, options);
  const limit = options.kind === "cover" ? MAX_KNUTH_BYTES : MAX_RECORD_BYTES;
  if (input.length > limit) return invalid(`the text is ${overLimit(limit)}`);
  let records: InputRecord[];
  try {
    records = recordsIn(input, options);
  } catch (error) {
    if (error instanceof InputError) return invalid(error.message);
    throw error;
  }
  if (records.length === 1) return records[0];
  if (records.length > 1) {
    const damaged = records.every(({ type }) => type === "invalid") ? records[0] : undefined;
    return damaged ?? invalid(`the text holds ${records.length} records; give one puzzle`, input);
  }
  if (options.kind === "cover") return invalid("the text has no line of items");
  // Text too short to be a record in a file is still what the caller took for a puzzle.
  const word = input.trim();
  const record = /^\S+$/.test(word) ? readValue(word, options) : undefined;
  return record?.type === "invalid" ? record : invalid("the text holds no puzzle", word);
}
