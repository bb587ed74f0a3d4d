// Searches for work that is built on them, such as rating and setting, and pays from one budget.
import type { Budget } from "../core/budget.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { inquire, type Inquiry } from "./inquiry.js";
import type { Finding } from "./pass.js";

function trySearch(
  puzzle: Puzzle,
  limit: number,
  shown: 0 | 1 | 2,
  budget: Budget,
  mostNodes: number,
  seed?: number,
): Finding | undefined {
  // One node past the budget shows that it has run out.
  const maxNodes = Math.min(mostNodes, budget.nodesLeft + 1);
  const preference = seed === undefined ? undefined : { seed };
  const question = { preference, limit, shown, maxNodes, isLone: true };
  const own = budget.forSearch(maxNodes);
  for (let last: Inquiry | undefined; ; budget.spend(0)) {
    // There is no listing, so it yields nothing.
    last = inquire(puzzle, question, own, last?.search).next().value as Inquiry;
    if (!last.finding) continue;
    budget.spend(last.finding.nodes);
    return last.finding.cutShort === undefined ? last.finding : undefined;
  }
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
