import type { CheckResult } from "../commands/check.js";
import { type Command, type JobSpec, SELECTORS } from "../commands/command.js";
import type { CountResult } from "../commands/count.js";
import { type CommandName, type COMMANDS, loadJob } from "../commands/index.js";
import {
  type Budgeted,
  type BudgetOption,
  builtPuzzle,
  type KindOption,
  resultFor,
  type Searchable,
  type Showing,
  type SolutionOf,
} from "../commands/results.js";
import type { SolveResult } from "../commands/solve.js";
import { UsageError } from "../core/errors.js";
import { checkOneOf, type Intersection } from "../core/options.js";
import type { Verdict } from "../core/result.js";
import type { WrittenSolution } from "../families/fields.js";
import type { Solved } from "../families/result.js";
import { cutList } from "../read/forms/list.js";
import { takeReadOptions } from "../read/options.js";
import type { ReadOptions, Shard } from "../read/types.js";
import { resultsOf } from "../run/columns.js";
import type { Source } from "../run/feed.js";

type Parts<C extends CommandName> =
  Awaited<ReturnType<(typeof COMMANDS)[C]>>["command"] extends Command<infer Options, infer Answer>
    ? { options: Options; answer: Answer }
    : never;

/** The commands that read a corpus, and whose results are all that they give. */
export type BatchCommand = Exclude<CommandName, "audit" | "generate" | "export" | "draw" | "prove">;

export type CommandOptions<C extends BatchCommand> = Parts<C>["options"];

/** A command's result, with solutions of the type `S`. */
export type ResultOf<C extends BatchCommand, S> = "solutions" extends keyof Parts<C>["answer"]
  ? Omit<Parts<C>["answer"], "solutions"> & { solutions?: S[] }
  : Parts<C>["answer"];

/** The result of any function. Every field is optional. */
export type Result<S = WrittenSolution> = Omit<
  Intersection<{ [C in CommandName]: Parts<C>["answer"] }[CommandName]>,
  "solutions"
> & { solutions?: S[] };

/** The results whose type follows their verdict. */
export interface SearchResults<S, B extends BudgetOption> {
  check: CheckResult<S, B>;
  count: CountResult;
  solve: SolveResult<S, B>;
}

export type SearchCommand = keyof SearchResults<never, never>;

export interface BatchOptions extends ReadOptions {
  /** Keep only these verdicts, and for `right` or `wrong`, records with such a label. */
  readonly only?: readonly (Verdict | "right" | "wrong")[];
  readonly signal?: AbortSignal;
}

export type Bytes = string | Uint8Array | ArrayBuffer | Blob | AsyncIterable<Uint8Array | string>;

/** Each is what `check` takes. A result's `line` is its puzzle's place in the list, from 1. */
export type PuzzleList = readonly Searchable[];

/** A list's solutions are as its puzzles'. Any other input may hold grids or an exact-cover problem. */
export type SolutionIn<I, K extends KindOption> = unknown extends I
  ? WrittenSolution
  : I extends PuzzleList
    ? SolutionOf<I[number], K>
    : WrittenSolution;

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

export function isBytes(input: unknown): input is Bytes {
  const isWhole = [Uint8Array, ArrayBuffer, Blob].some((type) => input instanceof type);
  return isWhole || typeof input === "string" || Symbol.asyncIterator in Object(input);
}

/** `copy` is for each puzzle that is an object or a list. An empty list has no source. */
export function listSources(
  puzzles: readonly unknown[],
  options: ReadOptions,
  copy: (puzzle: unknown, line: number) => unknown = (puzzle) => puzzle,
): Source[] {
  function valueAt(index: number): unknown {
    const input = puzzles[index];
    if (typeof input === "string") return input;
    return builtPuzzle(input) ?? copy(input, index + 1);
  }
  async function* open(): AsyncGenerator<Shard> {
    yield* cutList(puzzles.length, valueAt, options);
  }
  return puzzles.length === 0 ? [] : [{ title: "the list", open }];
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
  if (command === "audit")
    throw new UsageError("an audit compares its records; call audit() of coverdance/node");
  const spec: JobSpec = {
    command,
    options: own,
    output: { format: "records", only, wording: "library" },
  };
  await loadJob(spec);
  signal?.throwIfAborted();
  return { spec, read, signal };
}

async function bytesSource(input: unknown, options: ReadOptions): Promise<Source> {
  if (!isBytes(input))
    throw new UsageError("the input must be text, bytes, a Blob, a stream or a list of puzzles");
  const { cutShards } = await import("../read/shards.js");
  const { countLinesInBulk } = await import("../engines/bulk.js");
  const { name } = input as Partial<File>;
  const open = (): AsyncGenerator<Shard> =>
    cutShards(chunksOf(input), name, options, { lineCounter: countLinesInBulk });
  return { file: name, title: name ?? "the input", open };
}

/**
 * Answers a list of puzzles, or every puzzle in a file's contents, in any form that the command
 * reads: gzip, CSV, Parquet and xlsx too. It runs on this thread, in short slices.
 */
export function batch<
  C extends SearchCommand,
  I extends Bytes | PuzzleList = Bytes,
  K extends KindOption = undefined,
  B extends BudgetOption = undefined,
>(
  command: C,
  input: I,
  options?: BatchOptions & { readonly kind?: K } & CommandOptions<C> & Showing & Budgeted<B>,
): Promise<SearchResults<SolutionIn<I, K>, B>[C][]>;
export function batch<
  C extends BatchCommand,
  I extends PuzzleList,
  K extends KindOption = undefined,
>(
  command: C,
  input: I,
  options?: BatchOptions & { readonly kind?: K } & CommandOptions<C>,
): Promise<ResultOf<C, SolutionIn<I, K>>[]>;
export function batch<C extends BatchCommand>(
  command: C,
  input: Bytes,
  options?: BatchOptions & CommandOptions<C>,
): Promise<ResultOf<C, WrittenSolution>[]>;
export async function batch(
  command: string,
  input: Bytes | PuzzleList,
  options: BatchOptions = {},
): Promise<Solved<unknown>[]> {
  // The caller may alter the list while this runs.
  const puzzles = Array.isArray(input) ? input.slice() : undefined;
  const { spec, read, signal } = await planBatch(command, options);
  const sources = puzzles ? listSources(puzzles, read) : [await bytesSource(input, read)];
  const { runJob } = await import("../run/run.js");
  const results: Solved<unknown>[] = [];
  for await (const { outputs, problem } of runJob(spec, sources, { signal })) {
    for (const output of outputs) {
      for (const record of resultsOf(output, Infinity))
        results.push(resultFor(puzzles?.[record.line! - 1], record));
    }
    if (problem) throw problem;
  }
  signal?.throwIfAborted();
  return results;
}
