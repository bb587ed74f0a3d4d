// How many threads can run at once.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { range } from "../core/range.js";
import { orEmpty } from "./system-error.js";

/** Any more would gain nothing, and each takes memory, and time to start and to stop. */
const MOST_THREADS_PER_CORE = 2;

const textOf = (path: string): string => orEmpty(() => readFileSync(path, "utf8"));

/**
 * The cores' worth of time that Linux's control groups allow, which Node 20 does not heed. A quota
 * binds every group below it, and a container may see its own group at the top, so all levels count.
 */
export function cpuQuota(root: string = ""): number {
  const groups = textOf(`${root}/proc/self/cgroup`);
  const v1 = /^\d+:(?:\w+,)*cpu(?:,\w+)*:(.*)/m.exec(groups);
  const names = (v1 ?? /^0::(.*)/m.exec(groups))?.[1].split("/").filter(Boolean) ?? [];
  const quotas = range(names.length + 1).map((depth) => {
    const folder = [`${root}/sys/fs/cgroup${v1 ? "/cpu" : ""}`, ...names.slice(0, depth)].join("/");
    const [quota, period] = v1
      ? ["quota", "period"].map((name) => textOf(`${folder}/cpu.cfs_${name}_us`))
      : textOf(`${folder}/cpu.max`).split(" ");
    return Number(quota) / Number(period);
  });
  // No quota is "max", -1 or no file.
  return Math.min(...quotas.filter((cores) => cores > 0));
}

export function availableCores(root?: string): number {
  return Math.min(availableParallelism(), Math.ceil(cpuQuota(root)));
}

export function usefulThreads(wanted?: number): number {
  const cores = availableCores();
  return Math.min(wanted ?? cores, MOST_THREADS_PER_CORE * cores);
}
