// An audit from start to end, for the command and the library alike. They run its job, and pass it each output.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { recordFields } from "../../commands/answer.js";
import { type AuditAnswer, type AuditJobOptions, command } from "../../commands/audit.js";
import type { Format } from "../../commands/command.js";
import { UsageError } from "../../core/errors.js";
import { checkOptions, type OptionsOf } from "../../core/options.js";
import { GRADES } from "../../core/ratings.js";
import { VERDICTS } from "../../core/result.js";
import type { GridPuzzle } from "../../families/index.js";
import { inDigits, isPlainClassic } from "../../families/sudoku/sudoku.js";
import { cutList } from "../../read/forms/list.js";
import { loadReader } from "../../read/read.js";
import { isRecord } from "../../read/record.js";
import type { InputRecord, Layout, PuzzleRecord, Shard, ShardReader } from "../../read/types.js";
import { resultsOf } from "../../run/columns.js";
import { runJob } from "../../run/run.js";
import type { Executor, Output } from "../../run/task.js";
import { jsonLine } from "../../write/escape.js";
import { type Guard, openFile } from "../output/door.js";
import { type Sink, standardOutput } from "../sink.js";
import { AUDIT_OPTIONS, type AuditSelector } from "./options.js";
import type { Failure } from "./report.js";
import type { AuditCounts, AuditSample, AuditSummary } from "./summary.js";
import { emptyCounts, type KeptFailure, Tally } from "./tally.js";

type Options = OptionsOf<typeof AUDIT_OPTIONS>;

interface Ending {
  readonly isComplete: boolean;
  readonly threads?: number;
  /** For the sample. */
  readonly executorFor: (threads?: number) => Executor;
  readonly signal?: AbortSignal;
  /** Hears how much of the sample is done. */
  readonly onSample?: (done: number, size: number) => void;
}

const SAMPLE_SIZE = 2000;
const DATA_FILE = /\.([ct]sv|txt|jsonl|parquet|xlsx|gz)$/i;

/** Reads again the records of shards that hold one each. */
async function readerOf(shards: readonly Shard[]): Promise<(shard: Shard) => InputRecord> {
  const readers = new Map<Layout, ShardReader>();
  for (const { layout } of shards)
    if (!readers.has(layout)) readers.set(layout, await loadReader(layout));
  return (shard) => Array.from(readers.get(shard.layout)!(shard)).find(isRecord)!;
}

async function described(kept: readonly KeptFailure[]): Promise<Failure[]> {
  const read = await readerOf(kept.flatMap(({ record }) => record ?? []));
  return kept.map(({ failure, record: shard }) => {
    if (!shard) return { failure };
    const record = read(shard);
    const [[before, after], { file, line }] = [recordFields(record), failure];
    const own = Object.assign({ file, line }, before, command.describe!(record), after, failure);
    return { failure: own, record };
  });
}

function totalOf(files: readonly AuditCounts[]): AuditCounts {
  const total = emptyCounts();
  for (const counts of files) {
    for (const name of ["records", "clean", "wrongLabels", "duplicates", "leaks"] as const)
      total[name] += counts[name];
    for (const verdict of VERDICTS) total.verdicts[verdict] += counts.verdicts[verdict];
  }
  return total;
}

function addToSample(sample: AuditSample, { grade, unrated, minimal }: AuditAnswer): void {
  const word = grade ?? unrated?.grade ?? "undecided";
  sample.size++;
  sample.grades[word] = (sample.grades[word] ?? 0) + 1;
  if (minimal) sample.minimal++;
  if (minimal === undefined) sample.minimalUndecided++;
}

export class Audit {
  /** What the threads are to do. */
  readonly jobOptions: AuditJobOptions;
  private readonly tally: Tally;
  private readonly seed: number;
  private readonly sinks: { summary?: Sink; report?: Sink } = {};

