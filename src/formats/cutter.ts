import { InputError } from "../core/errors.js";
import { concat, endOfLines, LF } from "./bytes.js";
import { endOfGrids } from "./grid/read.js";
import { closesList, endOfValues } from "./json/scan.js";
import type { AnyLayout } from "./layout.js";
import { MAX_RECORD_BYTES, overLimit } from "./limits.js";
import type { Chunks } from "./stream/chunks.js";
import type { LineCounter, Shard } from "./types.js";

/** Finds where the last whole record ends, in bytes that start on `line`. */
type EndFinder = (bytes: Uint8Array, line: number, isPaused: boolean) => number;

async function loadEndFinder(layout: AnyLayout): Promise<EndFinder> {
  if (layout.form === "json") return endOfValues;
  if (layout.form === "grid") {
    return (bytes, line, isPaused) => endOfGrids(bytes, line, layout, isPaused);
  }
  if (layout.form !== "table") return endOfLines;
  const { endOfRows } = await import("./table/rows.js");
  return (bytes) => endOfRows(bytes, layout.separator);
}

/** Where the first line over the limit starts. It leaps by that limit, and reads almost nothing. */
function startOfLongLine(bytes: Uint8Array): number | undefined {
  for (let start = 0; start + MAX_RECORD_BYTES < bytes.length;) {
    const end = bytes.lastIndexOf(LF, start + MAX_RECORD_BYTES) + 1;
    if (end <= start) return start;
    start = end;
  }
  return undefined;
}

/**
 * Cuts text into shards of whole records.
 * @throws InputError at a record over the limit, once those before it have been yielded.
 */
export async function* cutRecords(
  chunks: Chunks,
  layout: AnyLayout,
  countLines: LineCounter,
): AsyncGenerator<Shard> {
  const findEnd = await loadEndFinder(layout);
  const isJson = layout.form === "json";
  let [line, offset] = [1, 0];
  let isListOpen = layout.form === "json" && layout.listStart !== undefined;
  let parts: Uint8Array[] = [];
  let [leftOver, fresh] = [0, 0];

  function* cut(isPaused: boolean, hasEnded: boolean): Generator<Shard> {
    // A source that ends its chunks at line ends is spared the copy.
    const filled = parts.filter((part) => part.length > 0);
    const held = filled.length === 1 ? filled[0] : concat(filled);
    const long = isJson ? undefined : startOfLongLine(held);
    const end = findEnd(held.subarray(0, long), line, isPaused);
    const isTooLong = isJson ? held.length - end > MAX_RECORD_BYTES : long !== undefined;
    const bytes = held.subarray(0, long ?? (hasEnded && !isTooLong ? held.length : end));
    const shard = { layout, bytes, line, offset };
    parts = [concat([held.subarray(bytes.length)])];
    [leftOver, fresh] = [parts[0].length, 0];
    line += countLines(bytes);
    offset += bytes.length;
    isListOpen &&= !closesList(bytes);
    if (bytes.length > 0) yield shard;
    if (!isTooLong) return;
    const [what, cure] = isJson
      ? ["JSON value", "list the puzzles in one array"]
      : ["line", "put one puzzle on each"];
    throw new InputError(`line ${line}: the ${what} is ${overLimit(MAX_RECORD_BYTES)}; ${cure}`);
  }

  for await (const chunk of chunks) {
    parts.push(chunk);
    fresh += chunk.length;
    // Waiting for as much again as was left over keeps the work on a long record linear.
    if (chunk.length === 0 || fresh >= leftOver) yield* cut(chunk.length === 0, false);
  }
  yield* cut(false, true);
  if (isListOpen)
    throw new InputError(
      `line ${line}: the JSON list has no closing "]"; the file may be cut short`,
    );
}
