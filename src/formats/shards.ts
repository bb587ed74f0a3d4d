import { concat, LF } from "./bytes.js";
import { countLines } from "./count-lines.js";
import { detect } from "./text/read.js";
import type { Layout, ReadOptions, Shard } from "./types.js";

const SAMPLE_BYTES = 1 << 16;

/** Settles an input's form, and cuts it at record boundaries. An empty chunk is a pause. */
export async function* cutShards(
  chunks: AsyncIterable<Uint8Array>,
  _name: string | undefined,
  options: ReadOptions,
): AsyncGenerator<Shard> {
  let layout: Layout | undefined;
  let held: Uint8Array = new Uint8Array();
  let [line, offset] = [1, 0];
  const settle = (): Layout =>
    (layout ??= detect(new TextDecoder().decode(held.subarray(0, SAMPLE_BYTES)), options));
  for await (const chunk of chunks) {
    held = concat([held, chunk]);
    const end = held.lastIndexOf(LF) + 1;
    if (end === 0 || (!layout && chunk.length > 0 && held.length < SAMPLE_BYTES)) continue;
    if (settle().form === "grid") continue;
    const shard = { layout: settle(), bytes: held.subarray(0, end), line, offset };
    held = held.slice(end);
    line += countLines(shard.bytes);
    offset += end;
    yield shard;
  }
  if (held.length > 0) yield { layout: settle(), bytes: held, line, offset };
}
