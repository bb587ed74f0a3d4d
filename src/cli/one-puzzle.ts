// Whether an input is one puzzle, which a terminal then shows as a grid.
import { loadReader } from "../read/read.js";
import type { Shard } from "../read/types.js";
import type { Source } from "../run/feed.js";

/** One puzzle takes less than this, in any form. */
const PEEK_BYTES = 16_384;
/** How long to wait for a second puzzle. */
const PEEK_MS = 150;

async function countRecords(shard: Shard): Promise<number> {
  const entries = [...(await loadReader(shard.layout))(shard)];
  return entries.filter(({ type }) => ["puzzle", "invalid", "number"].includes(type)).length;
}

/** This reads ahead, so use the source that it returns in place of the one given. */
export async function peekForOnePuzzle(
  source: Source,
): Promise<{ source: Source; isOnePuzzle: boolean }> {
  const shards = source.open()[Symbol.asyncIterator]();
  const taken: Promise<IteratorResult<Shard>>[] = [];
  let records = 0;
  let isOnePuzzle = false;
  while (records < 2) {
    const next = shards.next();
    taken.push(next);
    const waits =
      records > 0 ? [new Promise<undefined>((resolve) => setTimeout(resolve, PEEK_MS))] : [];
    // An error is left for the run to meet and report.
    const result = await Promise.race([next.catch(() => undefined), ...waits]);
    isOnePuzzle = result?.done === true && records === 1;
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
  return { source: { file: source.file, title: source.title, open }, isOnePuzzle };
}
