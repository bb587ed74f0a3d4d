// Bytes to lines of text.
import { CR, LF, startsWith } from "./bytes.js";
import { MIB } from "./limits.js";
import type { Line, Text } from "./types.js";

/** Decoding many lines in one call is what makes reading quick. */
const BLOCK_BYTES = MIB / 64;

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

// `decode` and `utf16Order` are not one call of a library, since a library settles one encoding
// for a whole input. As released, each line of a stream is UTF-8 or Windows-1252 by itself, so a
// late accent reads well and a shard reads alike on any thread. UTF-16 needs no byte-order mark.

/** UTF-8 if the bytes are valid as that, and otherwise Windows-1252. */
export function decode(bytes: Uint8Array): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes this as Latin-1.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** With no byte-order mark, UTF-16 shows in the zero halves of its ASCII characters. */
export function utf16Order(head: Uint8Array): string | undefined {
  const hasZeros = (half: number): boolean =>
    head.filter((byte, at) => at % 2 === half && !byte && head[at ^ 1]).length > head.length / 3;
  if (startsWith(head, "\xff\xfe") || hasZeros(1)) return "utf-16le";
  return startsWith(head, "\xfe\xff") || hasZeros(0) ? "utf-16be" : undefined;
}

/** The lines of a text, decoded and passed through `make` as they are asked for. */
export class Lines<T = Line> {
  /** Whether a line past the last has been asked for. */
  hasSeenEnd = false;
  private held: T[] = [];
  private first = 0;
  private end = 0;

  constructor(
    private readonly text: Text,
    private readonly make: (line: Line) => T = (line) => line as T,
  ) {}

  at(index: number): T | undefined {
    while (index - this.first >= this.held.length) {
      if (this.end === this.text.bytes.length) return void (this.hasSeenEnd = true);
      this.decodeBlock();
    }
    return this.held[index - this.first];
  }

  /** Of those that have been asked for. */
  slice(start: number, end: number): T[] {
    return this.held.slice(start - this.first, end - this.first);
  }

  /** Lets go of the lines before this one, now and then. */
  forget(index: number): void {
    const count = index - this.first;
    if (count < 256 || count < this.held.length / 2) return;
    this.held = this.held.slice(count);
    this.first = index;
  }

  private decodeBlock(): void {
    const { bytes } = this.text;
    const base = this.end;
    const blockEnd = (this.end = bytes.indexOf(LF, base + BLOCK_BYTES) + 1 || bytes.length);
    const block = utf8.decode(bytes.subarray(base, blockEnd));
    const isAscii = block.length === blockEnd - base && !block.includes("\ufffd");
    let line = this.text.line + this.first + this.held.length;
    for (let start = base; start < blockEnd;) {
      const found = isAscii ? block.indexOf("\n", start - base) : bytes.indexOf(LF, start);
      const end = found < 0 ? blockEnd : found + 1 + (isAscii ? base : 0);
      let stop = found < 0 ? end : end - 1;
      if (stop > start && bytes[stop - 1] === CR) stop--;
      const text = isAscii
        ? block.slice(start - base, stop - base)
        : decode(bytes.subarray(start, stop));
      this.held.push(this.make({ line: line++, start, end, text }));
      start = end;
    }
  }
}

export function* linesOf(text: Text): Generator<Line> {
  const lines = new Lines(text);
  for (let at = 0, line; (line = lines.at(at)); lines.forget(++at)) yield line;
}
