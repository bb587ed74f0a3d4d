import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Chunks } from "../read/stream.js";
import { CHUNK_BYTES } from "./chunks.js";

/** `DecompressionStream` goes to the thread pool and back for every 16 KiB, which costs more than the inflating. */
export function gunzip(packed: Chunks): Chunks {
  // Any error comes out of the last stream too.
  return pipeline(packed, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}
