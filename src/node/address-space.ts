// What `ulimit -v` leaves room for.
import { existsSync, readFileSync } from "node:fs";

const LIMITS = "/proc/self/limits";
/** What Node reserves for itself. */
const NODE_BYTES = 2 ** 30;
/** About the most WASM memories that one thread holds, with a share for its own heap. */
const SHARES_PER_THREAD = 8;
const [LEAST_SHARE, MOST_SHARE] = [2 ** 26, 2 ** 32];

/** In bytes. Only Linux tells. */
export function addressSpaceLimit(): number {
  const limits = existsSync(LIMITS) ? readFileSync(LIMITS, "utf8") : "";
  return Number(/^Max address space +(\d+)/m.exec(limits)?.[1] ?? Infinity);
}

/** The most that each WASM memory can have, on the main thread and this many workers. */
export function bytesPerMemory(workers: number): number {
  const share = (addressSpaceLimit() - NODE_BYTES) / (SHARES_PER_THREAD * (workers + 1));
  return Math.min(Math.max(share, LEAST_SHARE), MOST_SHARE);
}

/** V8 ends the whole process if a worker finds no room. */
export function mostWorkers(): number {
  const threads = (addressSpaceLimit() - NODE_BYTES) / (SHARES_PER_THREAD * LEAST_SHARE);
  return Math.max(Math.floor(threads) - 1, 1);
}
