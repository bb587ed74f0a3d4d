// JSON that is not simply a value on each line. Each value is found before it is parsed, so that
// a long list streams and one bad value spoils no other.
import { COMMA, decoderOf, LF, QUOTE, REMARK_STARTS, SPACE } from "../bytes.js";
import { MAX_RECORD_BYTES, overLimit } from "../limits.js";
import { JSON_START, readJson } from "../puzzle/object.js";
import { valueOfJson } from "../puzzle/rules.js";
import { BLANK, entryAt, SKIPPED } from "../record.js";
import type { Context, Form, Layout } from "../types.js";
import { isMost } from "../votes.js";

export const [COLON, OPEN_LIST] = [0x3a, 0x5b];
const [BACKSLASH, CLOSE_LIST] = [0x5c, 0x5d];
/** Setting this bit turns `[` and `]` into `{` and `}`. */
const CURLY = 0x20;
export const [OPEN, CLOSE] = [0x7b, 0x7d];

/** A stretch of the bytes: a value, a comment, or the commas and space between them. */
interface Segment {
  readonly type: "value" | "between" | "remark";
  readonly start: number;
  /** Undefined if the bytes end first. */
  readonly end: number | undefined;
}

/** Turns a list of puzzles into values that follow one another. It alters the bytes. */
export function openList(bytes: Uint8Array, layout: Layout): Uint8Array {
  if (layout.form === "json" && layout.listStart !== undefined) bytes[layout.listStart] = SPACE;
  return bytes;
}

/** A line's end also ends a string, which keeps a lost quote from turning all the rest inside out. */
export function stringEnd(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== QUOTE && bytes[at] !== LF) {
    at += bytes[at] === BACKSLASH ? 2 : 1;
  }
  return at;
}

function valueEnd(bytes: Uint8Array, start: number): number | undefined {
  let depth = 0;
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) at = stringEnd(bytes, at);
    else if (depth === 0 && (byte === LF || byte === COMMA || byte === CLOSE_LIST)) return at;
    else if ((byte | CURLY) === OPEN) depth++;
    else if ((byte | CURLY) === CLOSE && --depth <= 0) return at + 1;
    // These are the members of an object that has lost its "{", and not values of their own.
    else if (byte === COLON && depth === 0) depth = 1;
  }
  return undefined;
}

const isBetween = (byte: number): boolean => byte <= SPACE || byte === COMMA || byte === CLOSE_LIST;

/** The segments tile the bytes from `start` on. */
export function* segmentsOf(bytes: Uint8Array, start: number = 0): Generator<Segment> {
  while (start < bytes.length) {
    let end: number | undefined = start;
    let type: Segment["type"] = "between";
    if (isBetween(bytes[start])) {
      while (end < bytes.length && isBetween(bytes[end])) end++;
    } else if (REMARK_STARTS.includes(bytes[start])) {
      [type, end] = ["remark", bytes.indexOf(LF, start) + 1 || undefined];
    } else {
      [type, end] = ["value", valueEnd(bytes, start)];
    }
    yield { type, start, end };
    start = end ?? bytes.length;
  }
}

/** One that is over the limit never is. */
function isWhole({ type, start, end }: Segment): boolean {
  return end !== undefined && (type === "between" || end - start <= MAX_RECORD_BYTES);
}

/** Where the last whole value ends. */
function endOfValues(bytes: Uint8Array): number {
  for (const segment of segmentsOf(bytes)) if (!isWhole(segment)) return segment.start;
  return bytes.length;
}

/** Where the list's `]` is, or else where the last whole value ends. */
export function endOfItems(bytes: Uint8Array): { end: number; isClosed: boolean } {
  for (const segment of segmentsOf(bytes)) {
    const { type, start, end } = segment;
    if (!isWhole(segment)) return { end: start, isClosed: false };
    for (let at = start; type === "between" && at < end!; at++)
      if (bytes[at] === CLOSE_LIST) return { end: at, isClosed: true };
  }
  return { end: bytes.length, isClosed: false };
}

