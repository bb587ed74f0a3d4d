// What every per-puzzle command does: read, run, write, report.
import { isatty } from "node:tty";
import type { Format, JobSpec } from "../commands/command.js";
import { loadJob } from "../commands/index.js";
import { hasBudget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import type { Result } from "../families/result.js";
import { LocalExecutor } from "../node/local.js";
import { type ByteSource, totalSize } from "../node/sources.js";
import type { Source } from "../run/feed.js";
import { csvHeader } from "../run/render.js";
import { type Delivery, runJob } from "../run/run.js";
import { emptySummary, type Summary } from "../run/summary.js";
import type { Attachment, Executor, Output } from "../run/task.js";
import { openDestination, outputPath, resultWriter } from "./destination.js";
import { EXIT, interruption, raiseExitStatus } from "./exit.js";
import type { RunFlags } from "./flags.js";
import { complain } from "./messages.js";
import { Reporter } from "./reporter.js";

export function formatOf({ format, output = "" }: Pick<RunFlags, "format" | "output">): Format {
  if (format) return format;
  if (/\.csv$/i.test(output)) return "csv";
  if (/\.json$/i.test(output))
    throw new UsageError(
      `${output}: results are not one JSON value; name a .jsonl file, or give --format`,
    );
  return /\.(jsonl|ndjson)$/i.test(output) ? "jsonl" : "text";
}

async function executorFor(inputs: readonly ByteSource[], flags: RunFlags): Promise<Executor> {
  if (flags.queue === undefined) return new LocalExecutor(flags.threads, totalSize(inputs));
  return (await import("./queue.js")).openCluster(flags);
}

/** On a terminal, a lone puzzle is drawn as a grid. */
async function withDrawing(
  spec: JobSpec,
  inputs: readonly Source[],
): Promise<[JobSpec, readonly Source[]]> {
  if (spec.output.format !== "text" || inputs.length > 1) return [spec, inputs];
  const { source, isOnePuzzle } = await (
    await import("./one-puzzle.js")
  ).peekForOnePuzzle(inputs[0]);
  const drawn = process.env.NO_COLOR ? "plain" : "styled";
  return [isOnePuzzle ? { ...spec, output: { ...spec.output, drawn } } : spec, [source]];
}

/** Its functions run on the main thread, in input order, before results are written. */
interface Extras {
  /** Files that the run has read beside its inputs. */
  readonly others?: readonly ByteSource[];
  /** Takes the files that the command made. */
  readonly keep?: (attachment: Attachment) => Promise<void> | void;
  /** Gives the output to write in place of the command's. */
  readonly sift?: (output: Output) => Output;
  /** Gives any text that follows the last result. */
  readonly end?: () => string;
}

/** Takes each delivery to its place, and tells the user how the run is going. */
async function follow(
  deliveries: AsyncIterable<Delivery>,
  reporter: Reporter,
  write: (delivery: Delivery) => Promise<void>,
): Promise<Summary> {
  let summary = emptySummary();
  try {
    for await (const delivery of deliveries) {
      await write(delivery);
      if (delivery.problem) {
        complain(delivery.problem.message);
        raiseExitStatus(EXIT.incomplete);
      }
      reporter.update(delivery);
      summary = delivery.summary;
    }
  } finally {
    reporter.stop();
  }
  return summary;
}

/** Runs a job over inputs that are already open. `isWhole` says that each was read to its end. */
export async function runSources(
  command: string,
  options: object,
  inputs: readonly ByteSource[],
  flags: RunFlags,
  { keep, sift, end, others = [] }: Extras = {},
): Promise<{ isWhole: boolean; signal: AbortSignal }> {
  const format = formatOf(flags);
  const plain: JobSpec = {
    command,
    options,
    output: {
      format,
      only: flags.only && [flags.only].flat(),
      namesFile: inputs.length > 1,
      isMarked: sift && true,
    },
  };
  const job = await loadJob(plain);
  const executor = await executorFor(inputs, flags);
  const destination = await openDestination(plain, inputs, [...inputs, ...others], flags);
  const { sink, journal } = destination;
  const toTerminal = outputPath(flags) === undefined && isatty(1);
  const resumed = { ...plain, output: { ...plain.output, version1: journal?.start.version1 } };
  const [spec, sources] = toTerminal ? await withDrawing(plain, inputs) : [resumed, inputs];

  const header = format === "csv" ? csvHeader({ ...job, output: spec.output }) : "";
  const write = resultWriter(destination, header, toTerminal);
  const reporter = new Reporter(inputs, flags.quiet === true, !hasBudget(options));
  const signal = interruption();
  const from = journal?.start.checkpoint;
  const close = async (isCutShort: boolean): Promise<void> => {
    await journal?.flush();
    sink.close(isCutShort);
  };
  let summary: Summary;
  try {
    summary = await follow(
      runJob(spec, sources, { executor, signal, from }),
      reporter,
      async (delivery) => {
        for (const { attachments = [] } of delivery.outputs) {
          for (const attachment of attachments) await keep?.(attachment);
        }
        if (!sift) return write(delivery);
        // One at a time, so that all before a refusal is written.
        for (const output of delivery.outputs)
          await write({ ...delivery, outputs: [sift(output)] });
      },
    );
    const last = end?.();
    if (last) await sink.write(Buffer.from(last));
    if (!signal.aborted) journal?.finish(summary);
  } catch (error) {
    // The finished results are still worth keeping, but the first error is the one to report.
    await close(true).catch(() => {});
    throw error;
  } finally {
    // Local threads end with the process, but a queue would keep this run's jobs.
    if (flags.queue !== undefined) await executor.close();
  }
  const isWhole = !signal.aborted && summary.unreadInputs === 0;
  await close(!isWhole);
  reporter.summarize(summary, signal.aborted, job.command.doneWord);
  if (summary.failed > 0) raiseExitStatus(EXIT.findings);
  if (summary.unreadInputs > 0) raiseExitStatus(EXIT.incomplete);
  return { isWhole, signal };
}

/** Says why a record has no file, or not the file that was asked for. */
function reportFault({ file, line, verdict, reason }: Result): void {
  if (reason === undefined) return;
  // An invalid record's reason has its line already.
  const place = [file, verdict !== "invalid" && `line ${line}`].filter(Boolean);
  complain([...place, verdict === "none" ? `no solution: ${reason}` : reason].join(": "));
  raiseExitStatus(verdict === undefined ? EXIT.incomplete : EXIT.findings);
}

/** For a command that makes files, and prints no results. `isWhole` says that every input was read to its end. */
export async function makeFiles(
  command: string,
  options: object,
  inputs: readonly ByteSource[],
  { threads, quiet = false }: Pick<RunFlags, "threads" | "quiet">,
  keep: NonNullable<Extras["keep"]>,
): Promise<{ count: number; isInterrupted: boolean; isWhole: boolean }> {
  const spec: JobSpec = { command, options, output: { format: "records" } };
  const [executor, signal] = [new LocalExecutor(threads, totalSize(inputs)), interruption()];
  let count = 0;
  const take = async ({ outputs }: Delivery): Promise<void> => {
    for (const { records, attachments = [] } of outputs) {
      records.forEach(reportFault);
      for (const attachment of attachments) await keep(attachment);
      count += attachments.length;
    }
  };
  const reporter = new Reporter(inputs, quiet, false);
  const { unreadInputs } = await follow(runJob(spec, inputs, { executor, signal }), reporter, take);
  return { count, isInterrupted: signal.aborted, isWhole: unreadInputs === 0 && !signal.aborted };
}
