// Makes records, and gives them their notes, warnings and places.
import { type CoverdanceError, type Cure, type Fault, PuzzleError } from "../core/errors.js";
import { gradeNamed } from "../core/ratings.js";
import { familyOf, type Kind } from "../families/index.js";
import type {
  Entry,
  Filler,
  InputRecord,
  InvalidRecord,
  NumberRecord,
  PuzzleRecord,
  Remarks,
  Span,
} from "./types.js";

/** What some lines turn out to be, before that has a place in the input. */
export type Reading = InputRecord | NumberRecord | Filler;

export const BLANK: Filler = { type: "blank" };
export const HEADER: Filler = { type: "header" };
export const SKIPPED: Filler = { type: "skipped" };
export const COMMENTED_OUT: Filler = { type: "commented-out" };

/** Enough for pencil marks, and for 25×25 in numbers. */
const MAX_ECHO = 2000;

export function isRecord<T extends Reading>(reading: T): reading is T & InputRecord {
  return reading.type === "puzzle" || reading.type === "invalid";
}

export function invalid(
  cause: string | CoverdanceError,
  text?: string,
  cure?: Cure,
): InvalidRecord {
  if (typeof cause !== "string") return invalid(cause.message, text, cause.cure);
  const echo = text && (text.length > MAX_ECHO ? `${text.slice(0, MAX_ECHO)}…` : text);
  return { type: "invalid", fault: { cause, cure }, text: echo };
}

/** Turns a PuzzleError into an invalid record for `text`. */
export function tryRead(text: string | undefined, read: () => InputRecord): InputRecord {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return invalid(error, text);
    throw error;
  }
}

/** It alters the record, which must be new. */
export function withNote<T extends InputRecord>(record: T, note: string): T {
  if (note !== "") (record as { note?: string }).note = note;
  return record;
}

/** It alters the record, which must be new. Few commands want the fields, so they are made on demand. */
export function withFields<T extends InputRecord>(record: T, fields: Remarks["fields"]): T {
  (record as { fields?: unknown }).fields = fields;
  return record;
}

/** Like `withNote`, after any note that the puzzle brought in its own JSON or link. */
export function withFurtherNote<T extends InputRecord>(record: T, note: string): T {
  return withNote(record, record.note && note ? `${record.note} ${note}` : note);
}

/** Keeps the `grade` field of one of our results, if it holds a grade. */
export function withGrade(record: InputRecord, field: unknown): InputRecord {
  const grade = typeof field === "string" ? gradeNamed(field) : undefined;
  return grade && record.type === "puzzle" ? { ...record, grade } : record;
}

export function withWarning<T extends Reading>(reading: T, cause?: string | false, cure?: Cure): T {
  if (!cause || reading.type !== "puzzle") return reading;
  return { ...reading, warnings: [...((reading as PuzzleRecord).warnings ?? []), { cause, cure }] };
}

/** Warns too. The first doubt is the one that an `undecided` result names. */
export function withDoubt<T extends Reading>(reading: T, doubt: Fault | false | undefined): T {
  if (!doubt || reading.type !== "puzzle") return reading;
  const first = (reading as PuzzleRecord).doubt ?? doubt;
  return { ...withWarning(reading, doubt.cause, doubt.cure), doubt: first };
}

export function entryAt({ line, start, end }: Span, reading: Reading): Entry {
  if (reading.type === "invalid")
    return { ...reading, line, start, end, fault: { ...reading.fault, line } };
  if (reading.type !== "puzzle") return { type: reading.type, line, start, end };
  const { type, puzzle, note, fields, grade, label, warnings, doubt } = reading;
  return { type, line, start, end, puzzle, note, fields, grade, label, warnings, doubt };
}

/** Places the entries of a part in the whole, where the part begins at byte `by`. */
export function* shifted(entries: Iterable<Entry>, by: number): Generator<Entry> {
  for (const entry of entries) yield { ...entry, start: entry.start + by, end: entry.end + by };
}

/** The option that reads a record as another kind. */
export function kindCure(value: Kind): Cure {
  return { option: "kind", value, effect: `reads it as ${familyOf(value).title}` };
}
