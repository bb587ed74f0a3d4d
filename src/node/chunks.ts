// Bytes from files and streams, in the chunks that the readers want.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { Readable } from "node:stream";
import { concat } from "../formats/bytes.js";

const CHUNK_BYTES = 2 ** 19;
/** A stream that is silent for this long has paused. */
const PAUSE_MS = 60;

/** A regular file never makes a read wait, so reading it in place spares a trip to another thread. */
function* regularChunks(descriptor: number, size: number): Generator<Uint8Array> {
  for (let left = size; ;) {
    const chunk = Buffer.allocUnsafeSlow(left > 0 ? Math.min(left, CHUNK_BYTES) : 4096);
    const length = readSync(descriptor, chunk);
    if (length === 0) return;
    left -= length;
    yield chunk.subarray(0, length);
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
      const chunk = ready.length === 1 ? ready[0] : concat(ready);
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

export async function* standardInputChunks(): AsyncGenerator<Uint8Array> {
  const stats = fstatSync(0);
  if (stats.isFile() || stats.isDirectory()) yield* regularChunks(0, stats.size);
  else yield* streamChunks(process.stdin);
}
