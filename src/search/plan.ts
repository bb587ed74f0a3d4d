// The only code that chooses engines. A plan is a series of attempts: `auto` walks for a while, then
// lets an engine that counts or learns try, and walks on if that gives up. Every allowance is in
// nodes and none in time, so a plan is the same on any machine.
import { misuse } from "../core/errors.js";
import { type EngineName, ENGINES, isWalker, type NameOfKind } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import { coverWalker } from "./cover-walk.js";
import { probedTotal } from "./estimate.js";
import type { EngineChoice } from "./options.js";
import {
  type Attempt,
  FEW_SOLUTIONS,
  lowerBound,
  MAX_LEARNT_SOLUTIONS,
  type Progress,
} from "./progress.js";
import { isCountOnly, type Question } from "./question.js";

type Walker = NameOfKind<"walks">;

// Work is in the nodes of a counting engine, of which some 40 million take a second.
/** The first walk of a count. */
const FIRST_WORK = 2 ** 19;
/** About a millisecond, which is enough for nearly all of the hardest puzzles. */
const SINGLE_NODES = 2 ** 12;
/** Bands never fails, and takes as long as this many nodes of the lanes on its quickest grids. */
const NODES_BEFORE_BANDS = 2 ** 11;
/**
 * A count may take this share of the walk's work. One that would need more mostly sees so early,
 * and gives up. The walk must then be GROWTH times as long before the next try.
 */
const SHARE = 1 / 4;
const GROWTH = 4;
/** A sweep is not worth setting up for a walk that is likely to end within this work. */
const SHORT_WORK = 2 ** 24;
/** Where the walk's end cannot be foreseen, it has this much before the first sweep. */
const BLIND_WORK = 2 ** 22;
/** Probing for the likely total gets this share of the walk's work so far. */
const PROBING_SHARE = 1 / 32;
/** Up to this limit, walking there costs little more than setting up a count. */
const SMALL_LIMIT = 2 ** 16;

/** The walk that a grid gets before learning: a few milliseconds, as it takes to set that up. */
const NODES_BEFORE_LEARNING = { str8ts: 2 ** 12, dlx: 2 ** 13 } as const;
/** Otherwise learning gets as much work as the walk has had, or this share if walking is likely to win. */
const LEARNING_SHARE = 1 / 8;
/** It also gets this much for each entry of the problem, since a large one takes long to set up. */
const LEARNING_WORK_EACH = 256;

/** An estimate is exact if this walk, or else a count with this much work, is enough. */
const QUICK_WALK_NODES = 2 ** 18;
const QUICK_WORK = 2 ** 26;

/** What it takes to tally one listed solution, and to set up one count. */
const TALLY_WORK = 64;
const SET_UP_WORK = 2 ** 13;

/** A cross-check walks through up to this many solutions, with so many nodes, and more for each. */
const WALKABLE = 10_000_000;
const CHECKING_NODES = 2 ** 25;
const CHECKING_NODES_EACH = 32;
/** A walk has already failed to find what was learnt, so it gets less. */
const CHECKING_NODES_AFTER_LEARNING = 2 ** 21;
/** Learning is far slower than branch and bound at showing that nothing is cheaper. */
const CHECKING_NODES_FOR_COST = 2 ** 19;

function fits(engine: EngineName, puzzle: Puzzle): boolean {
  return ENGINES[engine].obstacle(puzzle) === undefined;
}

function walkerFor(puzzle: Puzzle, question: Question): Walker {
  const { listing, isLone, estimate, preference } = question;
  if (puzzle.kind === "cover" && !estimate) return coverWalker(puzzle, question);
  if (estimate || preference) return "dlx";
  if (fits("str8ts", puzzle)) return "str8ts";
  // A listing or a lone search keeps to one lane, where Dancing Links is the faster.
  return fits("lanes", puzzle) && !listing && !isLone ? "lanes" : "dlx";
}

function counterFor(puzzle: Puzzle): NameOfKind<"counts"> {
  return fits("bands", puzzle) ? "bands" : "sweep";
}

function nodesFor(work: number, engine: NameOfKind<"walks" | "learns">, puzzle: Puzzle): number {
  return Math.ceil(work / ENGINES[engine].nodeCost(puzzle));
}

function workOf({ engine, nodes }: Progress, puzzle: Puzzle): number {
  return nodes * ENGINES[engine as Walker].nodeCost(puzzle);
}

function ifReachable(allowance: number): number | undefined {
  return Number.isSafeInteger(allowance) ? allowance : undefined;
}

function isAuto({ engine = "auto" }: Question): boolean {
  return engine === "auto";
}

