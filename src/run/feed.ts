// Turns sources into slots, from the start or from a checkpoint.
import { errorData, InputError } from "../core/errors.js";
import { worded, type Wording } from "../core/fault.js";
import { countLines } from "../read/bytes.js";
import { isProblem } from "../read/forms/index.js";
import type { Shard } from "../read/types.js";
import type { Progress } from "../search/progress.js";
import type { Agenda, Slot } from "./agenda.js";
import { addWarnings, emptySummary } from "./summary.js";
import { sliceShard } from "./task.js";

export interface Source {
  /** The `file` of its results. */
  readonly file?: string | undefined;
  /** What messages call it. */
  readonly title: string;
  open(): AsyncIterable<Shard>;
}

/** The `file` of a shard's results. */
export function fileOf({ file }: Source, { layout: { sheet } }: Shard): string | undefined {
  return sheet === undefined ? file : `${file ?? "-"} (${sheet})`;
}

/** The first record that is not yet answered. */
export interface Position {
  readonly source: number;
  /** As in `Shard`. */
  readonly offset: number;
  readonly line: number;
  /** Set when the record's search is under way: how many bytes it has, and where the search is. */
  readonly open?: { readonly length: number; readonly progress: Progress };
}

function* workFrom(
  agenda: Agenda,
  shard: Shard,
  { source, offset, line, open }: Position,
): Generator<Slot> {
  const [start, end] = [offset - shard.offset, shard.bytes.length];
  if (start >= end) return;
  if (start < 0 || !open) {
    yield {
      type: "work",
      source,
      shard: start < 0 ? shard : sliceShard(shard, { line, start, end }),
    };
    return;
  }
  const record = sliceShard(shard, { line, start, end: start + open.length });
  yield agenda.setAside(source, record, open.progress);
  const next = { source, offset: offset + open.length, line: line + countLines(record.bytes) };
  yield* workFrom(agenda, shard, next);
}

/** An exact-cover problem is one record, so setting it aside at once spares reading it twice. */
function workOf(agenda: Agenda, source: number, shard: Shard): Slot {
  if (isProblem(shard.layout)) return agenda.setAside(source, shard);
  return { type: "work", source, shard };
}

function warningSlot(warning: string): Slot {
  const summary = emptySummary();
  addWarnings(summary, [warning]);
  return { type: "output", output: { bytes: new Uint8Array(0), records: [], summary } };
}

export async function* feed(
  agenda: Agenda,
  sources: readonly Source[],
  wording: Wording,
  from?: Position,
): AsyncGenerator<Slot> {
  for (let source = from?.source ?? 0; source < sources.length; source++) {
    try {
      for await (const shard of sources[source].open()) {
        const { warning } = shard.layout;
        if (warning && shard.offset === 0 && source !== from?.source)
          yield warningSlot(`${sources[source].title}: ${worded(warning, wording)}`);
        if (source === from?.source) yield* workFrom(agenda, shard, from);
        else yield workOf(agenda, source, shard);
      }
      yield { type: "end", source };
    } catch (cause) {
      const error = errorData(cause, sources[source].title, wording);
      yield cause instanceof InputError ? { type: "end", source, error } : { type: "error", error };
    }
  }
}
