// Bytes, and the lines of text in them.
import { ensureString } from "ensure-string";
import type { Line, Text } from "./types.js";

export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;
export const QUOTE = 0x22;
export const COMMA = 0x2c;
export const ONE = 0x31;
export const NINE = 0x39;
/** What a comment or a Markdown fence starts with: `#`, `/` or a backquote. */
export const REMARK_STARTS = [0x23, 0x2f, 0x60];

/** Always a copy, so the result owns its buffer. */
export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** `prefix` has a character for each byte. */
export function startsWith(bytes: Uint8Array, prefix: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, prefix.length)) === prefix;
}

/** Where the last whole line ends. */
export function endOfLines(bytes: Uint8Array): number {
  return bytes.lastIndexOf(LF) + 1;
}

export function countLines(bytes: Uint8Array): number {
  let count = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) count++;
  return count;
}

/** Does not alter the bytes, and copies them only if they have a bare CR. A final CR is bare. */
export function replaceBareCrs(original: Uint8Array): Uint8Array {
  let bytes = original;
  for (let at = original.indexOf(CR); at >= 0; at = original.indexOf(CR, at + 1)) {
    if (original[at + 1] === LF) continue;
    if (bytes === original) bytes = concat([original]);
    bytes[at] = LF;
  }
  return bytes;
}

const utf8 = new TextDecoder();

/** Gives the text between two places in the bytes. Decoding them all in one call is what makes it quick. */
export function decoderOf(bytes: Uint8Array): (start: number, end: number) => string {
  const text = ensureString(bytes);
  // Only UTF-8 has characters of several bytes.
  if (text.length < bytes.length) return (start, end) => utf8.decode(bytes.subarray(start, end));
  return (start, end) => text.slice(start, end);
}

/** Gives the line that begins at a place, with the number that it is told. */
export function lineFinder(bytes: Uint8Array): (start: number, line: number) => Line {
  const decode = decoderOf(bytes);
  return (start, line) => {
    const end = bytes.indexOf(LF, start) + 1 || bytes.length;
    const stop = bytes[end - 1] === LF ? end - 1 - Number(bytes[end - 2] === CR) : end;
    return { line, start, end, text: decode(start, stop) };
  };
}

export function* linesOf({ bytes, line }: Text): Generator<Line> {
  const lineAt = lineFinder(bytes);
  for (let start = 0, next; start < bytes.length; start = next.end)
    yield (next = lineAt(start, line++));
}
