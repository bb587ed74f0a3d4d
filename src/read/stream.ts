// Opens a stream of bytes: unpacks it, and gives text whose lines end in LF or CRLF.
// Throughout this folder an empty chunk means that the source has paused.
import { InputError } from "../core/errors.js";
import { concat, CR, LF, replaceBareCrs, startsWith } from "./bytes.js";
import { MIB, overLimit } from "./limits.js";

export type Chunks = AsyncIterable<Uint8Array>;
export type Gunzip = (packed: Chunks) => Chunks;

const PAUSE = new Uint8Array(0);
const HEAD_BYTES = 1024;
const MAGIC_BYTES = 4;
const TAR_MARK_AT = 257;
const REFUSED = [
  ["\xd0\xcf\x11\xe0", "an old or password-protected Office file; save it as plain .xlsx"],
  ["%PDF", "a PDF file; copy its puzzles into a text file"],
  ["BZh", "packed with bzip2; unpack it, or use gzip"],
  ["\xfd7zX", "packed with xz; unpack it, or use gzip"],
  ["\x28\xb5\x2f\xfd", "packed with zstd; unpack it, or use gzip"],
  ["ARROW1\0", "an Arrow or Feather file; save it as Parquet"],
  ["version https://git-lfs", "a Git LFS pointer, and not the file itself; run git lfs pull"],
  ["\x93NUMPY", "a NumPy file; write it with savetxt"],
  ["\xff\xfe\0\0", "UTF-32 text; save it as UTF-8"],
  ["\0\0\xfe\xff", "UTF-32 text; save it as UTF-8"],
];

function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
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

  /** In chunks of at most 1 MiB. */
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

async function peek(chunks: Chunks): Promise<Peeker> {
  const input = new Peeker(chunks);
  do await input.fill(HEAD_BYTES);
  while (input.head.length < MAGIC_BYTES && !input.hasEnded);
  return input;
}

async function* webGunzip(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const source = chunks[Symbol.asyncIterator]();
  const packed = new ReadableStream({
    async pull(controller) {
      const { done, value } = await source.next();
      return done ? controller.close() : controller.enqueue(value);
    },
  });
  const reader = packed.pipeThrough<Uint8Array>(new DecompressionStream("gzip")).getReader();
  try {
    for (let next; !(next = await reader.read()).done;) yield next.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

/** Node's zlib takes a zero after a member for padding, and drops the rest of that chunk. More data then begins another. */
async function* withLastDataApart(chunks: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    const last = Math.max(chunk.findLastIndex(Boolean), 0);
    yield* [chunk.subarray(0, last), chunk.subarray(last)].filter(({ length }) => length > 0);
  }
}

/** It passes on no pause, since it cannot tell when the stream has caught up with its source. */
async function* unpack(chunks: Chunks, gunzip: Gunzip): AsyncGenerator<Uint8Array> {
  try {
    // A small file is held back until its checksum is known to be right.
    let [parts, length]: [Uint8Array[], number] = [[], 0];
    for await (const part of gunzip(withLastDataApart(chunks))) {
      parts.push(part);
      if ((length += part.length) < MIB / 2) continue;
      yield parts.length === 1 ? part : concat(parts);
      [parts, length] = [[], 0];
    }
    yield* chunksOf(concat(parts));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("the compressed data is damaged or cut short; copy it again");
  }
}

/** Shards are cut at the byte LF, which UTF-16 has inside its characters. */
async function* toUtf8(chunks: Chunks, encoding: string): AsyncGenerator<Uint8Array> {
  const [decoder, encoder] = [new TextDecoder(encoding), new TextEncoder()];
  for await (const chunk of chunks) {
    if (chunk.length === 0) yield PAUSE;
    else yield* chunksOf(encoder.encode(decoder.decode(chunk, { stream: true })));
  }
  yield* chunksOf(encoder.encode(decoder.decode()));
}

async function* endLinesWithLf(chunks: Chunks): AsyncGenerator<Uint8Array> {
  // What a chunk's final CR means depends on the byte after it.
  let holdsCr = false;
  for await (const chunk of chunks) {
    if (chunk.length === 0) {
      yield PAUSE;
      continue;
    }
    let bytes: Uint8Array = holdsCr ? concat([Uint8Array.of(CR), chunk]) : chunk;
    holdsCr = bytes.at(-1) === CR;
    bytes = replaceBareCrs(bytes).subarray(0, bytes.length - Number(holdsCr));
    if (bytes.length > 0) yield bytes;
  }
  if (holdsCr) yield Uint8Array.of(LF);
}

interface Opened {
  readonly type: "xlsx" | "parquet" | "text";
  readonly chunks: Chunks;
  readonly wasPacked: boolean;
}

/**
 * Gives the bytes of a workbook or of Parquet, or text.
 * @throws InputError if the input begins as a file of another kind does.
 */
export async function openInput(source: Chunks, gunzip: Gunzip = webGunzip): Promise<Opened> {
  let input = await peek(source);
  const wasPacked = startsWith(input.head, "\x1f\x8b");
  if (wasPacked) input = await peek(unpack(input.replay(), gunzip));
  const head = input.head.subarray(0, HEAD_BYTES);
  // With encryption, a length follows the mark. Text may begin with a word such as PARENT.
  const isParquet = startsWith(head, "PAR1") || (startsWith(head, "PARE") && head[7] === 0);
  const type = startsWith(head, "PK\x03\x04") ? "xlsx" : isParquet && "parquet";
  if (type) return { type, chunks: input.replay(), wasPacked };
  const refusal = REFUSED.find(([magic]) => startsWith(head, magic));
  if (refusal) throw new InputError(`this is ${refusal[1]}`);
  if (startsWith(head.subarray(TAR_MARK_AT), "ustar"))
    throw new InputError("this is a tar archive; unpack it, and name the files in it");

  if (startsWith(head, "\xef\xbb\xbf")) input.head = input.head.subarray(3);
  const encoding = startsWith(head, "\xff\xfe")
    ? "utf-16le"
    : startsWith(head, "\xfe\xff") && "utf-16be";
  const text = encoding ? toUtf8(input.replay(), encoding) : input.replay();
  return { type: "text", chunks: endLinesWithLf(text), wasPacked };
}