function wantsTotal({ shown, listing, limit = Infinity }: Question): boolean {
  return shown === 0 && (!listing || listing.recounts !== undefined) && limit > SMALL_LIMIT;
}

/** Once one of these walks of a grid has stalled, learning is nearly always the quicker. */
function favoursLearning(puzzle: Puzzle, walker: EngineName): walker is "dlx" | "str8ts" {
  return puzzle.kind !== "cover" && (walker === "dlx" || walker === "str8ts");
}

/** Whether the user has named an engine that counts, and so can show no solution. */
export function onlyCounts(choice: EngineChoice = "auto"): boolean {
  return choice !== "auto" && ENGINES[choice].kind === "counts";
}

/** @throws UsageError if the named engine cannot answer the question, whatever the puzzle. */
export function checkAnswerable(question: Question): void {
  const { engine, listing, limit, preference } = question;
  if (preference?.seed !== undefined && (engine === "lanes" || engine === "str8ts")) {
    throw misuse(
      (option) =>
        `${option("engine", engine)} has one fixed order, so it takes no ${option("seed")}`,
    );
  }
  if (!onlyCounts(engine) || isCountOnly(question)) return;
  if (listing?.recounts && limit === undefined) return;
  throw misuse((option) => {
    const upshot = listing?.recounts
      ? `${option("byCell")} takes no ${option("limit")}`
      : "it serves only count and check";
    return `${option("engine", engine)} counts solutions without finding any, so ${upshot}`;
  });
}

/** @throws UsageError if the user's engine does not fit the puzzle. */
export function firstAttempt(puzzle: Puzzle, question: Question): Attempt {
  const { engine: choice = "auto", estimate } = question;
  if (choice !== "auto") {
    const obstacle = ENGINES[choice].obstacle(puzzle);
    if (obstacle !== undefined)
      throw misuse((option) => `${option("engine", choice)} ${obstacle}; leave it out`);
    const quick = ENGINES[choice].kind === "counts" ? QUICK_WORK : QUICK_WALK_NODES;
    return { engine: choice, allowance: estimate ? quick : undefined };
  }
  const engine = walkerFor(puzzle, question);
  if (estimate) return { engine, allowance: QUICK_WALK_NODES };
  if (!wantsTotal(question)) {
    if (favoursLearning(puzzle, engine))
      return { engine, allowance: NODES_BEFORE_LEARNING[engine] };
    // For the lanes this is over a leg, as a batch needs.
    return { engine, allowance: nodesFor(BLIND_WORK, engine, puzzle) };
  }
  const isBandsNext = engine === "lanes" && fits("bands", puzzle);
  return {
    engine,
    allowance: isBandsNext ? NODES_BEFORE_BANDS : nodesFor(FIRST_WORK, engine, puzzle),
  };
}

/** The nodes for a single search, which a classic Sudoku in no batch gets before its first attempt. */
export function singleAllowance(question: Question): number {
  return isAuto(question) && beginsInLanes(question) ? SINGLE_NODES : 0;
}

/** Whether a classic Sudoku's first attempt is with the lanes, so that it can join a batch. */
export function beginsInLanes({
  engine = "auto",
  listing,
  estimate,
  preference,
}: Question): boolean {
  return ["auto", "lanes"].includes(engine) && !listing && !estimate && !preference;
}

/** The allowance of that attempt if bands is sure to answer next, unless there are pencil marks. */
export function nodesBeforeBands(question: Question): number | undefined {
  return isAuto(question) && wantsTotal(question) ? NODES_BEFORE_BANDS : undefined;
}

/** The work of the whole walk, at its pace so far and to the likely total, if that can be told. */
function likelyWork(puzzle: Puzzle, question: Question, walk: Progress): number | undefined {
  const found = Number(walk.count);
  if (!wantsTotal(question) || found === 0) return undefined;
  const work = workOf(walk, puzzle);
  const total = Math.min(probedTotal(puzzle, work * PROBING_SHARE), question.limit ?? Infinity);
  return total > found ? (work * total) / found : undefined;
}

/** Learning helps only where solutions are hard to find. */
export function learningAfter(
  puzzle: Puzzle,
  question: Question,
  walk: Progress,
): Attempt | undefined {
  const { listing, estimate, preference } = question;
  const isStalled = preference?.cheapest
    ? lowerBound(walk) === 0n
    : Number(walk.count) < FEW_SOLUTIONS && lowerBound(walk) < MAX_LEARNT_SOLUTIONS;
  const mayRepeat = listing && walk.solutions.length < Number(walk.count);
  if (!isStalled || mayRepeat || !fits("learn", puzzle)) return undefined;
  if (favoursLearning(puzzle, walk.engine) && !estimate) return { engine: "learn" };
  const share = walk.engine === "lanes" || wantsTotal(question) ? LEARNING_SHARE : 1;
  const setUp = LEARNING_WORK_EACH * puzzle.encode().problem.entries.length;
  const work = estimate ? QUICK_WORK : setUp + share * workOf(walk, puzzle);
  return { engine: "learn", allowance: walk.nodes + nodesFor(work, "learn", puzzle) };
}

