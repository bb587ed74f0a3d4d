import { LF } from "./bytes.js";

const FOUR_LFS = 0x0a0a0a0a;
const LOW_BITS = 0x7f7f7f7f;
const ONES = 0x01010101;
/** A byte of the tally holds up to 255. */
const WORDS_PER_TALLY = 255;

/** The number of line feeds, counted four bytes at a time with no branch on the data. */
export function countLines(bytes: Uint8Array): number {
  const head = Math.min(-bytes.byteOffset & 3, bytes.length);
  const wordCount = (bytes.length - head) >>> 2;
  let count = 0;
  for (let at = 0; at < head; at++) count += Number(bytes[at] === LF);
  for (let at = head + 4 * wordCount; at < bytes.length; at++) count += Number(bytes[at] === LF);
  if (wordCount === 0) return count;

  const words = new Int32Array(bytes.buffer, bytes.byteOffset + head, wordCount);
  for (let start = 0; start < wordCount; start += WORDS_PER_TALLY) {
    count += countInWords(words, start, Math.min(start + WORDS_PER_TALLY, wordCount));
  }
  return count;
}

function countInWords(words: Int32Array, start: number, end: number): number {
  let tally = 0;
  for (let at = start; at < end; at++) {
    const word = words[at] ^ FOUR_LFS;
    const nonzero = ((word & LOW_BITS) + LOW_BITS) | word;
    tally = (tally + ((~nonzero >>> 7) & ONES)) | 0;
  }
  return (tally & 255) + ((tally >>> 8) & 255) + ((tally >>> 16) & 255) + (tally >>> 24);
}
