import { markOf, REFUSED, subjectOf, WHOLE_SEARCH } from "../core/branch.js";
import { type Budget, SliceOver } from "../core/budget.js";
import { costOf } from "../core/problem.js";
import type { EngineName } from "../core/result.js";
import { strayWork, type Subjects, type WalkingEngine } from "../engines/engine.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { isSpent, type Stop, type Walk } from "./pass.js";
import type { Question } from "./question.js";
import { restart } from "./restart.js";

/** A solution of a listing, with the engine that found it and the nodes spent by then. */
export interface Listed {
  readonly solution: Solution;
  readonly engine: EngineName;
  readonly nodes: number;
}

/** Runs a search to its end, and collects its listing. */
export function drain<End extends object>(
  search: Generator<Listed, End>,
): End & { listed: Listed[] } {
  const listed: Listed[] = [];
  for (;;) {
    const step = search.next();
    if (step.done) return Object.assign(step.value, { listed });
    listed.push(step.value);
  }
}

/** A leg of a listing ends at this many solutions, or sooner if they are this large in all. */
const LEG_SOLUTIONS = 1024;
const LEG_SIZE = 2 ** 20;
/** Any leg also ends at this much work, besides what it takes to load the problem. */
const LEG_WORK = 2 ** 20;
const SLOW_LOAD_WORK = 2 ** 16;
const FIRST_ADVANCE_NODES = 256;
const ADVANCE_MS = 2;

function newLeg(): Record<"nodes" | "work" | "listed" | "size" | "ms", number> {
  return { nodes: 0, work: 0, listed: 0, size: 0, ms: 0 };
}

/** Work is looked at only after round numbers of nodes, so that it ends a walk at the same node at any pace. */
function nodesToLook(nodes: number): number {
  let stride = 256;
  while (8 * stride <= nodes) stride *= 2;
  return stride - (nodes % stride);
}

/** Engines trust their choices, and a wild one would spoil an instance for the searches after it. */
function checkBranches(subjects: Subjects, { engine, open }: Walk): void {
  const isChoice = (choice: number): boolean =>
    choice >= 0 && markOf(choice) <= REFUSED && subjects.has(subjectOf(choice));
  if (!open.every((b) => b.length <= subjects.maxDepth && b.every(isChoice))) {
    throw strayWork(engine);
  }
}

/**
 * Runs a walking engine's pass until it stops or its slice is over, and returns
 * where it stands. With `listing`, it yields each solution on the way.
 *
 * A reloaded search may go on in another order, because the engine forgets what it has learnt. So
 * an unshared search runs in *legs* of fixed length, is reloaded after every leg, and
 * pauses nowhere else. That makes its order the same whenever and wherever it pauses.
 */
