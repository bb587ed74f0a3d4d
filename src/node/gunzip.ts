import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import type { Chunks } from "../read/stream.js";
import { CHUNK_BYTES } from "./chunks.js";

/** `DecompressionStream` goes to the thread pool and back for every 16 KiB, which costs more than the inflating. */
export async function* gunzip(packed: Chunks): AsyncGenerator<Uint8Array> {
  const stream = createGunzip({ chunkSize: CHUNK_BYTES });
  const fed = pipeline(packed, stream);
  fed.catch(() => {});
  try {
    yield* stream.iterator({ destroyOnReturn: false });
    // The output may end before the input, whose rest must then be sound too.
    await fed;
  } finally {
    stream.destroy();
  }
}
