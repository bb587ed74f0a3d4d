// The things that are timed: our engines in this process, and whole processes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { JobSpec } from "../../commands/command.js";
import { concat } from "../../read/bytes.js";
import { runJob } from "../../run/run.js";
import type { Executor } from "../../run/task.js";
import type { EngineChoice } from "../../search/options.js";
import { sourceOf, type Workload } from "./workload.js";

export interface SolverRun {
  /** Read only once the clock has stopped. */
  output(): string;
  readonly cpuMs?: number;
  readonly nodes?: number;
  /** The exit status and messages of a process, to explain a bad output. */
  readonly ending?: string;
  readonly hasFailed?: boolean;
}

/** Counting to two is what `check` does, and that is the command that users run. */
function commandFor(limit: number | undefined): [command: string, options: { limit?: number }] {
  return limit === 2 ? ["check", {}] : ["count", { limit }];
}

export async function runEngine(
  workload: Workload,
  engine: EngineChoice,
  limit: number | undefined,
  executor: Executor,
): Promise<SolverRun> {
  const [command, options] = commandFor(limit);
  const spec: JobSpec = { command, options: { ...options, engine }, output: { format: "text" } };
  const chunks: Uint8Array[] = [];
  const before = process.cpuUsage();
  let nodes = 0;
  for await (const { outputs, summary, problem } of runJob(spec, [sourceOf(workload)], {
    executor,
  })) {
    if (problem) throw problem;
    chunks.push(...outputs.map(({ bytes }) => bytes));
    nodes = summary.nodes;
  }
  const { user, system } = process.cpuUsage(before);
  return {
    output: () => new TextDecoder().decode(concat(chunks)),
    cpuMs: (user + system) / 1000,
    nodes,
  };
}

/** A shell gives a higher status to a command that a signal ended, or that it could not start. */
const MAX_OWN_STATUS = 125;

const isPosix = process.platform !== "win32";

function quoted(word: string): string {
  return isPosix ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** The shell command that runs one of our engines as a user would. */
export function ownCommand(
  engine: EngineChoice,
  threads: number,
  limit: number | undefined,
): string {
  const [command, options] = commandFor(limit);
  const flags = `--engine ${engine} --threads ${threads} --quiet${options.limit ? ` --limit ${limit}` : ""}`;
  return `${quoted(process.execPath)} ${quoted(process.argv[1])} ${command} {} ${flags}`;
}

/** The shell's `times` ends with its children's user and system time, as `0m1.23s 0m0.04s`. */
function cpuMsOf(times: string): number | undefined {
  const spans = [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  if (spans.length < 2) return undefined;
  return spans.reduce(
    (total, [, minutes, rest]) => total + 60_000 * Number(minutes) + 1000 * Number(rest),
    0,
  );
}

/** Runs a shell command with the input on standard input and in place of `{}`. */
export async function runProcess(
  command: string,
  inputPath: string,
  signal: AbortSignal,
): Promise<SolverRun> {
  const line = command.replaceAll("{}", () => quoted(inputPath));
  const outputPath = `${inputPath}.out`;
  const files = [openSync(inputPath, "r"), openSync(outputPath, "w")];
  const script = isPosix ? `(${line}\n) 3>&-; status=$?; times >&3; exit $status` : line;
  const child = spawn(script, { shell: true, stdio: [...files, "pipe", "pipe"], signal });
  files.forEach((file) => closeSync(file));
  const [[status, killedBy], errors, times] = await Promise.all([
    once(child, "close") as Promise<[number | null, string | null]>,
    text(child.stderr!),
    text(child.stdio[3] as Readable),
  ]);
  return {
    output: () => readFileSync(outputPath, "utf8"),
    cpuMs: cpuMsOf(times),
    ending: `${killedBy ?? `exit status ${status}`}${errors && `, ${errors.trim().slice(-200)}`}`,
    // Any other status may be a verdict, as that of `check` is.
    hasFailed: status === null || status > MAX_OWN_STATUS,
  };
}
