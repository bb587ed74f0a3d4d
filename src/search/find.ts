// Searches for work that is built on them, such as rating and setting, and pays from one budget.
import type { Budget } from "../core/budget.js";
import type { WalkingEngine } from "../engines/engine.js";
import { ENGINES } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { inquire } from "./inquiry.js";
import { type Finding, isSettled, type Search, type Walk } from "./pass.js";
import { mainSearch } from "./plan.js";
import { drain, runWalk } from "./walk.js";

type Found = Pick<Finding, "nodes" | "solutions" | "cutShort"> & {
  readonly count: bigint | string;
};

function trySearch(
  puzzle: Puzzle,
  limit: number,
  shown: 0 | 1 | 2,
  budget: Budget,
  mostNodes: number,
  seed?: number,
): Found | undefined {
  // One node past the budget shows that it has run out.
  const maxNodes = Math.min(mostNodes, budget.nodesLeft + 1);
  const preference = seed === undefined ? undefined : { seed };
  const question = { preference, limit, shown, maxNodes, isLone: true };
  const own = budget.forSearch(maxNodes);
  // Nearly all end in their first walk, and so soon that an inquiry's own cost would show.
  const first = mainSearch(puzzle, question);
  const engine = ENGINES[first.pass.engine] as WalkingEngine;
  // With no listing, nothing is yielded.
  const pass = runWalk(engine, puzzle, first.pass as Walk, own, question).next().value as Walk;
  let found: Found | undefined = isSettled(pass) ? pass : undefined;
  for (let search: Search = { stage: "main", pass, floor: "0" }; !found;) {
    budget.spend(0);
    ({ search, finding: found } = drain(inquire(puzzle, question, own, search)));
  }
  budget.spend(found.nodes);
  return found.cutShort === undefined ? found : undefined;
}

/** The number of solutions, up to `limit`. Undefined if that is not settled within `mostNodes`. */
export function tryCount(
  puzzle: Puzzle,
  limit: number,
  budget: Budget,
  mostNodes: number,
): number | undefined {
  const finding = trySearch(puzzle, limit, 0, budget, mostNodes);
  return finding && Number(finding.count);
}

/**
 * Up to `limit` solutions. Fewer than `limit` are all that there are. Undefined if that is not
 * settled within `mostNodes`.
 * @throws OutOfBudget, SliceOver
 */
export function trySolutions(
  puzzle: Puzzle,
  limit: 1 | 2,
  budget: Budget,
  mostNodes: number,
  seed?: number,
): readonly Solution[] | undefined {
  return trySearch(puzzle, limit, limit, budget, mostNodes, seed)?.solutions;
}

/** The same, with no limit but the budget. */
export function findSolutions(puzzle: Puzzle, limit: 1 | 2, budget: Budget): readonly Solution[] {
  return trySolutions(puzzle, limit, budget, Infinity)!;
}
