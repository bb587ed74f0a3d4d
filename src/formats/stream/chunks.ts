// Streams of bytes. Throughout this folder an empty chunk means that the source has paused.
import { InputError } from "../../core/errors.js";
import { concat } from "../bytes.js";
import { MIB, overLimit } from "../limits.js";

export type Chunks = AsyncIterable<Uint8Array>;

export const PAUSE = new Uint8Array(0);

/** Cuts bytes into chunks of at most 1 MiB. */
export function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += MIB) yield bytes.subarray(at, at + MIB);
}

/** Reads the start of a stream, and then gives the whole of it again. */
export class Peeker {
  head: Uint8Array = PAUSE;
  hasEnded = false;
  isPaused = false;
  private readonly source: AsyncIterator<Uint8Array>;

  constructor(chunks: Chunks) {
    this.source = chunks[Symbol.asyncIterator]();
  }

  /** Reads on until `head` has `length` bytes, or the source pauses or ends. */
  async fill(length: number): Promise<void> {
    const parts = [this.head];
    for (let held = this.head.length; held < length && !this.hasEnded;) {
      const next = await this.source.next();
      this.hasEnded = next.done === true;
      this.isPaused = !next.done && next.value.length === 0;
      if (next.done || this.isPaused) break;
      parts.push(next.value);
      held += next.value.length;
    }
    if (parts.length > 1) this.head = concat(parts);
  }

  async *replay(): AsyncGenerator<Uint8Array> {
    yield* chunksOf(this.head);
    if (this.isPaused) yield PAUSE;
    while (!this.hasEnded) {
      const next = await this.source.next();
      if (next.done) return;
      yield* next.value.length > 0 ? chunksOf(next.value) : [PAUSE];
    }
  }
}

/** @throws InputError, which says that `what` is too large, past `limit` bytes. */
export async function readWhole(chunks: Chunks, limit: number, what: string): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    length += chunk.length;
    if (length > limit) throw new InputError(`${what} is ${overLimit(limit)}`);
    parts.push(chunk);
  }
  return concat(parts);
}
