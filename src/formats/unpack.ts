// gzip and zip, by fflate. It ignores their checksums, so those are compared here: as released,
// damage is refused, where one changed digit would otherwise get a verdict. DecompressionStream
// checks them, but cannot say when it has caught up with a pipe that has paused.
import crc32 from "crc-32";
import { Gunzip, unzipSync } from "fflate";
import { InputError } from "../core/errors.js";
import { concat } from "./bytes.js";
import { MAX_WORKBOOK_BYTES, MIB, overLimit } from "./limits.js";
import type { Chunks } from "./stream.js";

/** Feeding little at a time bounds the output, since a byte can inflate to a thousand. */
const FEED_BYTES = 1 << 15;
/** What tapes and careless scripts put after the last member. */
const PADDING = /^[\0\s]*$/;
const TRAILER_BYTES = 8;
const DIRECTORY_MARK = 0x02014b50;

/** The last place where two 32-bit numbers stand `gap` bytes apart, or -1. */
function lastPlaceOf(bytes: Uint8Array, first: number, second: number, gap: number = 4): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = bytes.length - gap - 4;
  while (at >= 0 && (view.getInt32(at, true) !== first || view.getInt32(at + gap, true) !== second))
    at--;
  return Math.max(at, -1);
}

class Gunzipper {
  outputBytes = 0;
  private output: Uint8Array[] = [];
  /** The input that was fed last, which holds the trailer when a member ends. */
  private recent: Uint8Array = new Uint8Array(0);
  private checksum = 0;
  private size = 0;
  private isDone = false;
  private readonly inflater = new Gunzip((bytes) => {
    this.output.push(bytes);
    this.outputBytes += bytes.length;
    this.checksum = crc32.buf(bytes, this.checksum);
    this.size = (this.size + bytes.length) | 0;
  });

  constructor() {
    this.inflater.onmember = () => {
      if (lastPlaceOf(this.recent, this.checksum, this.size) < 0) throw new Error("bad checksum");
      this.checksum = this.size = 0;
    };
  }

  feed(bytes: Uint8Array): void {
    if (this.isDone) return this.checkPadding(bytes);
    this.recent = concat([this.recent.subarray(-FEED_BYTES / 8), bytes]);
    try {
      this.inflater.push(bytes);
    } catch {
      // It takes padding for a damaged member, and `finish` tells the two apart.
      this.finish();
    }
  }

  /** @throws InputError unless the last member is whole, and only padding follows it. */
  finish(): void {
    const trailer = lastPlaceOf(this.recent, this.checksum, this.size);
    this.checkPadding(trailer < 0 ? undefined : this.recent.subarray(trailer + TRAILER_BYTES));
    this.isDone = true;
  }

  *take(): Generator<Uint8Array> {
    if (this.outputBytes > 0) yield concat(this.output);
    [this.output, this.outputBytes] = [[], 0];
  }

  private checkPadding(rest: Uint8Array | undefined): void {
    if (rest && PADDING.test(new TextDecoder().decode(rest))) return;
    throw new InputError("the compressed data is damaged or cut short; copy it again");
  }
}

export async function* gunzip(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const gunzipper = new Gunzipper();
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += FEED_BYTES) {
      gunzipper.feed(chunk.subarray(at, at + FEED_BYTES));
      if (gunzipper.outputBytes > MIB / 2) yield* gunzipper.take();
    }
    if (chunk.length === 0) yield* [...gunzipper.take(), chunk];
  }
  yield* gunzipper.take();
  gunzipper.finish();
}

/**
 * The XML files of a workbook, by their paths.
 * @throws InputError past the limit, and another error if the file is damaged.
 */
export function unzipXml(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if ((size += originalSize) <= MAX_WORKBOOK_BYTES) return /^xl\/.*\.(xml|rels)$/.test(name);
      const limit = overLimit(MAX_WORKBOOK_BYTES);
      throw new InputError(`unzipped, the workbook is ${limit}; save it as CSV`);
    },
  });
  // Each header in the directory at the file's end has its checksum 16 bytes after its mark.
  const isWhole = (file: Uint8Array): boolean =>
    lastPlaceOf(bytes, DIRECTORY_MARK, crc32.buf(file), 16) >= 0;
  if (Object.values(files).every(isWhole)) return files;
  throw new Error("a part fails its checksum, or unzips to more than it claims");
}
