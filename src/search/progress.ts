import { WHOLE_SEARCH } from "../core/branch.js";
import { range } from "../core/range.js";
import type { Remainder } from "../engines/engine.js";
import type { EngineName } from "../engines/index.js";
import type { Solution } from "../families/puzzle.js";

/** Why an attempt that has used its allowance is cut short, if no other goes on with it. */
export const TOO_LONG = "it would take too long";

export const INTERRUPTED = "interrupted";

/** A listing keeps its first solutions, so that an engine that takes over does not repeat them. */
export const FEW_SOLUTIONS = 16;

/** Each is remembered twice: by its pass, and in the engine as a clause that is never deleted. */
export const MAX_LEARNT_SOLUTIONS = 10_000;

/** What a search has found. */
export interface Finding {
  /** The one that answered. */
  readonly engine?: EngineName;
  readonly count: bigint;
  /** Whether the search was exhausted below its limit. */
  readonly exact: boolean;
  readonly solutions: readonly Solution[];
  readonly nodes: number;
  /** Why it ended before it had its answer. */
  readonly cutShort?: string;
}

/** One entry of a plan. */
export interface Attempt {
  readonly engine: EngineName;
  /** The nodes after which the plan moves on. */
  readonly allowance?: number;
  /** Whether the engine is to take a shuffled copy of the puzzle, with nothing added to its encoding. */
  readonly isShuffled?: boolean;
}

/** What one pass over a puzzle is after. */
interface Goal {
  /** A shared search may be spread over lanes and threads, so its order is not fixed. */
  readonly shared: boolean;
  readonly limit?: number;
  /** How many solutions to keep. */
  readonly keep: number;
}

/** Counts by cell that come from counting again with one more given. All are decimal strings. */
export interface Recount {
  readonly total: string;
  /** Those that are finished, and how many there will be. */
  readonly counts: readonly string[];
  readonly of: number;
}

/** A pass in progress, as plain data that any thread, machine or later run can take up. */
export interface Progress extends Attempt, Goal, Remainder {
  /** A decimal string. */
  readonly count: string;
  /** The solutions that an earlier attempt had found. They are no part of `count`. */
  readonly floor?: string;
  readonly nodes: number;
  readonly spentMs: number;
  readonly solutions: readonly Solution[];
  readonly cutShort?: string;
  /** Set when it was cut short by the engine's own limits. */
  readonly isStuck?: boolean;
  /** The walk that waits in case this pass gives up. */
  readonly walk?: Progress;
  /** Names the learning engine that is parked on the thread where this pass paused. */
  readonly ticket?: number;
  /** Set when a shared pass has proved two solutions, and this one seeks the two to show. */
  readonly isAmbiguous?: boolean;
  /** The finished pass that this one is cross-checking. */
  readonly checked?: Progress;
  /** The natural logarithm of the estimated total; null if no probe found a solution. */
  readonly logTotal?: number | null;
  /** Set on a share of a search, whose findings go back to the whole. */
  readonly isPart?: boolean;
  /**
   * Set when `open` is one range of `parts` whose outputs follow each other. Such a range can be cut
   * anywhere, and its pieces worked on at once.
   */
  readonly isInOrder?: boolean;
  /** What a job has added up from the solutions listed so far. */
  readonly tally?: readonly number[];
  /** Set when this pass is the next count of a recount. */
  readonly recount?: Recount;
}

export function beginPass({ engine, allowance, isShuffled }: Attempt, goal: Goal): Progress {
  const { shared, limit, keep } = goal;
  return {
    engine,
    allowance,
    isShuffled,
    shared,
    limit,
    keep,
    count: "0",
    nodes: 0,
    spentMs: 0,
    solutions: [],
    open: WHOLE_SEARCH,
    // A spread that adds a field is many times slower, and every pass ends in one that sets this.
    cutShort: undefined,
  };
}

/** A range in order, with all that follows it. Any other pass is whole already. */
export function withRest(progress: Progress): Progress {
  const { isInOrder, open, parts } = progress;
  return isInOrder ? { ...progress, open: [[open[0][0], parts!]] } : progress;
}

export function isAtLimit({ count, limit }: Progress): boolean {
  return limit !== undefined && Number(count) >= limit;
}

export function hasEnded(progress: Progress): boolean {
  return progress.open.length === 0 || progress.cutShort !== undefined || isAtLimit(progress);
}

/** Whether the pass has work left, and the plan lets it go on. */
export function isRunning(progress: Progress): boolean {
  return !hasEnded(progress) && progress.nodes < (progress.allowance ?? Infinity);
}

/** The most solutions that the puzzle is known to have. */
export function lowerBound({ count, floor = "0", recount }: Progress): bigint {
  if (recount) return BigInt(recount.total);
  return BigInt(count) > BigInt(floor) ? BigInt(count) : BigInt(floor);
}

export function findingOf(progress: Progress): Finding {
  const { engine, limit, solutions, nodes, cutShort } = progress;
  if (isAtLimit(progress)) return { engine, count: BigInt(limit!), exact: false, solutions, nodes };
  const exact = cutShort === undefined;
  const count = exact ? BigInt(progress.count) : lowerBound(progress);
  return { engine, count, exact, solutions, nodes, cutShort };
}

function ownShare({
  count,
  open,
  parts,
  logTotal,
  limit = Infinity,
}: Progress): number | undefined {
  if (parts) {
    const left = open.reduce((sum, [from = 0, to = parts]) => sum + to - from, 0);
    return Math.max(1 - left / parts, Number(count) / limit || 0);
  }
  if (typeof logTotal !== "number" || count === "0") return undefined;
  return Math.exp(Math.log(Number(count)) - Math.min(logTotal, Math.log(limit)));
}

/**
 * The share of a count that is done: of its parts for a counting engine, and of the estimated
 * solutions for a walk. It never claims to be done.
 */
export function shareOf(progress: Progress): number | undefined {
  const { recount } = progress;
  const own = ownShare(progress);
  const share = recount ? (recount.counts.length + (own ?? 0)) / recount.of : own;
  return share ? Math.min(0.99, share) : undefined;
}

const MAX_RANGES = 128;

/** Cuts a range in order into pieces of about a slice, judging by what the last task got done. */
export function cutRange(progress: Progress, taken: Progress | undefined): Progress[] {
  if (!progress.isInOrder) return [progress];
  const [[from, to]] = progress.open;
  const pace = Math.max(1, from - (taken?.open[0][0] ?? 0));
  const count = Math.min(MAX_RANGES, Math.ceil((to - from) / pace));
  const partMs = progress.spentMs / Math.max(1, from);
  return range(count).map((i) => {
    const first = from + i * pace;
    return {
      ...progress,
      open: [[first, i === count - 1 ? to : first + pace]],
      spentMs: first * partMs,
    };
  });
}

export function interrupted(progress: Progress): Progress {
  const hasWork = progress.open.length > 0 || progress.cutShort !== undefined;
  return hasWork ? { ...progress, cutShort: INTERRUPTED, states: undefined } : progress;
}
