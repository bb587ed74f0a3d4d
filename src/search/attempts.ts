// Which engine suits a puzzle, and how much work it gets. No allowance is in time, so a plan is the same
// on any machine.
import { markOf, REFUSED } from "../core/branch.js";
import { misuse } from "../core/errors.js";
import { ENGINE_NAMES, type EngineName } from "../core/result.js";
import type { WalkingEngine } from "../engines/engine.js";
import { ENGINES, fits } from "../engines/index.js";
import { beatsDlx } from "../engines/masks/index.js";
import { isGrid, type Puzzle } from "../families/index.js";
import { coverWalker } from "./cover-walk.js";
import { probedTotal } from "./estimate.js";
import type { EngineChoice } from "./options.js";
import {
  type Attempt,
  FEW_SOLUTIONS,
  isSpent,
  MAX_LEARNT_SOLUTIONS,
  type Pass,
  type Walk,
} from "./pass.js";
import { canShare, isCountOnly, type Question } from "./question.js";

// Work is in the nodes of a counting engine, of which some 40 million take a second.
/** The first walk of a count. */
const FIRST_WORK = 2 ** 19;
/** Off the grid any first walk gets this much more for each entry, since its way down may be long. */
const FIRST_WORK_EACH = 2;
/** About a millisecond, which is enough for nearly all of the hardest puzzles. */
const SINGLE_NODES = 2 ** 12;
/** An unshared walk keeps to one lane, where a node costs as much as 128. This is over a leg, as a batch needs. */
export const ONE_LANE_NODES = 2 ** 14;
/** Bands never fails, and takes as long as this many nodes of the lanes on its quickest grids. */
const NODES_BEFORE_BANDS = 2 ** 11;
/**
 * A count may take this share of the walk's work. One that would need more mostly sees so early,
 * and gives up. The walk must then be GROWTH times as long before the next try.
 */
const SHARE = 1 / 4;
const GROWTH = 4;
/** A walk has this much before any other engine, unless it is likely to need more. */
const BLIND_WORK = 2 ** 21;
/** A walk that finds solutions, with no end in sight, seldom comes to one. So a count then gets this much more. */
const OPEN_ENDED_WORK = 2 ** 23;
/** Probing for the likely total gets this share of the walk's work so far. */
const PROBING_SHARE = 1 / 32;
/** Up to this limit, walking there costs little more than setting up a count. */
const SMALL_LIMIT = 2 ** 16;

/** Off the grid, learning gets as much work as the walk has had, or this share if walking is likely to win. */
const LEARNING_SHARE = 1 / 8;
/** It also gets this much for each entry of the problem, since a large one takes long to set up. */
const LEARNING_WORK_EACH = 256;

/** Nothing helps a search for the cheapest as much as taxes, so they get some seconds more. */
const TAXING_WORK = 2 ** 29;
/** A walk with taxes gets so many times the first walk's work: few if that is getting on. It gets this much at least. */
const [TAXED_SHARE, TAXED_SHARE_IF_GETTING_ON, LEAST_TAXED_WORK] = [8, 1 / 2, 2 ** 23];

/**
 * An estimate is exact if this much of a walk is enough, or of another engine. A count of a grid gets no more
 * than the walk, since a grid is quick to estimate.
 */
const QUICK_WALK_WORK = 2 ** 23;
const QUICK_WORK = 2 ** 26;

/** What it takes to tally one listed solution, and to set up one count. */
const TALLY_WORK = 64;
const SET_UP_WORK = 2 ** 13;

/** A walk that has used its allowance, and the most solutions that its puzzle is known to have. */
export interface Stalled {
  readonly puzzle: Puzzle;
  readonly question: Question;
  readonly walk: Walk;
  readonly known: bigint;
}

const walker = (name: EngineName): WalkingEngine => ENGINES[name] as WalkingEngine;
export const SPECIALISED = ENGINE_NAMES.filter((name) => walker(name).isSpecialised);

