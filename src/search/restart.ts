// A walk can spend for ever below one unlucky choice. So while it seeks a first solution, each of its legs
// is followed by a short walk from the start, in another order.
import { WHOLE_SEARCH } from "../core/branch.js";
import type { Budget } from "../core/budget.js";
import type { WalkingEngine } from "../engines/engine.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";

/** Of the leg's work. Every fourth restart is twice as long, every sixteenth four times, and so on. */
const SHARE = 1 / 4;
const MOST_TIMES = 64;
const ADVANCE_NODES = 256;

interface Walked {
  readonly nodes: number;
  readonly work: number;
  /** That of the last leg. */
  readonly legWork: number;
  readonly seed?: number;
}

interface Restarted {
  nodes: number;
  work: number;
  /** Whether it has searched the whole tree. */
  done: boolean;
  solution?: Solution;
}

export function restart(
  engine: WalkingEngine,
  puzzle: Puzzle,
  budget: Budget,
  { nodes, work, legWork, seed = 0 }: Walked,
): Restarted {
  const legs = Math.floor(work / legWork);
  const allowed = SHARE * legWork * Math.min(Math.sqrt(legs & -legs), MOST_TIMES);
  const search = engine.open(puzzle, false, { seed: (seed + nodes) % 2 ** 32, isWeighted: true });
  const spent: Restarted = { nodes: 0, work: 0, done: false };
  search.load(WHOLE_SEARCH);
  while (!spent.done && !spent.solution && spent.work < allowed) {
    if (budget.overAt(nodes + spent.nodes)) break;
    const advance = search.advance(
      Math.min(ADVANCE_NODES, budget.maxNodes - nodes - spent.nodes),
      1,
    );
    spent.nodes += advance.nodes;
    spent.work += advance.work!;
    spent.done = advance.done;
    if (advance.found > 0) spent.solution = search.solution();
  }
  search.close();
  return spent;
}