  /** `results` is the path that those go to, if any. @throws UsageError if an option is wrong. */
  constructor(
    private readonly options: Options,
    private readonly format: Format,
    only?: readonly AuditSelector[],
    results?: string,
  ) {
    checkOptions(AUDIT_OPTIONS, options);
    const { sample = SAMPLE_SIZE, seed = 0, summary, report, ...own } = options;
    const places = [summary, report, results].flatMap((path) =>
      path === undefined ? [] : path === "-" ? path : resolve(path),
    );
    if (new Set(places).size < places.length)
      throw new UsageError(
        "each of the results, the summary and the report needs a place of its own",
      );
    [this.jobOptions, this.seed] = [own, seed];
    this.tally = new Tally({ format, only, sample, seed });
  }

  /** Claims its files before the run, so that no run is in vain. `close` gives them up. */
  async open(guard: Guard): Promise<void> {
    if (this.format === "input") await this.tally.copy.foresee(guard.inputs);
    for (const name of ["summary", "report"] as const) {
      const path = this.options[name];
      // The flag is easily taken for a switch, and then the first input would be lost.
      if (path && DATA_FILE.test(path) && existsSync(path) && !guard.force)
        throw new UsageError(`${path} looks like data; name another file for the ${name}`);
      if (path === "-") this.sinks[name] = standardOutput(guard.inputs);
      else if (path !== undefined)
        this.sinks[name] = await openFile(path, { ...guard, isDocument: true });
    }
  }

  sift(output: Output): Output {
    return this.tally.sift(output);
  }

  /** What follows the last result. */
  get end(): string {
    return this.tally.copy.end;
  }

  /** Examines the sample, and writes the summary and the report. */
  async finish(ending: Ending): Promise<AuditSummary> {
    const { files, givens, exactOnly } = this.tally;
    const sample = await this.examineSample(ending);
    const failures = await described(this.tally.failures);
    const summary: AuditSummary = JSON.parse(
      jsonLine({
        version: 1,
        complete: ending.isComplete && !ending.signal?.aborted,
        ...totalOf(files),
        exactOnly,
        givens: Object.assign({}, givens),
        sample,
        files,
        failures: failures.map(({ failure }) => failure),
      }),
    );
    // An input with no record leaves the files of an earlier audit alone.
    if (summary.records === 0) return summary;
    const { sinks } = this;
    await sinks.summary?.write(Buffer.from(`${jsonLine(summary)}\n`));
    await sinks.report?.write(Buffer.from((await import("./report.js")).report(summary, failures)));
    return summary;
  }

  close(): void {
    for (const sink of Object.values(this.sinks)) sink.close();
  }

  private async examineSample(ending: Ending): Promise<AuditSample> {
    const { threads, executorFor, signal, onSample } = ending;
    const shards = this.tally.sample;
    const grades = Object.fromEntries(GRADES.map((grade) => [grade, 0])) as AuditSample["grades"];
    const sample = { size: 0, seed: this.seed, minimal: 0, minimalUndecided: 0, grades };
    if (shards.length === 0 || signal?.aborted) return sample;
    const read = await readerOf(shards);
    function puzzleAt(index: number): GridPuzzle | string {
      const puzzle = (read(shards[index]) as PuzzleRecord).puzzle as GridPuzzle;
      // Text is far quicker to send, and to read.
      return isPlainClassic(puzzle) ? inDigits(puzzle.givens) : puzzle;
    }
    async function* open(): AsyncGenerator<Shard> {
      yield* cutList(shards.length, puzzleAt, {});
    }
    const source = { title: "the sample", open };
    const options = { ...this.jobOptions, isSample: true };
    const spec = { command: "audit", options, output: { format: "records" } } as const;
    const isQuick = shards.length <= SAMPLE_SIZE && !this.tally.hasOtherGrids;
    // Workers start cold, and would take longer to warm up than a quick sample does.
    const executor = executorFor(isQuick ? 1 : threads);
    try {
      for await (const { outputs } of runJob(spec, [source], { executor, signal })) {
        for (const output of outputs)
          for (const result of resultsOf(output)) addToSample(sample, result);
        onSample?.(sample.size, shards.length);
      }
    } finally {
      await executor.close();
    }
    return sample;
  }
}
