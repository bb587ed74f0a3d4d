// Searches for work that is built on them, such as rating and setting, and pays from one budget.
import type { Budget } from "../core/budget.js";
import type { WalkingEngine } from "../engines/engine.js";
import { ENGINES } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { inquire } from "./inquiry.js";
import { firstAttempt } from "./plan.js";
import { beginPass, type Finding, hasEnded, type Progress } from "./progress.js";
import { drain, runWalk } from "./walk.js";

type Outcome = Pick<Finding, "nodes" | "solutions" | "cutShort"> & {
  readonly count: bigint | string;
};

function trySearch(
  puzzle: Puzzle,
  limit: number,
  shown: 0 | 1 | 2,
  budget: Budget,
  mostNodes: number,
  seed?: number,
): Outcome | undefined {
  // One node past the budget shows that it has run out.
  const maxNodes = Math.min(mostNodes, budget.nodesLeft + 1);
  const { msLeft: timeoutMs, innerSlice: slice } = budget;
  const preference = seed === undefined ? undefined : { seed };
  const question = { preference, limit, shown, maxNodes, timeoutMs, isLone: true };
  const first = beginPass(firstAttempt(puzzle, question), { shared: false, limit, keep: shown });
  // Nearly all end in their first walk, and so soon that an inquiry's own cost would show.
  const engine = ENGINES[first.engine] as WalkingEngine;
  let pass = runWalk(engine, puzzle, first, question, slice, undefined).next().value as Progress;
  let finding: Outcome | undefined;
  if (hasEnded(pass)) finding = pass;
  while (!finding) {
    budget.spend(0);
    const inquiry = drain(inquire(puzzle, question, slice, pass));
    finding = inquiry.finding;
    pass = inquiry.progress!;
  }
  budget.spend(finding.nodes);
  return finding.cutShort === undefined ? finding : undefined;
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
