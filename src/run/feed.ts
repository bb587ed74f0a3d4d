// Turns sources into work, from the start or from a checkpoint.
import type { OutputSpec } from "../commands/command.js";
import { errorData, type ErrorData, InputError, worded } from "../core/errors.js";
import { countLines } from "../read/bytes.js";
import { isProblem } from "../read/forms/index.js";
import type { Layout, Shard } from "../read/types.js";
import type { Progress } from "../search/progress.js";
import { addWarnings, emptySummary } from "./summary.js";
import { type Piece, sliceShard, type Todo } from "./task.js";

export interface Source {
  /** The `file` of its results. */
  readonly file?: string | undefined;
  /** What messages call it. */
  readonly title: string;
  open(): AsyncIterable<Shard>;
}

/** The first record that is not yet answered. */
export interface Position {
  readonly source: number;
  /** As in `Shard`. */
  readonly offset: number;
  readonly line: number;
  /** Set when the record's work is under way: how many bytes it has, and where the work is. */
  readonly open?: { readonly length: number; readonly progress: Progress };
}

export interface Work extends Todo {
  readonly source: number;
  readonly shard: Shard;
}

/** The end of a source, and the reason if it could not be read to its end. */
export interface End {
  readonly type: "end";
  readonly source: number;
  readonly error?: ErrorData;
}

function* workFrom(shard: Shard, { source, offset, line, open }: Position): Generator<Work> {
  const [start, end] = [offset - shard.offset, shard.bytes.length];
  if (start >= end) return;
  if (start < 0) return yield { type: "work", source, shard };
  if (!open) return yield { type: "work", source, shard: sliceShard(shard, { line, start, end }) };
  const record = sliceShard(shard, { line, start, end: start + open.length });
  yield { type: "work", source, shard: record, isAside: true, progress: open.progress };
  yield* workFrom(shard, {
    source,
    offset: offset + open.length,
    line: line + countLines(record.bytes),
  });
}

function warningOf(warning: string): Piece<never> {
  const summary = emptySummary();
  addWarnings(summary, [warning]);
  return { type: "output", output: { bytes: new Uint8Array(0), records: [], summary } };
}

/** What the tables that can share a header have in common. */
export function columnsIn(layout: Layout): string | undefined {
  if (layout.form !== "csv" || layout.table.names.length === 0) return undefined;
  return JSON.stringify([layout.table.separator, layout.table.names]);
}

export async function firstLayout(source: Source): Promise<Layout | undefined> {
  const shards = source.open()[Symbol.asyncIterator]();
  // Any fault is reported where the source is read in full.
  const first = await shards.next().catch(() => undefined);
  await shards.return?.();
  return first?.value?.layout;
}

/** The same sources, in which each table says whether the one before it had the same columns. */
function joined(sources: readonly Source[], first: number): Source[] {
  let [before, own]: (Layout | undefined)[] = [];
  async function* open(index: number): AsyncGenerator<Shard> {
    if (index === first && index > 0) own = await firstLayout(sources[index - 1]);
    for await (const shard of sources[index].open()) {
      if (shard.layout !== own) [before, own] = [own, shard.layout];
      const columns = before && columnsIn(before);
      const isContinuation = columns !== undefined && columns === columnsIn(own);
      yield isContinuation ? { ...shard, layout: { ...own, isContinuation } as Layout } : shard;
    }
  }
  return sources.map(({ title }, index) => ({ title, open: () => open(index) }));
}

export async function* feed(
  inputs: readonly Source[],
  { format, wording = "command" }: OutputSpec,
  from?: Position,
): AsyncGenerator<Piece<Work> | End> {
  const sources = format === "input" ? joined(inputs, from?.source ?? 0) : inputs;
  for (let source = from?.source ?? 0; source < sources.length; source++) {
    const { title } = sources[source];
    try {
      for await (const shard of sources[source].open()) {
        if (source === from?.source) {
          yield* workFrom(shard, from);
          continue;
        }
        const { warning } = shard.layout;
        if (warning && shard.offset === 0) yield warningOf(`${title}: ${worded(warning, wording)}`);
        // An exact-cover problem is one record, so setting it aside at once spares reading it twice.
        yield { type: "work", source, shard, isAside: isProblem(shard.layout) };
      }
      yield { type: "end", source };
    } catch (cause) {
      const error = errorData(cause, title, wording);
      yield cause instanceof InputError ? { type: "end", source, error } : { type: "error", error };
    }
  }
}
