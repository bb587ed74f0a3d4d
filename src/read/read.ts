// Joins the forms to their input: settles a stream's layout, and reads a shard under that layout, or
// one puzzle from a text of its own.
import { InputError } from "../core/errors.js";
import { concat, countLines, endOfLines, LF, linesOf, replaceBareCrs } from "./bytes.js";
import { FORMS, isProblem, loadForm, mayBeCsv, sniff } from "./forms/index.js";
import { openList } from "./forms/json.js";
import { MAX_PROBLEM_BYTES, MAX_RECORD_BYTES, MIB, overLimit } from "./limits.js";
import { UNREAD_BLOCK } from "./puzzle/cells.js";
import { readValue } from "./puzzle/object.js";
import { expectsPlain, readPlain } from "./puzzle/plain.js";
import { mayBeGrid, readerFor, SYMBOLS } from "./puzzle/shape.js";
import { invalid, isRecord, withDoubt } from "./record.js";
import type { Skeleton } from "./skeleton.js";
import type { Peeker } from "./stream.js";
import type {
  Entry,
  InputRecord,
  Layout,
  ReadOptions,
  Sample,
  Shard,
  ShardReader,
} from "./types.js";

const ONE_WORD = RegExp(`^[${SYMBOLS}]{16,81}$`);

/** A record that needs another form or kind might have been read, had it come before the pause. */
function withPause(entry: Entry, pausedAt: number = Infinity): Entry {
  if (entry.type !== "invalid" || entry.line <= pausedAt || !entry.fault.cure) return entry;
  const cause = `${entry.fault.cause} (the form was settled when the input paused after line ${pausedAt})`;
  return { ...entry, fault: { ...entry.fault, cause } };
}

/** The layout's form must have been loaded. */
function readerOf(layout: Layout): ShardReader {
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

/** How far through a shard the lines are that a skeleton is learnt from. Any one may be unlike the rest. */
const MODEL_PLACES = [1 / 2, 1 / 8, 7 / 8];

/** Skeletons that the shard's lines may fit. Its form must have been loaded. */
export function* skeletonsOf({ bytes, layout }: Shard, withFields: boolean): Generator<Skeleton> {
  const form = FORMS[layout.form]!;
  if (!form.skeleton || layout.doubt || !expectsPlain(layout)) return;
  for (const share of MODEL_PLACES) {
    const start = bytes.lastIndexOf(LF, share * bytes.length) + 1;
    const [line] = linesOf({ bytes: bytes.subarray(start, bytes.indexOf(LF, start) + 1), line: 1 });
    const skeleton =
      line && form.skeleton(line.text, { ...layout, readText: readPuzzle }, withFields);
    if (skeleton) yield skeleton;
  }
}

type Origin = Pick<Sample, "name" | "options">;

function sampleOf(bytes: Uint8Array, origin: Origin): Sample {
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
  const isOneRecord = readerFor(options.kind)?.forms !== undefined;
  const isWord = typeof input === "string" && !isOneRecord && ONE_WORD.test(input);
  if (typeof input !== "string" || isWord) return readValue(input, context);
  const limit = isOneRecord ? MAX_PROBLEM_BYTES : MAX_RECORD_BYTES;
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
  if (isOneRecord) return invalid("the text has no line of items");
  // Text too short to be a record in a file is still what the caller took for a puzzle.
  const word = input.trim();
  const record = /^\S+$/.test(word) ? readValue(word, context) : undefined;
  return record?.type === "invalid" ? record : invalid("the text holds no puzzle", word);
}

export interface SniffedInput {
  readonly input: Peeker;
  readonly layout: Layout;
  /** The first few. */
  readonly records: readonly (Entry & InputRecord)[];
}

/** Fixed sizes keep the outcome apart from how the bytes arrive. */
const SAMPLE_BYTES = [MIB / 32, MIB / 4, 2 * MIB];
const SAMPLE_RECORDS = 100;
/** With so many skipped lines for each record, the records are likelier an accident. */
const MOST_PROSE = 150;

/** The first records, and how many lines among them are neither comments nor frames. */
function survey(layout: Layout, sample: Sample): Pick<SniffedInput, "records"> & { prose: number } {
  const records: (Entry & InputRecord)[] = [];
  const bytes = openList(concat([sample.bytes]), layout);
  const isWords = ({ start }: Entry): boolean => /\w/.test(String.fromCharCode(bytes[start]));
  let prose = 0;
  for (const entry of isProblem(layout) ? [] : readerOf(layout)({ bytes, line: 1 })) {
    if (entry.type === "skipped" && isWords(entry)) prose++;
    if (isRecord(entry) && records.push(entry) === SAMPLE_RECORDS) break;
  }
  return { records, prose };
}

/** At a pause, what looks like a record may be the first rows of a grid or a matrix, or half of a value. */
function holdsRecord(layout: Layout, records: SniffedInput["records"], sample: Sample): boolean {
  const { bytes, lines } = sample;
  if (isProblem(layout)) return lines.length > 1;
  if (Object.values(FORMS).some((form) => form?.mayBegin?.(sample))) return false;
  const text = { bytes: openList(concat([bytes]), layout), line: 1 };
  const whole = FORMS[layout.form]!.endOfRecords?.(text, layout, true) ?? bytes.length;
  const isSure = ({ type, start, end }: Entry): boolean =>
    end <= whole && (type === "puzzle" || layout.form === "json" || end - start > 40);
  return records.some(isSure);
}

/**
 * Reads as much of a stream as the sniffer needs.
 * @throws InputError if the sample is of a kind that no verdict should come from.
 */
export async function sniffStream(input: Peeker, origin: Origin): Promise<SniffedInput> {
  for (let stage = 0; ;) {
    const wanted = SAMPLE_BYTES[stage];
    await input.fill(wanted + 1);
    const isFull = input.head.length > wanted;
    const head = input.head.subarray(0, wanted);
    const isWhole = input.hasEnded && !isFull;
    // A line that fills the sample is cut short, since minified JSON has no other end.
    const isUncut = isWhole || (isFull && endOfLines(head) < wanted / 2);
    const sample = sampleOf(isUncut ? head : head.subarray(0, endOfLines(head)), origin);
    const mayBeTable = mayBeCsv(sample);
    if (mayBeTable) await loadForm("csv");
    const layout = sniff(sample, mayBeTable);
    const { records, prose } = survey(layout, sample);
    const isPlenty =
      records.length === SAMPLE_RECORDS || isProblem(layout) || layout.form === "grid";
    if (isFull && !isPlenty && ++stage < SAMPLE_BYTES.length) continue;
    // Waiting through a pause would leave whoever types a puzzle with no answer.
    if (!isFull && !isWhole && !holdsRecord(layout, records, sample)) continue;
    if (records.length > 0 && prose >= MOST_PROSE * records.length && !origin.options.from) {
      const value = layout.form === "grid" ? "grid" : "lines";
      throw new InputError(
        `line ${records[0].line} may be a puzzle, but ${prose} other lines are not, so this is likely another form`,
        { option: "from", value, effect: "reads it all the same" },
      );
    }
    // With so many maps, a puzzle that has none near it has one further off.
    const maps = records.filter(
      (record) => record.type === "invalid" && record.fault.cause === UNREAD_BLOCK,
    );
    if (layout.form === "grid" && 3 * maps.length > records.length)
      throw new InputError(UNREAD_BLOCK);
    const pausedAt = isFull || isWhole ? undefined : countLines(sample.bytes);
    return { input, layout: { ...layout, pausedAt }, records };
  }
}