function walkerFor(puzzle: Puzzle, question: Question): EngineName {
  const { listing, isLone, preference } = question;
  if (!isGrid(puzzle)) return coverWalker(puzzle, question);
  if (preference?.seed !== undefined && !preference.wanted) return "dlx";
  const suits = (name: EngineName): boolean => {
    // A listing or a lone search keeps to one lane, where Dancing Links is the faster.
    if (name === "lanes") return !listing && !isLone && !question.estimate;
    // Only masks can be steered.
    return name !== "masks" || preference?.wanted !== undefined || beatsDlx(puzzle);
  };
  return SPECIALISED.find((name) => suits(name) && fits(name, puzzle)) ?? "dlx";
}

/** A walk that is to stop at this much work. */
function walking(engine: EngineName, puzzle: Puzzle, work: number): Attempt {
  const cost = walker(engine).nodeCost?.(puzzle);
  if (cost === undefined) return { engine, maxWork: ifReachable(Math.ceil(work)) };
  return { engine, allowance: ifReachable(Math.ceil(work / cost)) };
}

/** The same for an engine that learns, whose nodes count on from the walk's. */
function relieving(engine: "learn" | "linear", { puzzle, walk }: Stalled, work: number): Attempt {
  return { engine, allowance: walk.nodes + Math.ceil(work / ENGINES[engine].nodeCost(puzzle)) };
}

function workOf({ engine, nodes, work }: Walk, puzzle: Puzzle): number {
  // A walk that an earlier release stored has no work.
  return work || nodes * (walker(engine).nodeCost?.(puzzle) ?? 1);
}

function ifReachable(allowance: number): number | undefined {
  return Number.isSafeInteger(allowance) ? allowance : undefined;
}

export function isAuto({ engine = "auto" }: Question): boolean {
  return engine === "auto";
}

export function wantsTotal({ shown, listing, limit = Infinity }: Question): boolean {
  return shown === 0 && (!listing || listing.recounts !== undefined) && limit > SMALL_LIMIT;
}

function nodesBeforeLearning(puzzle: Puzzle, engine: EngineName): number | undefined {
  return isGrid(puzzle) ? walker(engine).nodesBeforeLearning : undefined;
}

export function favoursLearning({ puzzle, walk }: Stalled): boolean {
  return nodesBeforeLearning(puzzle, walk.engine) !== undefined;
}

/** Whether the user has named an engine that counts, and so can show no solution. */
export function onlyCounts(choice: EngineChoice = "auto"): boolean {
  return choice !== "auto" && ENGINES[choice].kind === "counts";
}

/** @throws UsageError if the named engine cannot answer the question, whatever the puzzle. */
export function checkAnswerable(question: Question): void {
  const { engine = "auto", listing, limit, preference } = question;
  if (engine === "auto") return;
  const refuse = (why: (option: (name: string) => string) => string): never => {
    throw misuse((option) => `${option("engine", engine)} ${why(option)}`);
  };
  const isTry = ENGINES[engine].kind === "tries";
  if (preference?.seed !== undefined && (isTry || SPECIALISED.includes(engine)))
    refuse((option) => `has one fixed order, so it takes no ${option("seed")}`);
  if (isTry && listing)
    refuse(() => "keeps only two solutions, which is too few for a list, a tally or candidates");
  if (engine === "linear" && listing)
    refuse(() => "finds one solution at most, which is too few for a list, a tally or candidates");
  if (!onlyCounts(engine) || isCountOnly(question)) return;
  const blind = "counts solutions without finding any, so";
  if (!listing?.recounts) refuse(() => `${blind} it serves only count and check`);
  if (limit !== undefined)
    refuse((option) => `${blind} ${option("byCell")} takes no ${option("limit")}`);
}

/** Whether a classic Sudoku's first walk is with the lanes, so that it can join a batch. */
export function beginsInLanes({
  engine = "auto",
  listing,
  estimate,
  preference,
}: Question): boolean {
  return (engine === "auto" || engine === "lanes") && !listing && !estimate && !preference;
}

/** The allowance of that walk if bands is sure to answer next, unless there are pencil marks. */
export function nodesBeforeBands(question: Question): number | undefined {
  return isAuto(question) && wantsTotal(question) ? NODES_BEFORE_BANDS : undefined;
}