export function* runWalk(
  engine: WalkingEngine,
  puzzle: Puzzle,
  from: Walk,
  budget: Budget,
  { preference, listing }: Pick<Question, "preference" | "listing">,
): Generator<Listed, Walk> {
  const { isShared, keep, limit = Infinity, allowance = Infinity, times = 1 } = from;
  const { maxNodes, slice } = budget;
  const legNodes = isShared ? allowance - from.nodes : Math.min(engine.legNodes, allowance);
  const solutions = [...from.solutions];
  const wanted = Math.ceil((limit - Number(from.count)) / times);
  const isMetered = engine.nodeCost === undefined;
  // Most walks end before they need this, and a grid would be encoded once more to learn it.
  let entries = isMetered ? undefined : 0;
  const loadWork = (): number => (entries ??= puzzle.encode().problem.entries.length);
  const restarts = limit === 1 && keep > 0 && !isShared && !listing && !("givens" in puzzle);
  let { nodes, work = 0 } = from;
  let found = 0;
  let leg = newLeg();
  let advanceNodes = FIRST_ADVANCE_NODES;

  if (from.open !== WHOLE_SEARCH) checkBranches(engine.subjects(puzzle, preference), from);
  const search = engine.open(puzzle, isShared, preference);
  const leave = (open: Walk["open"], stop?: Stop, reason?: string): Walk => {
    search.close();
    const isAll = from.count === "0" && times === 1;
    const count = String(isAll ? found : BigInt(from.count) + BigInt(found) * BigInt(times));
    return { ...from, count, nodes, work, solutions, open, stop, reason };
  };
  const pause = (open: Walk["open"]): Walk =>
    leave(open, open.length === 0 ? "done" : isSpent(from, nodes, work) ? "allowance" : undefined);

  let ceiling = Infinity;
  const keepIfCheaper = (solution: Solution): void => {
    const cost = costOf(puzzle.encode().problem, solution);
    if (cost >= ceiling) return;
    [solutions[0], ceiling] = [solution, cost];
    search.seekCheaper?.(Math.min(cost, from.ceiling ?? cost));
  };

  const cheapest = preference?.cheapest;
  if (from.ceiling !== undefined) search.seekCheaper?.(from.ceiling);
  if (cheapest) from.solutions.forEach(keepIfCheaper);
  search.load(from.open);
  for (;;) {
    const isKeeping = cheapest || solutions.length < keep;
    const toLook = isMetered ? nodesToLook(leg.nodes) : Infinity;
    const before = performance.now();
    const advance = search.advance(
      Math.min(advanceNodes, toLook, legNodes - leg.nodes, maxNodes - nodes),
      listing || isKeeping ? 1 : wanted - found,
    );
    const now = performance.now();
    nodes += advance.nodes;
    found += advance.found;
    work += advance.work ?? 0;
    leg.nodes += advance.nodes;
    leg.work += advance.work ?? 0;
    leg.ms += now - before;
    if (advance.nodes >= advanceNodes && now - before < ADVANCE_MS) advanceNodes *= 2;
    else if (now - before > 4 * ADVANCE_MS) advanceNodes = Math.ceil(advanceNodes / 2);

    if (advance.found > 0 && cheapest) keepIfCheaper(search.solution());
    else if (advance.found > 0 && isKeeping) solutions.push(search.solution());
    if (advance.found > 0 && listing) {
      const solution = search.solution();
      leg.listed++;
      leg.size += solution.length + listing.padding;
      yield { solution, engine: from.engine, nodes };
    }

    if (found >= wanted) return leave([], "limit");
    if (advance.done) return leave([], "done");
    const reason = budget.overAt(nodes);
    if (reason) return leave([], "budget", reason);
    const isLate = now >= slice.deadline;
    const isLong = leg.work >= LEG_WORK && leg.work >= LEG_WORK + loadWork();
    const isWorn = advance.nodes === toLook && (isLong || isSpent(from, 0, work));
    const isFull = leg.nodes >= legNodes || leg.listed >= LEG_SOLUTIONS || leg.size >= LEG_SIZE;
    if (isShared) {
      // A load that outlasts the slice must still be followed by some progress.
      const isDue = isLate && (loadWork() < SLOW_LOAD_WORK || leg.work >= loadWork());
      if (isSpent(from, nodes, work) || isDue) return pause(search.remaining());
    } else if (isWorn || isFull) {
      // Until then it may only be on its way down.
      if (restarts && nodes > 4 * puzzle.encode().problem.primaryCount) {
        const sofar = { nodes, work, legWork: leg.work, seed: preference?.seed };
        const again = restart(engine, puzzle, budget, sofar);
        nodes += again.nodes;
        work += again.work;
        if (again.solution) [solutions[0], found] = [again.solution, 1];
        if (again.solution || again.done) return leave([], found > 0 ? "limit" : "done");
      }
      const open = search.remaining();
      if (isSpent(from, nodes, work) || isLate) return pause(open);
      search.load(open);
      leg = newLeg();
    } else if (leg.ms > slice.patienceMs) {
      search.close();
      throw new SliceOver();
    }
  }
}
