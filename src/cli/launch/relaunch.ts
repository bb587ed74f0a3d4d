// Under `ulimit -v`, the command starts Node again with flags that cannot be set once it runs.
//
// To spare its bounds checks, V8 reserves up to 10 GiB of addresses for each WASM memory. With the
// checks, it still reserves all that a memory may grow to, so that has to be capped as well.
import { existsSync } from "node:fs";
import { range } from "../../core/range.js";
import { addressSpaceLimit, bytesPerMemory } from "../../node/address-space.js";

const BOUNDS_CHECKS = "--disable-wasm-trap-handler";
const PAGE_BYTES = 2 ** 16;
/** glibc would reserve an arena of 64 MiB for each thread. This keeps them to a 32nd of the limit. */
const BYTES_PER_ARENA = 2 ** 31;
/** Shells pass `<(command)` and redirections below this. */
const DESCRIPTORS = 64;
/** The same as `EXIT.incomplete`, which is in the bundle. */
const INCOMPLETE = 2;

async function pagesPerMemory(): Promise<number> {
  const { usefulThreads } = await import("../../node/cores.js");
  const wanted = /--threads[ =](\d+)/.exec(process.argv.join(" "))?.[1];
  const workers = usefulThreads(wanted ? Number(wanted) : undefined);
  return Math.floor(bytesPerMemory(workers) / PAGE_BYTES);
}

/** This process then only stands in for the new one, and ends as that does. */
async function relaunch(limit: number): Promise<void> {
  const { spawn } = await import("node:child_process");
  const flags = [BOUNDS_CHECKS, `--wasm-max-mem-pages=${await pagesPerMemory()}`];
  const inherited = range(DESCRIPTORS).map((fd) => (existsSync(`/dev/fd/${fd}`) ? fd : "ignore"));
  const child = spawn(process.execPath, [...flags, ...process.execArgv, ...process.argv.slice(1)], {
    stdio: [...inherited, "ipc"],
    env: { MALLOC_ARENA_MAX: String(Math.ceil(limit / BYTES_PER_ARENA)), ...process.env },
  });
  for (const name of ["SIGINT", "SIGTERM"] as const) process.on(name, () => child.kill(name));
  child.on("exit", (status, signal) => {
    if (signal === null) process.exit(status!);
    // These are how V8 ends when it gets no memory.
    if (signal === "SIGABRT" || signal === "SIGTRAP") {
      console.error(
        "coverdance: Node aborted, probably for want of memory: raise ulimit -v, or lower --threads",
      );
      process.exit(INCOMPLETE);
    }
    process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

/** Calls `run`, here or in a Node that suits the limit. One that already has the flag is left alone. */
export function runWithinLimit(run: () => void): void {
  const limit = addressSpaceLimit();
  if (limit === Infinity) return run();
  const hasFlag = [...process.execArgv, process.env.NODE_OPTIONS].join().includes(BOUNDS_CHECKS);
  if (!hasFlag) return void relaunch(limit);
  // A signal that kills the first process cannot be passed on, but it closes the channel.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  process.channel?.unref();
  run();
}
