import type { Source } from "../batch/feed.js";
import { type JobSpec, SELECTORS } from "../batch/job.js";
import type { CountOptions } from "../batch/jobs/by-cell.js";
import { loadJob } from "../batch/jobs/index.js";
import type { MinimizeOptions } from "../batch/jobs/minimize.js";
import type { CheckOptions } from "../batch/jobs/review.js";
import type { Delivery } from "../batch/run.js";
import { UsageError } from "../core/errors.js";
import { checkOneOf } from "../core/options.js";
import type { Result, Verdict } from "../core/result.js";
import { takeReadOptions } from "../formats/options.js";
import type { ReadOptions } from "../formats/types.js";
import type { ExplainOptions, RateOptions } from "../logic/options.js";
import type { SolveOptions } from "../search/options.js";
import { published } from "./record.js";

/** The commands that run over a corpus, each with its own options. */
export interface Commands {
  check: CheckOptions;
  count: CountOptions;
  solve: SolveOptions;
  rate: RateOptions;
  explain: ExplainOptions;
  minimize: MinimizeOptions;
  canon: ReadOptions;
}

export interface BatchOptions extends ReadOptions {
  /** Keep only these verdicts, and for `wrong`, records with a wrong label. */
  readonly only?: readonly (Verdict | "wrong")[];
  readonly signal?: AbortSignal;
}

export type Bytes = string | Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array | string>;

const CHUNK_BYTES = 2 ** 19;

async function* partsOf(input: Bytes): AsyncGenerator<Uint8Array | string> {
  if (typeof input === "string" || input instanceof Uint8Array) yield input;
  else if (input instanceof ArrayBuffer) yield new Uint8Array(input);
  else if (input instanceof Blob) {
    for (let at = 0; at < input.size; at += CHUNK_BYTES) {
      yield new Uint8Array(await input.slice(at, at + CHUNK_BYTES).arrayBuffer());
    }
  } else yield* input;
}

/** Copies, since the readers may keep a chunk and the caller may reuse it. */
export async function* chunksOf(input: Bytes): AsyncGenerator<Uint8Array> {
  for await (const part of partsOf(input)) {
    const bytes = typeof part === "string" ? new TextEncoder().encode(part) : part;
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      yield new Uint8Array(bytes.subarray(at, at + CHUNK_BYTES));
  }
}

export function checkBytes(input: unknown): asserts input is Bytes {
  const isWhole = [Uint8Array, ArrayBuffer, Blob].some((type) => input instanceof type);
  if (isWhole || typeof input === "string" || Symbol.asyncIterator in Object(input)) return;
  throw new UsageError("the input must be text, bytes, a Blob or a stream");
}

/** Checks a call's options, and sorts them by who needs them. */
export async function planBatch(
  command: string,
  options: BatchOptions,
): Promise<{ spec: JobSpec; read: ReadOptions; signal?: AbortSignal }> {
  const [read, { only, signal, ...own }] = takeReadOptions(options);
  if (only !== undefined && !Array.isArray(only))
    throw new UsageError("only must be a list of verdicts");
  for (const word of only ?? []) checkOneOf("only", word, SELECTORS);
  if (command === "generate") throw new UsageError("generate reads no input; call generate()");
  const spec: JobSpec = { command, options: own, output: { format: "records", only } };
  await loadJob(spec);
  signal?.throwIfAborted();
  return { spec, read, signal };
}

/** @throws the delivery's problem, after the records that came before it. */
export function* recordsOf({ outputs, problem }: Delivery): Generator<Result> {
  for (const { records } of outputs) for (const record of records) yield published(record);
  if (problem) throw problem;
}

/**
 * Answers every puzzle in a file's contents, in any form that the command reads: gzip, CSV and
 * xlsx too. It runs on this thread, in short slices.
 */
export async function batch<C extends keyof Commands>(
  command: C,
  input: Bytes,
  options: BatchOptions & Commands[C] = {} as Commands[C],
): Promise<Result[]> {
  checkBytes(input);
  const { spec, read, signal } = await planBatch(command, options);
  const [{ runJob }, { inlineExecutor }, { cutShards }] = await Promise.all([
    import("../batch/run.js"),
    import("../batch/inline.js"),
    import("../formats/shards.js"),
  ]);
  const { name } = input as Partial<File>;
  const source: Source = {
    file: name,
    title: name ?? "the input",
    open: () => cutShards(chunksOf(input), name, read),
  };
  const results: Result[] = [];
  for await (const delivery of runJob(spec, [source], { executor: inlineExecutor, signal })) {
    for (const record of recordsOf(delivery)) results.push(record);
  }
  signal?.throwIfAborted();
  return results;
}