/** Where the object starts that the bytes begin with, after any comments. */
export function startOfObject(bytes: Uint8Array): number | undefined {
  for (const { type, start } of segmentsOf(bytes))
    if (type === "value") return bytes[start] === OPEN ? start : undefined;
  return undefined;
}

const REMARK = /^\s*(#|\/\/|```)/;
/** The first item of a list of puzzles: an object, rows, or more cells than any row has. */
const LIST_ITEM = /^(\{|\[\s*(\[|"[^"]{4})|"[^"]{76}|"\w+":|"\w+:|\[([^,\]]*,){25})/;

/** Whether the array at `start` lists puzzles, rather than the cells or rows of one. */
function listsPuzzles(bytes: Uint8Array, start: number, context: Context): boolean {
  const decode = decoderOf(bytes);
  const textAt = (from: number): string => {
    for (const segment of segmentsOf(bytes, from)) {
      if (segment.type === "value") return decode(segment.start, segment.end ?? bytes.length);
    }
    return "";
  };
  const item = textAt(start + 1);
  const isPuzzle = (text: string): boolean => readJson(text, context).type === "puzzle";
  // Rows of cells that are lists are one puzzle, if not one that we can read.
  if (/^\[\s*\[\s*(-?\d\s*)?\]|^\{\s*"val(ue)?"/.test(item)) return false;
  return !isPuzzle(textAt(start)) && (item === "" || LIST_ITEM.test(item) || isPuzzle(item));
}

/** Whether the first value is the rows of a grid in another language's brackets, such as NumPy's. */
function isCode(bytes: Uint8Array, from: number): boolean {
  const start = bytes.indexOf(OPEN_LIST, from);
  const text = decoderOf(bytes)(start, valueEnd(bytes, start) ?? bytes.length).slice(0, 10_000);
  const marks = /^[^{]*?('|None|\d\.?\s+\d|\d\.,|,\s*\])/;
  return bytes[from] !== OPEN && marks.test(text.replace(/"[^"]*"/g, "x"));
}

function isOwnLine(text: string): boolean {
  if (!/^[[{]/.test(text)) return /^[^\s"[\]{},]{16}/.test(text);
  return valueOfJson(text.split("\t")[0].trim().replace(/,$/, "")) !== undefined;
}

export const json: Form<"json"> = {
  recognize({ bytes, lines, options, readText }) {
    const first = lines
      .slice(0, 1000)
      .filter(({ text }) => !REMARK.test(text))
      .slice(0, 100);
    const texts = first.map(({ text }) => text);
    const opening = texts
      .slice(0, 3)
      .map((text) => text.slice(0, 1000).trim())
      .join(" ");
    const isJson =
      (JSON_START.test(opening) || /^\[\s*("[^"]*$|\])/.test(opening)) &&
      !isCode(bytes, first[0].start);
    if (texts.length === 0 || (options.from ?? (isJson && "json")) !== "json") return undefined;

    const start = opening[0] === "[" ? bytes.indexOf(OPEN_LIST, first[0].start) : undefined;
    if (start !== undefined && listsPuzzles(bytes, start, { options, readText }))
      return { listStart: start };
    // Lines of JSON are read as lines, so that a damaged one cannot swallow the next.
    const own = texts.filter(isOwnLine);
    const isListed = isMost(own, (text) => text.trimEnd().endsWith(","));
    return isJson && 2 * own.length >= texts.length && !isListed ? undefined : {};
  },

  reader: (layout) =>
    function* ({ bytes, line }) {
      const decode = decoderOf(bytes);
      for (const { type, start, end = bytes.length } of segmentsOf(bytes)) {
        const span = { line, start, end };
        if (type !== "value") yield entryAt(span, type === "remark" ? SKIPPED : BLANK);
        else yield entryAt(span, readJson(decode(start, end).trim(), layout));
        for (let at = start; at < end; at++) if (bytes[at] === LF) line++;
      }
    },

  endOfRecords: ({ bytes }) => endOfValues(bytes),
  limit: {
    bytes: MAX_RECORD_BYTES,
    cause: `the JSON value is ${overLimit(MAX_RECORD_BYTES)}; list the puzzles in one array`,
  },
};
