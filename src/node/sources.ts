import { accessSync, type BigIntStats, constants, fstatSync, statSync } from "node:fs";
import { InputError } from "../core/errors.js";
import { countLinesInBulk } from "../engines/bulk.js";
import { cutShards, type Passes } from "../read/shards.js";
import type { Stored } from "../read/stored.js";
import type { ReadOptions, Shard } from "../read/types.js";
import type { Source } from "../run/feed.js";
import { fileChunks, standardInputChunks, storedFile } from "./chunks.js";
import { causeOf } from "./system-error.js";

export const HEAD_BYTES = 2 ** 16;

const PASSES: Passes = {
  lineCounter: countLinesInBulk,
  async *gunzip(packed) {
    yield* (await import("./gunzip.js")).gunzip(packed);
  },
};

/** A source that knows its size, and how much of that has been read. */
export class ByteSource implements Source {
  bytesRead = 0;
  /** How many bytes of shards those gave, which differs for gzip and other encodings. */
  bytesCut = 0;
  /** The first bytes of a pipe, which are the only sign of the file that they came from. */
  head: Buffer = Buffer.alloc(0);

  constructor(
    readonly file: string | undefined,
    readonly title: string,
    readonly chunks: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
    private readonly options: ReadOptions,
    readonly stats?: BigIntStats,
    private readonly stored?: Stored,
  ) {}

  /** Unknown for a pipe. */
  get size(): number | undefined {
    return this.stats?.isFile() ? Number(this.stats.size) : undefined;
  }

  get isPipe(): boolean {
    return this.stats?.isFile() === false;
  }

  /** A resumed run must find these the same, and its chunks too. */
  get settings(): object {
    return this.options;
  }

  /** Whether a second reading gives the same bytes. */
  get isRepeatable(): boolean {
    return this.chunks !== standardInputChunks && !this.isPipe;
  }

  /** Whether it reads that file, under any name. On Windows a file's id does not fit a double. */
  reads({ dev, ino }: BigIntStats): boolean {
    return this.stats?.isFile() === true && this.stats.ino === ino && this.stats.dev === dev;
  }

  async *open(): AsyncGenerator<Shard> {
    const onShare = (share: number): void => {
      this.bytesRead = share * (this.size ?? 0);
    };
    const means = { ...PASSES, stored: this.stored, onShare };
    for await (const shard of cutShards(this.counted(), this.file, this.options, means)) {
      this.bytesCut = shard.offset + shard.bytes.length;
      yield shard;
    }
  }

  private async *counted(): AsyncGenerator<Uint8Array> {
    this.bytesRead = 0;
    try {
      for await (const chunk of this.chunks()) {
        if (this.isPipe && this.bytesRead < HEAD_BYTES)
          this.head = Buffer.concat([this.head, chunk.subarray(0, HEAD_BYTES - this.bytesRead)]);
        this.bytesRead += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw new InputError(`cannot be read: ${causeOf(error)}`);
    }
  }
}

/** @throws InputError at once if the file cannot be read, so that no output is begun in vain. */
export function fileSource(path: string, options: ReadOptions): ByteSource {
  let stats: BigIntStats;
  try {
    stats = statSync(path, { bigint: true });
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
  if (stats.isDirectory()) throw new InputError(`${path}: it is a folder; name the files in it`);
  const stored = stats.isFile() ? storedFile(path, Number(stats.size)) : undefined;
  return new ByteSource(path, path, () => fileChunks(path), options, stats, stored);
}

export function standardInput(file: string | undefined, options: ReadOptions): ByteSource {
  const stats = fstatSync(0, { bigint: true });
  return new ByteSource(file, "standard input", standardInputChunks, options, stats);
}

export function totalSize(sources: readonly ByteSource[]): number {
  return sources.reduce((total, { size }) => total + (size ?? 0), 0);
}
