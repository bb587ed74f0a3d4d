import type { Source } from "../batch/feed.js";
import { loadReader } from "../formats/read.js";
import type { Shard } from "../formats/types.js";

/** More than one puzzle in any form needs, and how long to wait for a second one. */
const PEEK_BYTES = 16_384;
const PEEK_MS = 150;

async function countRecords(shard: Shard): Promise<number> {
  const entries = [...(await loadReader(shard.layout))(shard)];
  return entries.filter(({ type }) => type === "puzzle" || type === "invalid").length;
}

/** Looks ahead to see whether a source is one puzzle. Use the returned source in its place. */
export async function peekLone(source: Source): Promise<{ source: Source; isLone: boolean }> {
  const shards = source.open()[Symbol.asyncIterator]();
  const taken: Promise<IteratorResult<Shard>>[] = [];
  let records = 0;
  let isLone = false;
  while (records < 2) {
    const next = shards.next();
    taken.push(next);
    const waits =
      records > 0 ? [new Promise<undefined>((resolve) => setTimeout(resolve, PEEK_MS))] : [];
    // An error is left for the run to meet and report.
    const result = await Promise.race([next.catch(() => undefined), ...waits]);
    isLone = result?.done === true && records === 1;
    if (!result || result.done || result.value.bytes.length > PEEK_BYTES) break;
    records += await countRecords(result.value);
  }
  async function* open(): AsyncGenerator<Shard> {
    for (;;) {
      const next = await (taken.shift() ?? shards.next());
      if (next.done) return;
      yield next.value;
    }
  }
  return { source: { file: source.file, title: source.title, open }, isLone };
}
