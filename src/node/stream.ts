import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { runJob } from "../batch/run.js";
import { UsageError } from "../core/errors.js";
import type { Result } from "../core/result.js";
import type { ReadOptions } from "../formats/types.js";
import {
  type BatchOptions,
  type Bytes,
  checkBytes,
  chunksOf,
  type Commands,
  planBatch,
  recordsOf,
} from "../library/batch.js";
import { streamChunks } from "./chunks.js";
import { LocalExecutor } from "./local.js";
import { ByteSource, fileSource, totalSize } from "./sources.js";
import { type Status, statusOf } from "./status.js";

export interface StreamOptions extends BatchOptions {
  /** Busy threads. By default, the cores available. */
  readonly threads?: number;
  /** Called a few times a second, and once at the end. */
  readonly onProgress?: (status: Status) => void;
}

/** A string is a path here, not puzzle text. */
export type Corpus = string | URL | Bytes;

const PROGRESS_MS = 100;

function sourceOf(input: Corpus, options: ReadOptions): ByteSource {
  if (typeof input === "string") return fileSource(input, options);
  if (input instanceof URL) return fileSource(fileURLToPath(input), options);
  checkBytes(input);
  const stream = (): Readable =>
    input instanceof Readable ? input : Readable.from(chunksOf(input));
  return new ByteSource(undefined, "the input", () => streamChunks(stream()), options);
}

/**
 * Streams a corpus through a pool of threads, and yields its results in input order. A slow
 * consumer holds the run back, and leaving the loop ends it.
 */
export async function* stream<C extends keyof Commands>(
  command: C,
  input: Corpus | readonly Corpus[],
  options: StreamOptions & Commands[C] = {} as Commands[C],
): AsyncGenerator<Result, void, undefined> {
  const { threads, onProgress, ...rest } = options;
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new UsageError("onProgress must be a function");
  const { spec, read, signal } = await planBatch(command, rest);
  const sources = ([input].flat() as Corpus[]).map((corpus) => sourceOf(corpus, read));
  const executor = new LocalExecutor(threads, totalSize(sources));
  const began = performance.now();
  let reportedAt = began;
  let status: Status | undefined;
  try {
    for await (const delivery of runJob(spec, sources, { executor, signal })) {
      for (const record of recordsOf(delivery)) {
        signal?.throwIfAborted();
        yield record;
      }
      const now = performance.now();
      status = statusOf(delivery, sources, now - began);
      if (now - reportedAt < PROGRESS_MS || !delivery.checkpoint) continue;
      reportedAt = now;
      onProgress?.(status);
    }
    signal?.throwIfAborted();
    if (status) onProgress?.({ ...status, share: 1 });
  } finally {
    await executor.close();
  }
}
