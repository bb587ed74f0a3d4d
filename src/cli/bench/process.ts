// Runs a shell command as a whole process, and times it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import type { Readable } from "node:stream";

export interface Run {
  readonly ms: number;
  readonly cpuMs?: number;
  readonly output: Buffer;
  readonly nodes?: number;
  /** The exit status and messages of a process, to explain a bad output. */
  readonly ending?: string;
  readonly hasFailed?: boolean;
  readonly isTimedOut?: boolean;
}

/** A shell gives a higher status to a command that a signal ended, or that it could not start. */
const MAX_OWN_STATUS = 125;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const TAIL_LENGTH = 200;

const isPosix = process.platform !== "win32";

export function quoted(word: string): string {
  return isPosix ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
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

function tailOf(stream: Readable): () => string {
  let tail = "";
  stream.setEncoding("utf8").on("data", (text) => (tail = (tail + text).slice(-TAIL_LENGTH)));
  return () => tail.trim();
}

/** Ends a shell with all that it has started. */
function killGroup({ pid, stdio }: ChildProcess): void {
  // A process that has left the group may still hold the pipes.
  for (const stream of stdio) stream?.destroy();
  try {
    if (isPosix) process.kill(-pid!, "SIGKILL");
    else spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  } catch {
    // It has just ended by itself.
  }
}

/** A group of its own hears nothing from the terminal, so a hang-up must reach it through us. */
function hangUp(): void {
  process.kill(process.pid, "SIGTERM");
}

/** The command has the input on standard input, and in place of `{}`. */
export async function runProcess(
  command: string,
  inputPath: string,
  signal: AbortSignal,
  timeoutMs: number = Infinity,
): Promise<Run> {
  signal.throwIfAborted();
  const line = command.replaceAll("{}", () => quoted(inputPath));
  const script = isPosix ? `(${line}\n) 3>&-; status=$?; times >&3; exit $status` : line;
  const outputPath = `${inputPath}.out`;
  const files = [openSync(inputPath, "r"), openSync(outputPath, "w")];
  // Before the peer starts, or a hang-up just then would leave it running.
  process.on("SIGHUP", hangUp);
  const began = performance.now();
  const child = spawn(script, {
    shell: true,
    stdio: [...files, "pipe", "pipe"],
    detached: isPosix,
  });
  files.forEach((file) => closeSync(file));
  const [errors, times] = [tailOf(child.stderr!), tailOf(child.stdio[3] as Readable)];
  let isKilled = false;
  const kill = (): void => {
    isKilled = true;
    killGroup(child);
  };
  const timer = timeoutMs < LONGEST_TIMER_MS ? setTimeout(kill, timeoutMs) : undefined;
  signal.addEventListener("abort", kill);
  const [status, killedBy] = await once(child, "close").finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", kill);
    process.off("SIGHUP", hangUp);
  });
  const ms = performance.now() - began;
  signal.throwIfAborted();
  if (isKilled) return { ms, output: Buffer.alloc(0), isTimedOut: true };
  return {
    ms,
    cpuMs: cpuMsOf(times()),
    output: readFileSync(outputPath),
    ending: `${killedBy ?? `exit status ${status}`}${errors() && `, ${errors()}`}`,
    // Any other status may be a verdict, as that of `check` is.
    hasFailed: status === null || status > MAX_OWN_STATUS,
  };
}
