import { WHOLE_SEARCH } from "../core/branch.js";
import { type BudgetOptions, outOfNodes, outOfTime, SliceOver } from "../core/budget.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
import { checkBranches } from "./branches.js";
import { ENGINES } from "./engines.js";
import type { Progress } from "./progress.js";

/** How long work may have the thread. */
export interface Turn {
  /** Past this `performance.now()`, work that can pause does. */
  readonly deadline: number;
  /** Work that cannot pause throws SliceOver once it has run for this long. */
  readonly patienceMs: number;
}

/** How a pass lists its solutions. `padding` is the size of what is printed beside each. */
export interface Listing {
  readonly padding: number;
}

export const ENDLESS_TURN: Turn = { deadline: Infinity, patienceMs: Infinity };

/** A leg of a listing ends at this many solutions, or sooner if they are this large in all. */
const LEG_SOLUTIONS = 1024;
const LEG_SIZE = 2 ** 20;
const FIRST_STRIDE_NODES = 256;
const STRIDE_MS = 2;

function newLeg(): { nodes: number; listed: number; size: number; ms: number } {
  return { nodes: 0, listed: 0, size: 0, ms: 0 };
}

/**
 * Runs one pass until it ends or its turn is over, and returns where it stands. With `listing`,
 * it yields each solution on the way.
 *
 * A reloaded search may go on in another order, because the engine forgets what it has learnt. So
 * an unshared search runs in *legs* of a fixed number of nodes, is reloaded after every leg, and
 * pauses nowhere else. That makes its order the same whenever and wherever it pauses.
 */
export function* runPass(
  puzzle: Puzzle,
  from: Progress,
  budget: BudgetOptions,
  turn: Turn,
  listing: Listing | undefined,
): Generator<Solution, Progress> {
  const { shared, keep, limit = Infinity } = from;
  const { maxNodes = Infinity, timeoutMs = Infinity } = budget;
  const legNodes = shared ? Infinity : ENGINES[from.engine].legNodes;
  const solutions = [...from.solutions];
  const wanted = limit - Number(from.count);
  let { nodes, spentMs } = from;
  let found = 0;
  let leg = newLeg();
  let strideNodes = FIRST_STRIDE_NODES;

  if (from.open !== WHOLE_SEARCH) checkBranches(puzzle, from);
  const search = ENGINES[from.engine].open(puzzle, shared);
  const leave = (open: Progress["open"], cutShort?: string): Progress => {
    search.close();
    const count = String(BigInt(from.count) + BigInt(found));
    // A spread that adds a field is many times slower, and this runs for every puzzle.
    return Object.assign({}, from, { count, nodes, spentMs, solutions, open, cutShort });
  };

  search.load(from.open);
  for (;;) {
    const isKeeping = solutions.length < keep;
    const before = performance.now();
    const stride = search.advance(
      Math.min(strideNodes, legNodes - leg.nodes, maxNodes - nodes),
      listing || isKeeping ? 1 : wanted - found,
    );
    const now = performance.now();
    nodes += stride.nodes;
    found += stride.found;
    spentMs += now - before;
    leg.nodes += stride.nodes;
    leg.ms += now - before;
    if (stride.nodes >= strideNodes && now - before < STRIDE_MS) strideNodes *= 2;
    else if (now - before > 4 * STRIDE_MS) strideNodes = Math.ceil(strideNodes / 2);

    if (stride.found > 0 && isKeeping) solutions.push(search.solution());
    if (stride.found > 0 && listing) {
      const solution = search.solution();
      leg.listed++;
      leg.size += solution.length + listing.padding;
      yield solution;
    }

    if (stride.done || found >= wanted) return leave([]);
    if (nodes >= maxNodes) return leave([], outOfNodes(maxNodes));
    if (spentMs >= timeoutMs) return leave([], outOfTime(timeoutMs));
    if (shared) {
      if (now >= turn.deadline) return leave(search.remaining());
    } else if (leg.nodes >= legNodes || leg.listed >= LEG_SOLUTIONS || leg.size >= LEG_SIZE) {
      const open = search.remaining();
      if (now >= turn.deadline) return leave(open);
      search.load(open);
      leg = newLeg();
    } else if (leg.ms > turn.patienceMs) {
      search.close();
      throw new SliceOver();
    }
  }
}
