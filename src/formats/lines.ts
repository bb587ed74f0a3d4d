import { CR, LF } from "./bytes.js";
import type { Shard, Span } from "./types.js";

export interface Line extends Span {
  /** Without its line end. */
  readonly text: string;
}

/** Decoding many lines in one call is what makes reading quick. */
const BLOCK_BYTES = 1 << 14;
const BOM = 0xfeff;
const REPLACEMENT = "\ufffd";
/** The bytes 0x80 to 0x9f. Node 20's own decoder takes them for Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const lenient = new TextDecoder("utf-8", { ignoreBOM: true });
const strict = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });

/** UTF-8 if it is valid as that, and otherwise Windows-1252. */
export function decode(bytes: Uint8Array): string {
  try {
    const text = strict.decode(bytes);
    return text.charCodeAt(0) === BOM ? text.slice(1) : text;
  } catch {
    let text = "";
    for (const byte of bytes) text += WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte);
    return text;
  }
}

export function* linesOf({ bytes, line }: Pick<Shard, "bytes" | "line">): Generator<Line> {
  for (let start = 0; start < bytes.length;) {
    const base = start;
    const blockEnd = bytes.indexOf(LF, start + BLOCK_BYTES) + 1 || bytes.length;
    const block = lenient.decode(bytes.subarray(base, blockEnd));
    const isAscii = block.length === blockEnd - base && !block.includes(REPLACEMENT);
    while (start < blockEnd) {
      const found = isAscii ? block.indexOf("\n", start - base) : bytes.indexOf(LF, start);
      const end = found < 0 ? blockEnd : found + 1 + (isAscii ? base : 0);
      let stop = found < 0 ? end : end - 1;
      if (stop > start && bytes[stop - 1] === CR) stop--;
      const text = isAscii
        ? block.slice(start - base, stop - base)
        : decode(bytes.subarray(start, stop));
      yield { line: line++, start, end, text };
      start = end;
    }
  }
}

/** Lets a reader look ahead in a sequence, and tells whether it has looked past the end. */
export class Lookahead<T> {
  hasSeenEnd = false;
  private readonly seen: T[] = [];

  constructor(private readonly source: Iterator<T>) {}

  at(index: number): T | undefined {
    while (index >= this.seen.length && !this.hasSeenEnd) {
      const next = this.source.next();
      if (next.done) this.hasSeenEnd = true;
      else this.seen.push(next.value);
    }
    return this.seen[index];
  }

  /** Of what has been seen. */
  slice(start: number, end: number): T[] {
    return this.seen.slice(start, end);
  }
}
