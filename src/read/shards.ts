// Cuts an input into shards of whole records.
import { InputError } from "../core/errors.js";
import { concat, countLines, endOfLines, LF } from "./bytes.js";
import { isProblem, loadForm } from "./forms/index.js";
import { endOfItems, openList, startOfObject } from "./forms/json.js";
import { MAX_PROBLEM_BYTES, MAX_RECORD_BYTES, overLimit } from "./limits.js";
import { takeReadOptions } from "./options.js";
import { type SniffedInput, sniffStream } from "./read.js";
import { chunksIn, type OnShare, type Stored } from "./stored.js";
import { type Chunks, type Gunzip, openInput, Peeker, readWhole } from "./stream.js";
import type { Form, Layout, LineCounter, ReadOptions, Shard } from "./types.js";

/** The two passes over every byte, for a caller that has faster ways. */
export interface Passes {
  readonly lineCounter?: LineCounter;
  readonly gunzip?: Gunzip;
}

/** What a caller has beside the stream, if its input is a file. */
interface Access {
  readonly stored?: Stored;
  readonly onShare?: OnShare;
}

type Unplaced = Omit<Shard, "offset">;

/** Where the first line over the limit starts. It leaps by that limit, and reads almost nothing. */
function startOfLongLine(bytes: Uint8Array): number | undefined {
  for (let start = 0; start + MAX_RECORD_BYTES < bytes.length;) {
    const end = bytes.lastIndexOf(LF, start + MAX_RECORD_BYTES) + 1;
    if (end <= start) return start;
    start = end;
  }
  return undefined;
}

/** @throws InputError at a record over the limit, once those before it have been yielded. */
async function* cutRecords(
  chunks: Chunks,
  form: Form,
  layout: Layout,
  lineCounter: LineCounter,
): AsyncGenerator<Unplaced> {
  // A list of JSON values may be one long line.
  const isJson = layout.form === "json";
  const limit = form.limit?.bytes ?? Infinity;
  let line = 1;
  let isListOpen = isJson && layout.listStart !== undefined;
  let parts: Uint8Array[] = [];
  let [leftOver, fresh] = [0, 0];

  function* cut(isPaused: boolean, hasEnded: boolean): Generator<Unplaced> {
    // A source that ends its chunks at line ends is spared the copy.
    const filled = parts.filter((part) => part.length > 0);
    const held = filled.length === 1 ? filled[0] : concat(filled);
    const long = isJson ? undefined : startOfLongLine(held);
    const whole = isJson ? held : held.subarray(0, long ?? endOfLines(held));
    const end = form.endOfRecords?.({ bytes: whole, line }, layout, isPaused) ?? whole.length;
    const isTooLong = whole.length - end > limit;
    const bytes = held.subarray(0, isTooLong ? end : (long ?? (hasEnded ? held.length : end)));
    const shard = { layout, bytes, line };
    parts = [concat([held.subarray(bytes.length)])];
    [leftOver, fresh] = [parts[0].length, 0];
    line += lineCounter(bytes);
    isListOpen &&= !endOfItems(bytes).isClosed;
    if (bytes.length > 0) yield shard;
    if (isTooLong) throw new InputError(`line ${line}: ${form.limit!.cause}`);
    if (long === undefined) return;
    const cause = `the line is ${overLimit(MAX_RECORD_BYTES)}; put one puzzle on each`;
    throw new InputError(`line ${line}: ${cause}`);
  }

  for await (const chunk of chunks) {
    parts.push(chunk);
    fresh += chunk.length;
    // Waiting for as much again as was left over keeps the work on a long record linear.
    if (chunk.length === 0 || fresh >= leftOver) yield* cut(chunk.length === 0, false);
  }
  yield* cut(false, true);
  if (!isListOpen) return;
  throw new InputError(`line ${line}: the JSON list has no closing "]"; the file may be cut short`);
}

/** Whether the input begins with an object that is no puzzle, and is not just a bad line of JSON Lines. */
function mayBeWrapper({ input, layout, records }: SniffedInput): boolean {
  const puzzles = records.filter(({ type }) => type === "puzzle");
  if ((layout.options.from ?? "json") !== "json" || isProblem(layout)) return false;
  if (layout.form === "lines" && puzzles.length > 2) return false;
  const start = startOfObject(input.head);
  return start !== undefined && !(puzzles[0]?.start <= start);
}

/** The input's text, or that of each sheet with puzzles. */
async function sniffInput(
  source: Chunks,
  name: string,
  options: ReadOptions,
  { gunzip, stored, onShare }: Passes & Access,
): Promise<SniffedInput[]> {
  const { type, chunks, wasPacked } = await openInput(source, gunzip);
  if (type === "parquet") {
    const { sniffParquet } = await import("./parquet/table.js");
    return [await sniffParquet((!wasPacked && stored) || chunks, options, onShare)];
  }
  if (options.from === "parquet")
    throw new InputError('this is not Parquet, which begins with "PAR1"');
  if (type === "xlsx") return (await import("./xlsx/sheets.js")).sniffWorkbook(chunks, options);
  if (options.from === "xlsx") throw new InputError("this is text, not an xlsx workbook");
  const sniffed = await sniffStream(new Peeker(chunks), { name, options });
  if (!mayBeWrapper(sniffed)) return [sniffed];
  const reopen =
    stored && (async () => (await openInput(chunksIn(stored, onShare), gunzip)).chunks);
  return [await (await import("./wrapper/unwrap.js")).unwrap(sniffed, reopen)];
}

async function* cutSniffed(
  { input, layout }: SniffedInput,
  lineCounter: LineCounter,
): AsyncGenerator<Unplaced> {
  const form = await loadForm(layout.form);
  openList(input.head, layout);
  if (!form.isProblem) return yield* cutRecords(input.replay(), form, layout, lineCounter);
  const bytes = await readWhole(input.replay(), MAX_PROBLEM_BYTES, "the problem");
  if (bytes.length > 0) yield { layout, bytes, line: 1 };
}

/**
 * Unpacks and decodes an input, settles its form, and cuts it at record boundaries. An empty chunk
 * means that the source has paused, and brings out every whole record so far. Apart from that,
 * neither the layout nor the bytes depend on how the input is chunked.
 * @throws InputError if the input cannot be read, or passes a limit.
 */
export async function* cutShards(
  chunks: AsyncIterable<Uint8Array>,
  name: string | undefined,
  options: ReadOptions,
  { lineCounter = countLines, ...means }: Passes & Access = {},
): AsyncGenerator<Shard> {
  const source = chunks[Symbol.asyncIterator]();
  try {
    const rest = { [Symbol.asyncIterator]: () => source };
    let offset = 0;
    for (const sniffed of await sniffInput(rest, name ?? "", takeReadOptions(options)[0], means)) {
      for await (const shard of cutSniffed(sniffed, lineCounter)) {
        // A worker may take the bytes.
        const { length } = shard.bytes;
        yield { ...shard, offset };
        offset += length;
      }
    }
  } finally {
    await source.return?.();
  }
}
