// Reads a shard whose layout is settled, or one puzzle from a text of its own.
import { InputError } from "../core/errors.js";
import { linesOf, replaceBareCrs } from "./bytes.js";
import { FORMS, loadForm } from "./forms/index.js";
import { openList } from "./forms/json.js";
import { MAX_PROBLEM_BYTES, MAX_RECORD_BYTES, overLimit } from "./limits.js";
import { mayBeCells } from "./puzzle/cells.js";
import { readValue } from "./puzzle/object.js";
import { readPlain } from "./puzzle/plain.js";
import { isWhole, readerFor, SYMBOLS } from "./puzzle/shape.js";
import { invalid, isRecord, withDoubt } from "./record.js";
import { sniff } from "./sniff.js";
import type { Entry, InputRecord, Layout, ReadOptions, Sample, ShardReader } from "./types.js";

const ONE_WORD = RegExp(`^[${SYMBOLS}]{16,81}$`);

/** A record that needs another form or kind might have been read, had it come before the pause. */
function withPause(entry: Entry, pausedAt: number = Infinity): Entry {
  if (entry.type !== "invalid" || entry.line <= pausedAt || !entry.fault.cure) return entry;
  const cause = `${entry.fault.cause} (the form was settled when the input paused after line ${pausedAt})`;
  return { ...entry, fault: { ...entry.fault, cause } };
}

/** The layout's form must have been loaded. */
export function readerOf(layout: Layout): ShardReader {
  const read = FORMS[layout.form]!.reader({ ...layout, readText: readPuzzle });
  const { doubt, pausedAt } = layout;
  if (!doubt && pausedAt === undefined) return read;
  return function* (text) {
    for (const entry of read(text)) yield withPause(withDoubt(entry, doubt), pausedAt);
  };
}

/** Works on any thread, with a layout that may have been through JSON. */
export async function loadReader(layout: Layout): Promise<ShardReader> {
  await loadForm(layout.form);
  // The fast path mostly needs none.
  let read: ShardReader | undefined;
  return (text) => (read ??= readerOf(layout))(text);
}

export type Origin = Pick<Sample, "name" | "options">;

const mayBeGrid = (word: string): boolean =>
  mayBeCells(word) && (word.length > 40 || isWhole(word, {}));

export function sampleOf(bytes: Uint8Array, origin: Origin): Sample {
  const lines = Array.from(linesOf({ bytes, line: 1 })).filter(({ text }) => text.trim() !== "");
  return { ...origin, bytes, lines, readText: readPuzzle, mayBeGrid };
}

function recordsIn(text: string, options: ReadOptions): InputRecord[] {
  const bytes = replaceBareCrs(new TextEncoder().encode(text.replace(/^\ufeff/, "")));
  const layout = sniff(sampleOf(bytes.subarray(0, MAX_RECORD_BYTES), { name: "", options }), false);
  return Array.from(readerOf(layout)({ bytes: openList(bytes, layout), line: 1 }))
    .filter(isRecord)
    .map(({ line: _line, start: _start, end: _end, ...record }) => record);
}

/** Reads exactly one puzzle, from text in any form but a table, or from a JSON-like value. */
export function readPuzzle(input: unknown, options: ReadOptions): InputRecord {
  const context = { options, readText: readPuzzle };
  // The usual cases need no sniffing.
  const plain = typeof input === "string" && readPlain(input, context);
  if (plain) return plain;
  const isProblem = readerFor(options.kind)?.forms !== undefined;
  const isWord = typeof input === "string" && !isProblem && ONE_WORD.test(input);
  if (typeof input !== "string" || isWord) return readValue(input, context);
  const limit = isProblem ? MAX_PROBLEM_BYTES : MAX_RECORD_BYTES;
  if (input.length > limit) return invalid(`the text is ${overLimit(limit)}`);
  let records: InputRecord[];
  try {
    records = recordsIn(input, options);
  } catch (error) {
    if (error instanceof InputError) return invalid(error);
    throw error;
  }
  if (records.length === 1) return records[0];
  if (records.length > 1) {
    const damaged = records.every(({ type }) => type === "invalid") ? records[0] : undefined;
    return damaged ?? invalid(`the text holds ${records.length} records; give one puzzle`, input);
  }
  if (isProblem) return invalid("the text has no line of items");
  // Text too short to be a record in a file is still what the caller took for a puzzle.
  const word = input.trim();
  const record = /^\S+$/.test(word) ? readValue(word, context) : undefined;
  return record?.type === "invalid" ? record : invalid("the text holds no puzzle", word);
}
