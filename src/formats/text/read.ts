import type { LinesLayout } from "../layout.js";
import { linesOf } from "../lines.js";
import { entryAt } from "../record.js";
import type { ShardReader } from "../types.js";
import { LineReader } from "./line.js";
import { readResult } from "./results.js";

export function linesReader(layout: LinesLayout): ShardReader {
  const reader = new LineReader(layout);
  return function* (shard) {
    for (const line of linesOf(shard)) {
      const result = layout.form === "results" ? readResult(line.text, layout.options) : undefined;
      yield entryAt(line, result ?? reader.read(line.text));
    }
  };
}
