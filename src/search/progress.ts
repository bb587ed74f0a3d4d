import { type Branch, halve, WHOLE_SEARCH } from "../core/branch.js";
import type { Solution } from "../puzzles/puzzle.js";
import type { EngineName } from "./engines.js";

/** What a search has found. */
export interface Finding {
  readonly count: bigint;
  /** Whether the search was exhausted below its limit. */
  readonly exact: boolean;
  readonly solutions: readonly Solution[];
  readonly nodes: number;
  /** Why it ended before it had its answer. */
  readonly cutShort?: string;
}

/** How one pass over a puzzle is to be searched. */
interface Pass {
  readonly engine: EngineName;
  /** A shared search may be spread over lanes and threads, so its order is not fixed. */
  readonly shared: boolean;
  readonly limit?: number;
  /** How many solutions to keep. */
  readonly keep: number;
}

/** A pass in progress, as JSON data that any thread, machine or later run can take up. */
export interface Progress extends Pass {
  /** A decimal string. */
  readonly count: string;
  readonly nodes: number;
  readonly spentMs: number;
  readonly solutions: readonly Solution[];
  readonly open: readonly Branch[];
  readonly cutShort?: string;
  /** Set when a shared pass has proved two solutions, and this one seeks the two to show. */
  readonly isAmbiguous?: boolean;
  /** The finished pass that this one is cross-checking. */
  readonly checked?: Progress;
  /** The natural logarithm of the estimated total; null if no probe found a solution. */
  readonly logTotal?: number | null;
  /** Set on a share of a search, whose findings go back to the whole. */
  readonly isPart?: boolean;
  /** What a job has added up from the solutions listed so far. */
  readonly tally?: readonly number[];
}

export function beginPass({ engine, shared, limit, keep }: Pass): Progress {
  return {
    engine,
    shared,
    limit,
    keep,
    count: "0",
    nodes: 0,
    spentMs: 0,
    solutions: [],
    open: WHOLE_SEARCH,
  };
}

function isAtLimit({ count, limit }: Progress): boolean {
  return limit !== undefined && Number(count) >= limit;
}

export function hasEnded(progress: Progress): boolean {
  return progress.open.length === 0 || progress.cutShort !== undefined || isAtLimit(progress);
}

export function findingOf(progress: Progress): Finding {
  const { count, limit, solutions, nodes, cutShort } = progress;
  if (isAtLimit(progress)) return { count: BigInt(limit!), exact: false, solutions, nodes };
  return { count: BigInt(count), exact: cutShort === undefined, solutions, nodes, cutShort };
}

/** The estimated share of its solutions that a count has found. It never claims to be done. */
export function shareOf({ count, logTotal, limit = Infinity }: Progress): number | undefined {
  if (typeof logTotal !== "number" || count === "0") return undefined;
  return Math.min(0.99, Math.exp(Math.log(Number(count)) - Math.min(logTotal, Math.log(limit))));
}

/** Deals branches into up to `wanted` parts, halving the larger ones first. */
export function deal(open: readonly Branch[], wanted: number): (readonly Branch[])[] {
  const parts = [open];
  const indivisible: (readonly Branch[])[] = [];
  while (parts.length > 0 && parts.length + indivisible.length < wanted) {
    const part = parts.shift()!;
    const halves = halve(part);
    if (halves) parts.push(...halves);
    else indivisible.push(part);
  }
  return [...parts, ...indivisible];
}

/** A share of `whole` that starts from nothing found. */
export function partOf(whole: Progress, open: readonly Branch[]): Progress {
  const limit = whole.limit === undefined ? undefined : whole.limit - Number(whole.count);
  const { spentMs, logTotal } = whole;
  return { ...beginPass({ ...whole, limit }), open, spentMs, logTotal, isPart: true };
}

/** Adds what a part found to the whole. The part's open branches are the caller's to keep. */
export function absorb(whole: Progress, part: Progress): Progress {
  return {
    ...whole,
    count: String(BigInt(whole.count) + BigInt(part.count)),
    nodes: whole.nodes + part.nodes,
    // Parts run side by side, so their times overlap.
    spentMs: Math.max(whole.spentMs, part.spentMs),
    solutions: [...whole.solutions, ...part.solutions].slice(0, whole.keep),
    cutShort: whole.cutShort ?? part.cutShort,
    logTotal: whole.logTotal === undefined ? part.logTotal : whole.logTotal,
  };
}
