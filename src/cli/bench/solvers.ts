// The things that are timed on a batch: our engines in this process, and whole processes.
import { writeFileSync } from "node:fs";
import type { JobSpec } from "../../commands/command.js";
import { chunksOf } from "../../library/batch.js";
import { ByteSource } from "../../node/sources.js";
import { runJob } from "../../run/run.js";
import type { Executor } from "../../run/task.js";
import type { EngineChoice } from "../../search/options.js";
import { quoted, type Run, runProcess } from "./process.js";
import { commandFor, type Settings } from "./settings.js";
import type { Workload } from "./workload.js";

/** One run on so many copies of the list. */
export type Solver = (copies: number) => Promise<Run>;

/** What every measurement of one file works with. */
export interface Trial {
  readonly workload: Workload;
  readonly settings: Settings;
  readonly signal: AbortSignal;
  readonly announce: (doing: string) => void;
}

/** From bytes to bytes, as the command goes. The first puzzle to run out of time ends the run. */
export function inProcess(
  { workload, settings, signal }: Trial,
  engine: EngineChoice,
  executor: Executor,
): Solver {
  const [command, own] = commandFor(settings);
  const spec: JobSpec = { command, options: { ...own, engine }, output: { format: "text" } };
  return async (copies) => {
    const bytes = await workload.copies(copies, signal);
    const source = new ByteSource(workload.name, workload.title, () => chunksOf(bytes), {
      kind: workload.kind,
    });
    const sources = Array<ByteSource>(workload.problem ? copies : 1).fill(source);
    const chunks: Uint8Array[] = [];
    let [nodes, isTimedOut] = [0, false];
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    for await (const { outputs, summary, problem } of runJob(spec, sources, { executor, signal })) {
      if (problem) throw problem;
      chunks.push(...outputs.map((output) => output.bytes));
      nodes = summary.nodes;
      isTimedOut = summary.cutShort > 0;
      if (isTimedOut) break;
    }
    const [ms, { user, system }] = [performance.now() - began, process.cpuUsage(cpuBefore)];
    signal.throwIfAborted();
    return { ms, cpuMs: (user + system) / 1000, output: Buffer.concat(chunks), nodes, isTimedOut };
  };
}

/** Its input is written to `path`. With no copies, that is empty. */
export function wholeProcess(
  { workload, signal }: Trial,
  command: string,
  path: string,
  timeoutMs?: number,
): Solver {
  let written: number | undefined;
  return async (copies) => {
    if (copies !== written)
      writeFileSync(path, copies > 0 ? await workload.copies(copies, signal) : "");
    written = copies;
    return runProcess(command, path, signal, timeoutMs);
  };
}

/** One of our engines as a user would run it. */
export function ownProcess(
  trial: Trial,
  engine: EngineChoice,
  threads: number,
  path: string,
): Solver {
  const [command, { limit, timeoutMs }] = commandFor(trial.settings);
  const words = [
    `${quoted(process.execPath)} ${quoted(process.argv[1])} ${command} {}`,
    `--engine ${engine} --threads ${threads} --kind ${trial.workload.kind ?? "auto"} --quiet`,
    limit ? `--limit ${limit}` : "",
    timeoutMs ? `--timeout ${timeoutMs / 1000}` : "",
  ];
  const solve = wholeProcess(trial, words.join(" "), path);
  return async (copies) => {
    const run = await solve(copies);
    return { ...run, isTimedOut: timeoutMs !== undefined && run.output.includes(" s ran out") };
  };
}
