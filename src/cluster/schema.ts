// What a task and its pieces may hold. A job checks its own options, and a search its branches.
import { FORMATS, type JobSpec, type OutputSpec, SELECTORS } from "../batch/job.js";
import { emptySummary } from "../batch/summary.js";
import type { Output, Piece, Task } from "../batch/task.js";
import type { ErrorData } from "../core/errors.js";
import { MAX_OPTIONS } from "../core/limits.js";
import { ENGINE_NAMES } from "../core/result.js";
import type { Shard, Span } from "../formats/types.js";
import type { StoredProgress } from "../node/stored-progress.js";
import { FEW_SOLUTIONS, type Recount } from "../search/progress.js";
import { LAYOUT } from "./layouts.js";
import {
  anyObject,
  fields,
  flag,
  listOf,
  matching,
  oneOf,
  optional,
  type Shape,
  shape,
  text,
  variants,
  whole,
} from "./shape.js";

const MAX_SLICE_MS = 10_000;
const MAX_BRANCHES = 2 ** 20;
const MAX_PIECES = 2 ** 20;
const MAX_TALLY = 2 ** 16;
const MAX_TEXT = 2 ** 16;

type Stored<T> = Omit<T, "progress"> & { readonly progress?: StoredProgress };

/** On the wire, bytes are replaced by their number. */
export type WireTask = Stored<Omit<Task, "shard">> & { readonly shard: Omit<Shard, "bytes"> };
export type WirePiece =
  | Exclude<Piece, { type: "output" | "open" }>
  | Stored<Extract<Piece, { type: "open" }>>
  | ({ readonly type: "output"; readonly length: number; readonly marks?: number } & Pick<
      Output,
      "summary"
    >);

const numbers = listOf(whole(0, 2 ** 31 - 1), MAX_OPTIONS);
/** A problem has fewer than 2^MAX_OPTIONS solutions. */
const decimal = matching(/^\d{1,2500000}$/, "a decimal string");

function progressShape(earlier: Shape): Shape {
  return fields<StoredProgress>({
    engine: oneOf(ENGINE_NAMES),
    allowance: optional(whole()),
    isShuffled: optional(flag),
    shared: flag,
    limit: optional(whole(1)),
    keep: whole(0, FEW_SOLUTIONS),
    count: decimal,
    floor: optional(decimal),
    nodes: whole(),
    spentMs: shape("a time", (value) => typeof value === "number" && value >= 0),
    solutions: listOf(numbers, FEW_SOLUTIONS),
    open: listOf(numbers, MAX_BRANCHES),
    parts: optional(whole()),
    states: optional(text(Infinity)),
    cutShort: optional(text(MAX_TEXT)),
    isStuck: optional(flag),
    isAmbiguous: optional(flag),
    checked: optional(earlier),
    walk: optional(earlier),
    ticket: optional(whole()),
    logTotal: optional(shape("a number", (value) => value === null || Number.isFinite(value))),
    isPart: optional(flag),
    isInOrder: optional(flag),
    tally: optional(listOf(whole(), MAX_TALLY)),
    recount: optional(
      fields<Recount>({ total: decimal, counts: listOf(decimal, MAX_TALLY), of: whole() }),
    ),
  });
}

const progress = progressShape(progressShape(shape("absent", () => false)));

export const TASK = fields<WireTask>({
  spec: fields<JobSpec>({
    command: text(32),
    options: anyObject,
    output: fields<OutputSpec>({
      format: oneOf(FORMATS),
      only: optional(listOf(oneOf(SELECTORS), 64)),
      namesFile: optional(flag),
      drawn: optional(oneOf(["styled", "plain"])),
    }),
  }),
  shard: fields<WireTask["shard"]>({ layout: LAYOUT, line: whole(), offset: whole() }),
  file: optional(text(MAX_TEXT)),
  sliceMs: whole(0, MAX_SLICE_MS),
  key: optional(text(200)),
  progress: optional(progress),
  patient: optional(flag),
  divide: optional(flag),
});

const totals = Object.fromEntries(Object.keys(emptySummary()).map((key) => [key, whole()]));
const summary = fields({ ...totals, warnings: listOf(text(Infinity), 100) });

/** The pieces that may answer a task whose shard has this many bytes. */
export function piecesShape(shardBytes: number): Shape {
  type Of<T> = Extract<WirePiece, { type: T }>;
  const type = text(16);
  const offset = whole(0, shardBytes);
  const span = fields<Span>({ line: whole(), start: offset, end: offset });
  const error = fields<ErrorData>({ name: text(32), message: text(Infinity) });
  const byType = {
    output: fields<Of<"output">>({ type, length: whole(), summary, marks: optional(whole()) }),
    rest: fields<Of<"rest">>({ type, span }),
    open: fields<Of<"open">>({ type, span, progress: optional(progress), blocks: optional(flag) }),
    error: fields<Of<"error">>({ type, error }),
  };
  return listOf(variants("type", byType), MAX_PIECES);
}