/** A step of the lanes costs the same for one puzzle as for 128, so a lone one first has this. */
export function quickAttempt(question: Question): Attempt | undefined {
  return isAuto(question) && beginsInLanes(question)
    ? { engine: "single", allowance: SINGLE_NODES }
    : undefined;
}

/** About as long as an estimate takes at the least. An engine that tries has its own limit. */
export function quickWalk(engine: EngineName, puzzle: Puzzle): Attempt {
  if (engine === "lanes") return { engine, allowance: ONE_LANE_NODES };
  const { kind } = ENGINES[engine];
  return kind === "walks" || kind === "learns"
    ? walking(engine, puzzle, QUICK_WALK_WORK)
    : { engine, allowance: QUICK_WORK };
}

/** @throws UsageError if the user's engine does not fit the puzzle. */
export function firstAttempt(puzzle: Puzzle, question: Question): Attempt {
  const { engine: choice = "auto", estimate } = question;
  if (choice !== "auto") {
    const obstacle = ENGINES[choice].obstacle(puzzle);
    if (obstacle !== undefined)
      throw misuse((option) => `${option("engine", choice)} ${obstacle}; leave it out`);
    return estimate ? quickWalk(choice, puzzle) : { engine: choice };
  }
  const engine = walkerFor(puzzle, question);
  const least = nodesBeforeLearning(puzzle, engine);
  const depth = isGrid(puzzle) ? 0 : FIRST_WORK_EACH * puzzle.encode().problem.entries.length;
  if (engine === "lanes" && !canShare(question) && !wantsTotal(question))
    return { engine, allowance: ONE_LANE_NODES };
  if (!wantsTotal(question) && !estimate)
    return least ? { engine, allowance: least } : walking(engine, puzzle, BLIND_WORK + depth);
  if (engine === "lanes" && fits("bands", puzzle)) return { engine, allowance: NODES_BEFORE_BANDS };
  const attempt = walking(engine, puzzle, FIRST_WORK + depth);
  return least && least > (attempt.allowance ?? Infinity) ? { engine, allowance: least } : attempt;
}

/** After one lane: all of them, or else Dancing Links. Few Sudoku come this far, and walks suit those. */
export function afterOneLane(puzzle: Puzzle, mayShare: boolean): Attempt {
  return walking(mayShare ? "lanes" : "dlx", puzzle, GROWTH * QUICK_WALK_WORK);
}

/** Learning helps only where solutions are hard to find, or where taxes are blind to colours. */
export function learning(stalled: Stalled): Attempt | undefined {
  const { puzzle, question, walk, known } = stalled;
  const { listing, estimate, preference } = question;
  const isHard = preference?.cheapest
    ? known === 0n || puzzle.encode().problem.colors !== undefined
    : Number(walk.count) < FEW_SOLUTIONS * (walk.times ?? 1) && known < MAX_LEARNT_SOLUTIONS;
  const mayRepeat = listing && walk.solutions.length < Number(walk.count);
  if (!isHard || mayRepeat || !fits("learn", puzzle)) return undefined;
  if (favoursLearning(stalled) && !estimate) return { engine: "learn" };
  const share = walk.engine === "lanes" || wantsTotal(question) ? LEARNING_SHARE : 1;
  const setUp = LEARNING_WORK_EACH * puzzle.encode().problem.entries.length;
  const work = estimate ? QUICK_WORK : setUp + share * workOf(walk, puzzle);
  return relieving("learn", stalled, work);
}

/** The linear programme gives the best taxes, and may show that there is no solution. It ends only once. */
export function relaxing(stalled: Stalled): Attempt | undefined {
  const { puzzle, question, walk, known } = stalled;
  const { cheapest } = question.preference ?? {};
  const mayHelp = cheapest || (known === 0n && !question.estimate && !isGrid(puzzle));
  if (!mayHelp || walk.taxes || !fits("linear", puzzle)) return undefined;
  return relieving("linear", stalled, SHARE * workOf(walk, puzzle) + (cheapest ? TAXING_WORK : 0));
}

/** Whether it has finished a subtree near its root. */
function isGettingOn({ open }: Walk): boolean {
  return open[0].slice(0, 2).some((choice) => markOf(choice) === REFUSED);
}

