// A pass is one engine's work on one puzzle, as plain data that any thread or later run can take up.
import { type Branch, WHOLE_SEARCH } from "../core/branch.js";
import type { EngineName } from "../core/result.js";
import type { Remainder } from "../engines/engine.js";
import type { Solution } from "../families/puzzle.js";

/** A listing keeps its first solutions, so that an engine that takes over does not repeat them. */
export const FEW_SOLUTIONS = 16;

/** Each is remembered twice: by its pass, and in the engine as a clause that is never deleted. */
export const MAX_LEARNT_SOLUTIONS = 10_000;

/**
 *   done         there are no more solutions
 *   limit        it has as many as were wanted
 *   allowance    it has had the nodes that the plan gave it
 *   stuck        the engine can go no further
 *   budget       the user's budget ran out
 *   interrupted  by a signal
 */
export const STOPS = ["done", "limit", "allowance", "stuck", "budget", "interrupted"] as const;
export type Stop = (typeof STOPS)[number];

/** What the plan asks for. */
export interface Attempt {
  readonly engine: EngineName;
  /** The nodes after which the plan moves on. */
  readonly allowance?: number;
  /** The same in work, for a walk whose nodes have no fixed cost. */
  readonly maxWork?: number;
  /** Whether the engine is to take a shuffled copy of the puzzle, with nothing added to its encoding. */
  readonly isShuffled?: boolean;
  /** For each item, from the linear programme. They are empty if that has been tried, and is of no use. */
  readonly taxes?: readonly number[];
  /** With taxes: the walk seeks only solutions that cost less. */
  readonly ceiling?: number;
}

interface AnyPass extends Attempt {
  readonly limit?: number;
  /** How many solutions to keep. */
  readonly keep: number;
  /** Whether it may be spread over lanes and threads, so that its order is not fixed. */
  readonly isShared: boolean;
  /** A decimal string. */
  readonly count: string;
  readonly nodes: number;
  readonly solutions: readonly Solution[];
  /** Absent while it can go on. */
  readonly stop?: Stop;
  /** In words, for `stuck` and `budget`. */
  readonly reason?: string;
}

export interface Walk extends AnyPass {
  readonly kind: "walks";
  readonly open: readonly Branch[];
  /** What its nodes have taken, if its engine meters that. */
  readonly work?: number;
  /** For the cheapest solution, the first walk and one with taxes take turns. This is the one that waits. */
  readonly other?: Walk;
  /** Set if each solution in its branches stands for this many. */
  readonly times?: number;
  /** The natural logarithm of the estimated total; null if there is no fair estimate. */
  readonly logTotal?: number | null;
}

export interface Count extends AnyPass, Remainder {
  readonly kind: "counts";
}

export interface Learn extends AnyPass {
  readonly kind: "learns";
  /** Names the engine that is parked on the thread where this pass paused. */
  readonly ticket?: number;
}

export interface Try extends AnyPass {
  readonly kind: "tries";
}

export type Pass = Walk | Count | Learn | Try;

export function beginPass<Kind extends Pass["kind"]>(
  kind: Kind,
  { engine, allowance, maxWork, isShuffled, taxes, ceiling }: Attempt,
  { limit, keep, isShared }: Pick<Pass, "limit" | "keep" | "isShared">,
): Extract<Pass, { kind: Kind }> {
  // A spread that adds a field is many times slower, so those that every pass sets are here already.
  return {
    kind,
    engine,
    allowance,
    maxWork,
    isShuffled,
    taxes,
    ceiling,
    limit,
    keep,
    isShared,
    count: "0",
    nodes: 0,
    work: undefined,
    solutions: [],
    stop: undefined,
    reason: undefined,
    open: kind === "walks" || kind === "counts" ? WHOLE_SEARCH : undefined,
  } as Pass as Extract<Pass, { kind: Kind }>;
}

/** Whether a walk has had its allowance, once it has come this far. */
export function isSpent(
  { allowance = Infinity, maxWork = Infinity }: Attempt,
  nodes: number,
  work: number = 0,
): boolean {
  return nodes >= allowance || work >= maxWork;
}

/** Whether it has its answer. */
export function isSettled({ stop }: Pass): boolean {
  return stop === "done" || stop === "limit";
}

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

/** The most solutions that are known, if earlier passes had found `floor`. */
export function lowerBound({ count }: Pass, floor: string): bigint {
  return BigInt(count) > BigInt(floor) ? BigInt(count) : BigInt(floor);
}

/** For a pass that has stopped. */
export function findingOf(pass: Pass, floor: string = "0"): Finding {
  const { engine, limit, solutions, nodes, stop, reason } = pass;
  if (stop === "limit") return { engine, count: BigInt(limit!), exact: false, solutions, nodes };
  if (stop === "done") return { engine, count: BigInt(pass.count), exact: true, solutions, nodes };
  const cutShort = stop === "interrupted" ? stop : (reason ?? "it would take too long");
  return { engine, count: lowerBound(pass, floor), exact: false, solutions, nodes, cutShort };
}

/** Where a search stands: its pass, and what that pass is for. */
export type Search = {
  /** The solutions that earlier passes had found, as a decimal string. */
  readonly floor: string;
  /** Set when a shared pass has proved two solutions, and the search now seeks the two to show. */
  readonly isAmbiguous?: boolean;
} & (
  | { readonly stage: "quick"; readonly pass: Try }
  | { readonly stage: "main"; readonly pass: Pass }
  /** Another engine has a go, while the walk waits. */
  | { readonly stage: "relief"; readonly pass: Count | Learn; readonly walk: Walk }
  | { readonly stage: "check"; readonly pass: Pass; readonly checked: Pass }
  /** A share of a pass, whose findings go back to the whole. */
  | { readonly stage: "part"; readonly pass: Walk | Count }
);
