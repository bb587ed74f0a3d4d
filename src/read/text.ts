// Bytes to lines of text.
import { ensureString } from "ensure-string";
import { CR, LF } from "./bytes.js";
import type { Line, Text } from "./types.js";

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
