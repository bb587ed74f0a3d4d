// Finds where each JSON value lies, so that a long list streams and one bad value spoils no other.
import { LF, QUOTE, SPACE } from "../bytes.js";
import type { JsonLayout } from "../layout.js";
import { MAX_RECORD_BYTES } from "../limits.js";
import { decode } from "../lines.js";
import { BLANK, entryAt, SKIPPED } from "../record.js";
import type { ShardReader } from "../types.js";
import { readJson } from "./value.js";

const [COMMA, COLON, BACKSLASH, CLOSE_LIST] = [0x2c, 0x3a, 0x5c, 0x5d];
/** Setting this bit turns `[` and `]` into `{` and `}`. */
const CURLY = 0x20;
const [OPEN, CLOSE] = [0x7b, 0x7d];
/** What a comment or a Markdown fence starts with: `#`, `/` or a backquote. */
const REMARK_STARTS = [0x23, 0x2f, 0x60];

interface Piece {
  readonly type: "value" | "between" | "remark";
  readonly start: number;
  /** Undefined if the bytes end first. */
  readonly end: number | undefined;
}

/** Turns a list of puzzles into values that follow one another. It alters the bytes. */
export function openList(bytes: Uint8Array, { listStart }: JsonLayout): Uint8Array {
  if (listStart !== undefined) bytes[listStart] = SPACE;
  return bytes;
}

/** A line's end also ends a string, which keeps a lost quote from turning all the rest inside out. */
function stringEnd(bytes: Uint8Array, start: number): number {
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

/** The pieces tile the bytes from `start` on. */
export function* piecesOf(bytes: Uint8Array, start: number = 0): Generator<Piece> {
  while (start < bytes.length) {
    let end: number | undefined = start;
    let type: Piece["type"] = "between";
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

/** Where the last whole value ends. It stops at one that is over the limit. */
export function endOfValues(bytes: Uint8Array): number {
  for (const { type, start, end } of piecesOf(bytes)) {
    if (end === undefined || (type !== "between" && end - start > MAX_RECORD_BYTES)) return start;
  }
  return bytes.length;
}

/** Whether whole values have the end of their list among them. */
export function closesList(bytes: Uint8Array): boolean {
  for (const { type, start, end } of piecesOf(bytes)) {
    if (type === "between" && bytes.subarray(start, end).includes(CLOSE_LIST)) return true;
  }
  return false;
}

export function jsonReader({ options }: JsonLayout): ShardReader {
  return function* ({ bytes, line }) {
    for (const { type, start, end = bytes.length } of piecesOf(bytes)) {
      const span = { line, start, end };
      if (type !== "value") yield entryAt(span, type === "remark" ? SKIPPED : BLANK);
      else yield entryAt(span, readJson(decode(bytes.subarray(start, end)).trim(), options));
      for (let at = start; at < end; at++) if (bytes[at] === LF) line++;
    }
  };
}
