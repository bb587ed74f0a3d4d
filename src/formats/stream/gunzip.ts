import { InputError } from "../../core/errors.js";
import { concat } from "../bytes.js";
import { MIB } from "../limits.js";
import { type Chunks, PAUSE } from "./chunks.js";

/** The decompressor cannot say that it is idle, so at a pause it gets this long to finish. */
const SETTLE_MS = 25;
/** Feeding it little at a time bounds its backlog, since a byte can inflate to a thousand. */
const FEED_BYTES = 1 << 15;

type Read = ReadableStreamReadResult<Uint8Array>;

const ignore = (): undefined => undefined;
const settle = (): Promise<undefined> => new Promise((done) => setTimeout(done, SETTLE_MS));

/** Gathers a decompressor's small pieces of output into chunks. */
class Inflated {
  private next: Promise<Read | "damaged">;
  private parts: Uint8Array[] = [];
  private length = 0;

  constructor(private readonly reader: ReadableStreamDefaultReader<Uint8Array>) {
    this.next = this.read();
  }

  /** Yields each chunk that fills up, until the output ends or `stop()` beats its next piece. */
  async *until(stop: () => Promise<undefined>): AsyncGenerator<Uint8Array> {
    for (;;) {
      const read = await Promise.race([this.next, stop()]);
      if (read === "damaged") {
        yield* this.rest();
        throw new InputError("the compressed data is damaged or cut short; copy it again");
      }
      if (!read || read.done) return;
      this.next = this.read();
      if (this.length + read.value.length > MIB) yield* this.rest();
      this.parts.push(read.value);
      this.length += read.value.length;
    }
  }

  *rest(): Generator<Uint8Array> {
    if (this.length > 0) yield concat(this.parts);
    [this.parts, this.length] = [[], 0];
  }

  private read(): Promise<Read | "damaged"> {
    return this.reader.read().catch(() => "damaged");
  }
}

export async function* gunzip(chunks: Chunks | Iterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream("gzip");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const output = new Inflated(reader);
  try {
    // A write that fails also fails the next read, which reports it.
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += FEED_BYTES) {
        const written = writer.write(chunk.slice(at, at + FEED_BYTES)).then(ignore, ignore);
        yield* output.until(() => written);
      }
      if (chunk.length > 0) continue;
      yield* output.until(settle);
      yield* output.rest();
      yield PAUSE;
    }
    writer.close().catch(ignore);
    yield* output.until(() => new Promise(ignore));
    yield* output.rest();
  } finally {
    reader.cancel().catch(ignore);
  }
}
