// What every per-puzzle command does: read, run, write, report.
import { isatty } from "node:tty";
import type { Source } from "../batch/feed.js";
import type { Format, JobSpec } from "../batch/job.js";
import { loadJob } from "../batch/jobs/index.js";
import { type Delivery, runJob } from "../batch/run.js";
import { emptySummary } from "../batch/summary.js";
import { LocalExecutor } from "../node/local.js";
import { openSink, type Sink } from "../node/sink.js";
import { type ByteSource, totalSize } from "../node/sources.js";
import { csvColumns } from "../report/csv.js";
import { EXIT, interruption, raiseExitStatus } from "./exit.js";
import type { BatchFlags, RunFlags } from "./flags.js";
import { openInputs } from "./inputs.js";
import { complain, showProgress } from "./messages.js";
import { Reporter } from "./reporter.js";

function formatOf({ format, output = "" }: RunFlags): Format {
  if (format) return format;
  if (/\.csv$/i.test(output)) return "csv";
  return /\.(jsonl|ndjson)$/i.test(output) ? "jsonl" : "text";
}

/** On a terminal, a lone puzzle is drawn as a grid. */
async function withDrawing(
  spec: JobSpec,
  inputs: readonly Source[],
): Promise<[JobSpec, readonly Source[]]> {
  if (spec.output.format !== "text" || inputs.length > 1) return [spec, inputs];
  const { source, isLone } = await (await import("./lone.js")).peekLone(inputs[0]);
  const drawn = process.env.NO_COLOR ? "plain" : "styled";
  return [isLone ? { ...spec, output: { ...spec.output, drawn } } : spec, [source]];
}

/** Writes the header with the first result, so that an input with none leaves the output alone. */
function resultWriter(
  sink: Sink,
  header: string,
  toTerminal: boolean,
): (delivery: Delivery) => Promise<void> {
  let hasBegun = false;
  return async ({ outputs, summary }) => {
    if (!hasBegun && summary.records > 0) await sink.write(Buffer.from(header));
    hasBegun ||= summary.records > 0;
    for (const { bytes } of outputs) {
      if (bytes.length === 0) continue;
      if (toTerminal) showProgress("");
      if (!hasBegun) await sink.write(Buffer.from(header));
      hasBegun = true;
      await sink.write(bytes);
    }
  };
}

/** Runs a job over inputs that are already open. */
export async function runSources(
  command: string,
  options: object,
  inputs: readonly ByteSource[],
  flags: BatchFlags,
): Promise<void> {
  const path = flags.output === "-" ? undefined : flags.output;
  const format = formatOf(flags);
  const plain: JobSpec = {
    command,
    options,
    output: { format, only: flags.only, namesFile: inputs.length > 1 },
  };
  const job = await loadJob(plain);
  const executor = new LocalExecutor(flags.threads, totalSize(inputs));
  const sink = openSink(path, inputs);
  const toTerminal = path === undefined && isatty(1);
  const [spec, sources] = toTerminal ? await withDrawing(plain, inputs) : [plain, inputs];

  const write = resultWriter(
    sink,
    format === "csv" ? `${csvColumns(job.columns).join(",")}\n` : "",
    toTerminal,
  );
  const reporter = new Reporter(
    inputs,
    flags.quiet === true,
    (flags.timeout ?? flags.maxNodes) !== undefined,
  );
  const signal = interruption();
  let summary = emptySummary();
  try {
    for await (const delivery of runJob(spec, sources, { executor, signal })) {
      await write(delivery);
      if (delivery.problem) complain(delivery.problem.message);
      reporter.update(delivery);
      summary = delivery.summary;
    }
    sink.close();
  } finally {
    reporter.stop();
  }
  reporter.summarize(summary, signal.aborted);
  if (summary.failed > 0) raiseExitStatus(EXIT.findings);
  if (summary.unreadInputs > 0) raiseExitStatus(EXIT.incomplete);
}

/** Runs a job over the files that the user named. */
export function runBatch(
  command: string,
  options: object,
  files: readonly string[],
  flags: BatchFlags,
): Promise<void> {
  return runSources(command, options, openInputs(files, flags), flags);
}
