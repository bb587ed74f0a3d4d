import { concat, CR, LF } from "../bytes.js";
import type { Chunks } from "./chunks.js";

/** Does not alter the chunk, and copies it only if it has a bare CR. A final CR counts as bare. */
export function replaceBareCrs(chunk: Uint8Array): Uint8Array {
  let bytes = chunk;
  for (let at = chunk.indexOf(CR); at >= 0; at = chunk.indexOf(CR, at + 1)) {
    if (chunk[at + 1] === LF) continue;
    if (bytes === chunk) bytes = concat([chunk]);
    bytes[at] = LF;
  }
  return bytes;
}

/** Makes every line end in LF or CRLF. */
export async function* endLinesWithLf(chunks: Chunks): AsyncGenerator<Uint8Array> {
  // What a chunk's final CR means depends on the byte after it.
  let holdsCr = false;
  for await (const chunk of chunks) {
    if (chunk.length === 0) {
      yield chunk;
      continue;
    }
    let bytes: Uint8Array = holdsCr ? concat([Uint8Array.of(CR), chunk]) : chunk;
    holdsCr = bytes.at(-1) === CR;
    bytes = replaceBareCrs(bytes).subarray(0, bytes.length - Number(holdsCr));
    if (bytes.length > 0) yield bytes;
  }
  if (holdsCr) yield Uint8Array.of(LF);
}
