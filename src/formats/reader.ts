import { readText } from "./text/read.js";
import type { Layout, ShardReader } from "./types.js";

export async function loadReader(layout: Layout): Promise<ShardReader> {
  return (shard) => readText({ ...shard, layout });
}
