// The only code that chooses engines. A plan is a series of attempts: `auto` walks for a while, then
// lets a counting engine try, and walks on if that gives up. Every allowance is in nodes and none in
// time, so a plan is the same on any machine.
import { UsageError } from "../core/errors.js";
import { bitsetWins } from "../engine/bitset/index.js";
import { type EngineName, ENGINES, isWalker, type NameOfKind } from "../engine/index.js";
import type { Puzzle } from "../puzzles/index.js";
import { probedTotal } from "./estimate.js";
import type { EngineChoice } from "./options.js";
import type { Attempt, Progress } from "./progress.js";
import { isCountOnly, type Question } from "./question.js";

type Walker = NameOfKind<"walks">;

// Work is in the nodes of a counting engine, of which some 40 million take a second.
/** The first walk of a count. */
const FIRST_WORK = 2 ** 19;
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
/** A resumed walk first gets this many nodes to finish in. */
const RESUMED_NODES = 2 ** 22;
/** Probing for the likely total gets this share of the walk's work so far. */
const PROBING_SHARE = 1 / 32;
/** Up to this limit, walking there costs little more than setting up a count. */
const SMALL_LIMIT = 2 ** 16;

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

function fits(engine: EngineName, puzzle: Puzzle): boolean {
  return ENGINES[engine].obstacle(puzzle) === undefined;
}

/** What `--engine bits` stands for. */
function bitsEngine(puzzle: Puzzle): Walker | undefined {
  return (["str8ts", "lanes", "bitset"] as const).find((engine) => fits(engine, puzzle));
}

function walkerFor(puzzle: Puzzle, { listing, isLone, estimate }: Question): Walker {
  if (estimate) return "dlx";
  if (fits("str8ts", puzzle)) return "str8ts";
  // A listing or a lone search keeps to one lane, where Dancing Links is the faster.
  if (fits("lanes", puzzle)) return listing || isLone ? "dlx" : "lanes";
  return puzzle.kind === "cover" && bitsetWins(puzzle.problem) ? "bitset" : "dlx";
}

function counterFor(puzzle: Puzzle): NameOfKind<"counts"> {
  return fits("bands", puzzle) ? "bands" : "sweep";
}

function nodesFor(work: number, engine: Walker, puzzle: Puzzle): number {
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

/** Whether the user has named an engine that counts, and so can show no solution. */
export function onlyCounts(choice: EngineChoice = "auto"): boolean {
  return choice !== "auto" && choice !== "bits" && !isWalker(choice);
}

/** @throws UsageError if the named engine cannot answer the question, whatever the puzzle. */
export function checkQuestion(question: Question): void {
  const { engine, listing, limit } = question;
  if (!onlyCounts(engine) || isCountOnly(question)) return;
  if (listing?.recounts && limit === undefined) return;
  const upshot = listing?.recounts
    ? "--by-cell takes no --limit"
    : "it serves only count and check";
  throw new UsageError(`--engine ${engine} counts solutions without finding any, so ${upshot}`);
}

function namedEngine(puzzle: Puzzle, choice: Exclude<EngineChoice, "auto">): EngineName {
  const engine = choice === "bits" ? bitsEngine(puzzle) : choice;
  const obstacle = engine
    ? ENGINES[engine].obstacle(puzzle)
    : "needs a bit-parallel engine, but only Dancing Links fits this puzzle";
  if (obstacle !== undefined) throw new UsageError(`--engine ${choice} ${obstacle}; leave it out`);
  return engine!;
}

/** @throws UsageError if the user's engine does not fit the puzzle. */
export function firstAttempt(puzzle: Puzzle, question: Question): Attempt {
  const { engine: choice = "auto", estimate, isLone } = question;
  if (choice !== "auto") {
    const engine = namedEngine(puzzle, choice);
    const quick = isWalker(engine) ? QUICK_WALK_NODES : QUICK_WORK;
    return { engine, allowance: estimate ? quick : undefined };
  }
  const engine = walkerFor(puzzle, question);
  if (estimate) return { engine, allowance: QUICK_WALK_NODES };
  const { legNodes } = ENGINES[engine];
  if (isLone) return { engine, allowance: legNodes };
  if (!wantsTotal(question)) {
    // A leg that is cut short would change the order of the solutions.
    return { engine, allowance: Math.max(legNodes, nodesFor(BLIND_WORK, engine, puzzle)) };
  }
  const isBandsNext = engine === "lanes" && fits("bands", puzzle);
  return {
    engine,
    allowance: isBandsNext ? NODES_BEFORE_BANDS : nodesFor(FIRST_WORK, engine, puzzle),
  };
}

/** Whether a classic Sudoku's first attempt is with the lanes, so that it can join a batch. */
export function beginsInLanes({ engine = "auto", listing, estimate }: Question): boolean {
  return ["auto", "bits", "lanes"].includes(engine) && !listing && !estimate;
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

/** What follows a walk that has used its allowance: a count, or more of that walk. */
export function attemptAfter(puzzle: Puzzle, question: Question, walk: Progress): Attempt {
  const { estimate, probes, listing, maxNodes = Infinity } = question;
  const walker = walk.engine as Walker;
  // Where solutions are wanted, a count can only say that there are no more.
  const isUseless = !isCountOnly(question) && !listing?.recounts && Number(walk.count) > 1;
  if (isUseless || !isAuto(question) || probes !== undefined) return { engine: walker };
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

/** The walk's next allowance after a count has used up its own, if a larger count may follow. */
export function walkAfter(
  puzzle: Puzzle,
  question: Question,
  walk: Progress,
  count: Progress,
): number | undefined {
  const allowance = nodesFor((GROWTH * count.allowance!) / SHARE, walk.engine as Walker, puzzle);
  return count.allowance === question.maxNodes ? undefined : ifReachable(allowance);
}

/** A walk that was stored with no allowance, as all were in the first release, gets to hand over. */
export function resumedPass(pass: Progress): Progress {
  if (!isWalker(pass.engine) || pass.checked || pass.allowance !== undefined) return pass;
  return { ...pass, allowance: pass.nodes + RESUMED_NODES };
}

/** Whether further counts like this one would give a tally sooner than a listing would. */
export function isRecountQuicker({ listing, maxNodes }: Question, count: Progress): boolean {
  if (!listing?.recounts) return false;
  const work = listing.recounts() * (count.nodes + SET_UP_WORK);
  return work < Math.min(Number(count.count) * TALLY_WORK, maxNodes ?? Infinity);
}

/** The second count of a cross-check, which shares no work with the first. */
export function shuffledCount(first: Progress): Attempt {
  return { engine: first.engine, isShuffled: true };
}

/** What `--cross-check` holds a finished attempt against. */
export function checkerOf(puzzle: Puzzle, first: Progress): Attempt {
  if (first.engine === "dlx") return { engine: bitsEngine(puzzle) ?? "sweep" };
  if (isWalker(first.engine)) return { engine: "dlx" };
  const count = Math.min(Number(first.count), first.limit ?? Infinity);
  if (count > WALKABLE) return shuffledCount(first);
  return { engine: "dlx", allowance: CHECKING_NODES + CHECKING_NODES_EACH * count };
}
