// Finds out from an input's first bytes how it is packed and encoded.
import { InputError } from "../../core/errors.js";
import { CR, SPACE, startsWith } from "../bytes.js";
import { type Chunks, chunksOf, PAUSE, Peeker } from "./chunks.js";
import { endLinesWithLf } from "./line-ends.js";

const HEAD_BYTES = 1024;
const MAGIC_BYTES = 4;
const TAB = 0x09;
const GZIP = [0x1f, 0x8b];
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const REFUSED: readonly (readonly [magic: number[], message: string])[] = [
  [[0xd0, 0xcf, 0x11, 0xe0], "an old or password-protected Office file; save it as plain .xlsx"],
  [[0x25, 0x50, 0x44, 0x46], "a PDF file; copy its puzzles into a text file"],
  [[0x42, 0x5a, 0x68], "packed with bzip2; unpack it, or use gzip"],
  [[0xfd, 0x37, 0x7a, 0x58], "packed with xz; unpack it, or use gzip"],
  [[0x28, 0xb5, 0x2f, 0xfd], "packed with zstd; unpack it, or use gzip"],
  [[0xff, 0xfe, 0x00, 0x00], "UTF-32 text; save it as UTF-8"],
  [[0x00, 0x00, 0xfe, 0xff], "UTF-32 text; save it as UTF-8"],
];

interface OpenInput {
  readonly isZip: boolean;
  /** The zip file's bytes, or text with lines that end in LF or CRLF. */
  readonly chunks: Chunks;
}

async function peek(chunks: Chunks): Promise<Peeker> {
  const input = new Peeker(chunks);
  do await input.fill(HEAD_BYTES);
  while (input.head.length < MAGIC_BYTES && !input.hasEnded);
  return input;
}

/** With no byte-order mark, UTF-16 shows in the zero halves of its ASCII characters. */
function utf16Order(head: Uint8Array): string | undefined {
  if (startsWith(head, [0xff, 0xfe])) return "utf-16le";
  if (startsWith(head, [0xfe, 0xff])) return "utf-16be";
  const mostlyHas = (half: number): boolean =>
    head.filter((byte, at) => at % 2 === half && byte === 0 && head[at ^ 1] >= TAB).length >
    head.length / 3;
  return mostlyHas(1) ? "utf-16le" : mostlyHas(0) ? "utf-16be" : undefined;
}

/** Control codes in the notes of a puzzle do not make a file binary. */
function isBinary(head: Uint8Array): boolean {
  const controls = head.filter((byte) => byte < TAB || (byte > CR && byte < SPACE)).length;
  return controls > head.length / 20 && !/[\d.]{16}/.test(String.fromCharCode(...head));
}

async function* toUtf8(chunks: Chunks, encoding: string): AsyncGenerator<Uint8Array> {
  const [decoder, encoder] = [new TextDecoder(encoding), new TextEncoder()];
  for await (const chunk of chunks) {
    if (chunk.length === 0) yield PAUSE;
    else yield* chunksOf(encoder.encode(decoder.decode(chunk, { stream: true })));
  }
  yield* chunksOf(encoder.encode(decoder.decode()));
}

/** @throws InputError if the input is neither text nor a zip file. */
export async function openInput(source: Chunks): Promise<OpenInput> {
  let input = await peek(source);
  if (startsWith(input.head, GZIP)) {
    const { gunzip } = await import("./gunzip.js");
    input = await peek(gunzip(input.replay()));
  }
  const head = input.head.subarray(0, HEAD_BYTES);
  if (startsWith(head, ZIP)) return { isZip: true, chunks: input.replay() };

  const refusal = REFUSED.find(([magic]) => startsWith(head, magic));
  if (refusal) throw new InputError(`this is ${refusal[1]}`);
  const encoding = utf16Order(head);
  if (!encoding && isBinary(head)) {
    throw new InputError("this is a binary file; give text, CSV, JSON or xlsx, or one in gzip");
  }
  if (!encoding && startsWith(head, [0xef, 0xbb, 0xbf])) input.head = input.head.subarray(3);
  const text = encoding ? toUtf8(input.replay(), encoding) : input.replay();
  return { isZip: false, chunks: endLinesWithLf(text) };
}