/** For the cheapest solution. A walk that is getting on may end before HiGHS could load. */
export function taxing(stalled: Stalled): Attempt | undefined {
  const { puzzle, walk } = stalled;
  if (walk.taxes) return undefined;
  const more = walking(walk.engine, puzzle, GROWTH * BLIND_WORK);
  return isGettingOn(walk) && !isSpent(more, walk.nodes, walk.work) ? more : relaxing(stalled);
}

/**
 * The turn of a walk for the cheapest solution, after that of `last`. The one with taxes is mostly the quicker
 * to a proof, but only the first walk finds cheaper and cheaper solutions on the way.
 */
export function turnOf(puzzle: Puzzle, walk: Walk, last: Walk): Attempt {
  const share = isGettingOn(last) ? TAXED_SHARE_IF_GETTING_ON : TAXED_SHARE;
  const work = walk.taxes?.length
    ? Math.max(share * workOf(last, puzzle), LEAST_TAXED_WORK)
    : GROWTH * workOf(walk, puzzle);
  return walking(walk.engine, puzzle, work);
}

/**
 * Learning on a grid has no allowance of nodes. It gives way to its walk at this many solutions, since
 * a walk is the better where they abound, and the more so on a large grid.
 */
export function solutionAllowance(puzzle: Puzzle, walk: Walk, { allowance }: Attempt): number {
  if (allowance !== undefined || !isGrid(puzzle)) return Infinity;
  return Math.max(FEW_SOLUTIONS, walk.nodes / puzzle.givens.length);
}

/** The work of the whole walk, at its pace so far and to the likely total, if that can be told. */
function likelyWork({ puzzle, question, walk }: Stalled): number | undefined {
  const found = Number(walk.count);
  if (!wantsTotal(question) || found === 0) return undefined;
  const work = workOf(walk, puzzle);
  const total = Math.min(probedTotal(puzzle, work * PROBING_SHARE), question.limit ?? Infinity);
  return total > found ? (work * total) / found : undefined;
}

/** A counting engine, or more of the walk if that is still too short to be worth one. */
export function counting(stalled: Stalled): Attempt {
  const { puzzle, question, walk } = stalled;
  const { estimate, listing, maxNodes = Infinity } = question;
  const engine = fits("bands", puzzle) ? "bands" : "sweep";
  if (estimate) {
    const allowance = Math.min(isGrid(puzzle) ? QUICK_WALK_WORK : QUICK_WORK, maxNodes);
    const hasTried = isSpent(quickWalk(walk.engine, puzzle), walk.nodes, walk.work);
    return hasTried ? { engine: walk.engine } : { engine, allowance };
  }
  // Even a part of its sum is a good lower bound, but it is of no use to a tally.
  if (engine === "bands" && wantsTotal(question))
    return { engine, allowance: listing && question.maxNodes };
  const likely = likelyWork(stalled);
  const work = likely ?? workOf(walk, puzzle);
  const more = walking(walk.engine, puzzle, BLIND_WORK);
  if (work < BLIND_WORK && !isSpent(more, walk.nodes, walk.work)) return more;
  const isOpenEnded = likely === undefined && wantsTotal(question) && walk.count !== "0";
  const allowance = Math.ceil(isOpenEnded ? work + OPEN_ENDED_WORK : work * SHARE);
  return { engine, allowance: ifReachable(Math.min(allowance, maxNodes)) };
}

/** More of the walk, until the engine that has given up may try again. */
export function walkingAfter({ puzzle, question, walk }: Stalled, failed: Pass): Attempt {
  const { engine } = walk;
  const isCount = failed.kind === "counts";
  if (isCount && (failed.stop === "stuck" || failed.allowance === question.maxNodes))
    return { engine };
  const work = Math.max(GROWTH * workOf(walk, puzzle), isCount ? failed.allowance! : 0);
  return walking(engine, puzzle, work);
}

/** Whether further counts like this one would give a tally sooner than a listing would. */
export function isRecountQuicker({ listing, maxNodes }: Question, count: Pass): boolean {
  if (!listing?.recounts) return false;
  const work = listing.recounts() * (count.nodes + SET_UP_WORK);
  return work < Math.min(Number(count.count) * TALLY_WORK, maxNodes ?? Infinity);
}
