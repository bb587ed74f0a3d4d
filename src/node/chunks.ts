// Bytes from files and streams, in the chunks that the readers want.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Readable } from "node:stream";
import { InputError } from "../core/errors.js";
import { LF } from "../read/bytes.js";
import type { Stored } from "../read/stored.js";
import { causeOf } from "./system-error.js";

/** Each costs a trip through cold code. With the end of a line before it, it fits the readers' 1 MiB. */
export const CHUNK_BYTES = 2 ** 20 - 4096;
/** A stream that is silent for this long has paused. */
const PAUSE_MS = 60;

/**
 * A regular file never makes a read wait, so reading it in place spares a trip to another thread.
 * Chunks end at a line feed where there is one, which spares the cutter a copy.
 */
function* regularChunks(descriptor: number, size: number): Generator<Uint8Array> {
  let tail = Buffer.alloc(0);
  for (let left = size; ;) {
    const chunk = Buffer.allocUnsafeSlow(
      tail.length + (left > 0 ? Math.min(left, CHUNK_BYTES) : 4096),
    );
    const fresh = readSync(descriptor, chunk, tail.copy(chunk), chunk.length - tail.length, null);
    const filled = chunk.subarray(0, tail.length + fresh);
    if (filled.length === 0) return;
    left -= fresh;
    const end = (left > 0 && filled.lastIndexOf(LF) + 1) || filled.length;
    tail = Buffer.from(filled.subarray(end));
    yield filled.subarray(0, end);
  }
}

/** Gathers what a stream has ready, and marks each pause with an empty chunk. */
export async function* streamChunks(stream: Readable): AsyncGenerator<Uint8Array> {
  let ready: Uint8Array[] = [];
  let readyBytes = 0;
  let ending: { error?: unknown } | undefined;
  let wake = (): void => {};
  const end = (error?: unknown): void => {
    ending ??= { error };
    wake();
  };
  stream.on("data", (data: Uint8Array | string) => {
    const chunk = typeof data === "string" ? Buffer.from(data) : data;
    ready.push(chunk);
    if ((readyBytes += chunk.length) >= CHUNK_BYTES) stream.pause();
    wake();
  });
  stream.on("end", end).on("error", end);
  stream.on("close", () => end(new Error("the stream closed before its end")));
  if (stream.readableEnded) end();

  /** False if the time passed in silence. */
  const news = (timeoutMs?: number): Promise<boolean> =>
    new Promise((resolve) => {
      // After a busy spell timers fire before input is polled, so wait one more turn.
      const timer = timeoutMs && setTimeout(() => setImmediate(resolve, false), timeoutMs);
      wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });

  try {
    while (ready.length > 0 || !ending) {
      stream.resume();
      if (ready.length === 0 && !(await news(PAUSE_MS))) {
        yield new Uint8Array(0);
        if (ready.length === 0 && !ending) await news();
      }
      const chunk = ready.length === 1 ? ready[0] : Buffer.concat(ready);
      [ready, readyBytes] = [[], 0];
      if (chunk.length > 0) yield chunk;
    }
    if (ending.error) throw ending.error;
  } finally {
    stream.destroy();
  }
}

export async function* fileChunks(path: string): AsyncGenerator<Uint8Array> {
  const descriptor = openSync(path, "r");
  const stats = fstatSync(descriptor);
  if (stats.isFIFO()) {
    // A socket is read by the event loop, so a silent writer cannot hold up an exit.
    const { Socket } = await import("node:net");
    yield* streamChunks(new Socket({ fd: descriptor, writable: false }));
    return;
  }
  try {
    yield* regularChunks(descriptor, stats.isFile() ? stats.size : Infinity);
  } finally {
    closeSync(descriptor);
  }
}

/** A regular file. It is opened for each range, so that nothing is left to close. */
export function storedFile(path: string, size: number): Stored {
  function read(start: number, end: number): Uint8Array {
    const bytes = new Uint8Array(end - start);
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, "r");
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
    } catch (error) {
      throw new InputError(`cannot be read: ${causeOf(error)}`);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
  return { size, read };
}

export async function* standardInputChunks(): AsyncGenerator<Uint8Array> {
  const stats = fstatSync(0);
  if (stats.isFile() || stats.isDirectory()) yield* regularChunks(0, stats.size);
  else yield* streamChunks(process.stdin);
}
