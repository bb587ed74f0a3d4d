import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { JobSpec } from "../commands/command.js";
import { type Budgeted, type BudgetOption, resultFor, type Showing } from "../commands/results.js";
import { messageOf, UsageError } from "../core/errors.js";
import type { WrittenSolution } from "../families/fields.js";
import type { Solved } from "../families/result.js";
import {
  type BatchCommand,
  type BatchOptions,
  type Bytes,
  chunksOf,
  type CommandOptions,
  isBytes,
  listSources,
  planBatch,
  type PuzzleList,
  type ResultOf,
  type SearchCommand,
  type SearchResults,
  type SolutionIn,
} from "../library/batch.js";
import type { ReadOptions } from "../read/types.js";
import { resultsOf } from "../run/columns.js";
import { runJob } from "../run/run.js";
import type { Output } from "../run/task.js";
import { streamChunks } from "./chunks.js";
import { executorFor } from "./local.js";
import { ByteSource, fileSource, totalSize } from "./sources.js";
import { type Status, statusOf } from "./status.js";

export interface StreamOptions extends BatchOptions {
  /** Busy threads. By default the cores available, and at most twice that. */
  readonly threads?: number;
  /** Called a few times a second, and once at the end. */
  readonly onProgress?: (status: Status) => void;
}

/** A string is a path here, not puzzle text. */
export type Corpus = string | URL | Bytes;

/** A string in a list is a puzzle, so a list names its files by URL. */
type Corpora = Corpus | readonly Exclude<Corpus, string>[];

export type Input = Corpora | PuzzleList;

/** A corpus may hold an exact-cover problem. */
type StreamedSolution<I> = I extends Corpora ? WrittenSolution : SolutionIn<I, undefined>;

const PROGRESS_MS = 100;

function sourceOf(input: Corpus, options: ReadOptions): ByteSource {
  if (typeof input === "string") return fileSource(input, options);
  if (input instanceof URL) {
    if (input.protocol === "file:") return fileSource(fileURLToPath(input), options);
    throw new UsageError(`a URL must begin with file:, not ${input.protocol}`);
  }
  if (!isBytes(input))
    throw new UsageError(
      "an input must be a path, a URL, bytes, a Blob or a stream, or a list of puzzles",
    );
  const stream = (): Readable =>
    input instanceof Readable ? input : Readable.from(chunksOf(input));
  return new ByteSource(undefined, "the input", () => streamChunks(stream()), options);
}

function isListedCorpus(item: unknown): boolean {
  return typeof item !== "string" && (item instanceof URL || isBytes(item));
}

/** Only types decide, so that no text in a list can have a file read. */
function isPuzzleList(input: unknown): input is PuzzleList {
  if (!Array.isArray(input)) return false;
  const corpus = input.findIndex(isListedCorpus);
  if (corpus < 0) return true;
  const puzzle = input.findIndex((item) => !isListedCorpus(item));
  if (puzzle < 0) return false;
  throw new UsageError(
    `item ${corpus + 1} of the list is a URL, bytes or a stream, but item ${puzzle + 1} is not; ` +
      "list only those or only puzzles, and give each path as pathToFileURL(path)",
  );
}

/** A puzzle that cannot be copied would otherwise fail only once the run had moved to its threads. */
function copyForThreads(puzzle: unknown, line: number): unknown {
  try {
    return structuredClone(puzzle);
  } catch (error) {
    throw new UsageError(
      `puzzle ${line} must be plain data, to pass between threads: ${messageOf(error)}`,
    );
  }
}

interface Run {
  readonly puzzles?: PuzzleList;
  readonly files: ByteSource[];
  /** The work begins with the first that is asked for. */
  readonly outputs: AsyncGenerator<Output>;
}

/** @internal Left out of the types, which would otherwise need those of Node. */
export function openRun(
  spec: JobSpec,
  input: Input,
  read: ReadOptions,
  { threads, onProgress, signal }: StreamOptions,
): Run {
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new UsageError("onProgress must be a function");
  const puzzles = isPuzzleList(input) ? input.slice() : undefined;
  const files = puzzles ? [] : ([input].flat() as Corpus[]).map((corpus) => sourceOf(corpus, read));
  const sources = puzzles ? listSources(puzzles, read, copyForThreads) : files;
  const executor = executorFor(threads, totalSize(files));

  async function* outputs(): AsyncGenerator<Output> {
    const began = performance.now();
    let reportedAt = began;
    let status: Status | undefined;
    try {
      for await (const delivery of runJob(spec, sources, { executor, signal })) {
        yield* delivery.outputs;
        if (delivery.problem) throw delivery.problem;
        const now = performance.now();
        status = statusOf(delivery, files, now - began);
        if (puzzles) status.share = status.records / puzzles.length;
        if (now - reportedAt < PROGRESS_MS || !delivery.checkpoint) continue;
        reportedAt = now;
        onProgress?.(status);
      }
      signal?.throwIfAborted();
      if (status) onProgress?.({ ...status, share: 1 });
    } finally {
      await executor.close();
    }
  }
  return { puzzles, files, outputs: outputs() };
}

/**
 * Streams a corpus, or a list of puzzles, through a pool of threads, and yields its results in input
 * order. A slow consumer holds the run back, and leaving the loop ends it.
 */
export function stream<
  C extends SearchCommand,
  I extends Input = Corpora,
  B extends BudgetOption = undefined,
>(
  command: C,
  input: I,
  options?: StreamOptions & CommandOptions<C> & Showing & Budgeted<B>,
): AsyncGenerator<SearchResults<StreamedSolution<I>, B>[C], void, undefined>;
export function stream<C extends BatchCommand, I extends PuzzleList>(
  command: C,
  input: I,
  options?: StreamOptions & CommandOptions<C>,
): AsyncGenerator<ResultOf<C, StreamedSolution<I>>, void, undefined>;
export function stream<C extends BatchCommand>(
  command: C,
  input: Corpora,
  options?: StreamOptions & CommandOptions<C>,
): AsyncGenerator<ResultOf<C, WrittenSolution>, void, undefined>;
export async function* stream(
  command: string,
  input: Input,
  options: StreamOptions = {},
): AsyncGenerator<Solved<unknown>, void, undefined> {
  const { threads, onProgress, ...rest } = options;
  const { spec, read, signal } = await planBatch(command, rest);
  const { puzzles, outputs } = openRun(spec, input, read, { threads, onProgress, signal });
  for await (const output of outputs) {
    for (const record of resultsOf(output)) {
      signal?.throwIfAborted();
      yield resultFor(puzzles?.[record.line! - 1], record);
    }
  }
}