/**
 * Learning on a grid has no allowance of nodes. It gives way to its walk at this many solutions, since
 * a walk is the better where they abound, and the more so on a large grid.
 */
export function solutionAllowance(puzzle: Puzzle, { walk, allowance }: Progress): number {
  if (!walk || allowance !== undefined || puzzle.kind === "cover") return Infinity;
  return Math.max(FEW_SOLUTIONS, walk.nodes / puzzle.givens.length);
}

/** What follows a walk that has used its allowance: another engine, or more of that walk. */
export function attemptAfter(puzzle: Puzzle, question: Question, walk: Progress): Attempt {
  const { estimate, probes, listing, preference, maxNodes = Infinity } = question;
  const walker = walk.engine as Walker;
  if (!isAuto(question) || probes !== undefined) return { engine: walker };
  // Where solutions are wanted, a count can only say that there are no more.
  const most = preference?.cheapest ? 0 : 1;
  const isUseless = !isCountOnly(question) && !listing?.recounts && lowerBound(walk) > most;
  if (isUseless || favoursLearning(puzzle, walker)) {
    const learning = learningAfter(puzzle, question, walk);
    if (learning || isUseless) return learning ?? { engine: walker };
  }
  const engine = counterFor(puzzle);
  if (estimate) return { engine, allowance: Math.min(QUICK_WORK, maxNodes) };
  if (engine === "bands" && wantsTotal(question)) {
    // Even a part of its sum is a good lower bound, but it is of no use to a tally.
    return { engine, allowance: listing && question.maxNodes };
  }
  const likely = likelyWork(puzzle, question, walk);
  const work = likely ?? workOf(walk, puzzle);
  const least = likely === undefined ? BLIND_WORK : SHORT_WORK;
  const leastNodes = nodesFor(least, walker, puzzle);
  if (work < least && walk.nodes < leastNodes) return { engine: walker, allowance: leastNodes };
  return { engine, allowance: ifReachable(Math.min(Math.ceil(work * SHARE), maxNodes)) };
}

/** What follows an engine that has given up: another, or the walk until they may try again. */
export function attemptAfterFailure(
  puzzle: Puzzle,
  question: Question,
  walk: Progress,
  failed: Progress,
): Attempt {
  const engine = walk.engine as Walker;
  if (failed.engine === "learn") {
    if (failed.isStuck && favoursLearning(puzzle, engine))
      return attemptAfter(puzzle, question, walk);
    return { engine, allowance: ifReachable(GROWTH * walk.nodes) };
  }
  const learning = learningAfter(puzzle, question, walk);
  if (learning) return learning;
  if (failed.isStuck || failed.allowance === question.maxNodes) return { engine };
  return {
    engine,
    allowance: ifReachable(nodesFor((GROWTH * failed.allowance!) / SHARE, engine, puzzle)),
  };
}

/** Whether further counts like this one would give a tally sooner than a listing would. */
export function isRecountQuicker({ listing, maxNodes }: Question, count: Progress): boolean {
  if (!listing?.recounts) return false;
  const work = listing.recounts() * (count.nodes + SET_UP_WORK);
  return work < Math.min(Number(count.count) * TALLY_WORK, maxNodes ?? Infinity);
}

/** The second pass of a cross-check where no other engine can finish. It shares no work with the first. */
export function shuffledRerun(first: Progress): Attempt {
  return { engine: first.engine, isShuffled: true };
}

/** What `--cross-check` holds a finished attempt against. */
export function checkerOf(puzzle: Puzzle, question: Question, first: Progress): Attempt {
  if (first.engine === "dlx") {
    const other = (["str8ts", "lanes", "bitset"] as const).find((engine) => fits(engine, puzzle));
    if (!question.preference?.cheapest) return { engine: other ?? "sweep" };
    if (!fits("learn", puzzle)) return shuffledRerun(first);
    return { engine: "learn", allowance: CHECKING_NODES_FOR_COST };
  }
  if (first.engine === "learn") return { engine: "dlx", allowance: CHECKING_NODES_AFTER_LEARNING };
  if (isWalker(first.engine)) return { engine: "dlx" };
  const count = Math.min(Number(first.count), first.limit ?? Infinity);
  if (count > WALKABLE) return shuffledRerun(first);
  return { engine: "dlx", allowance: CHECKING_NODES + CHECKING_NODES_EACH * count };
}
