// Searches for work that is built on them, such as rating and setting, and pays from one budget.
import type { Budget } from "../core/budget.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
import { drain, inquire } from "./inquiry.js";
import type { EngineChoice } from "./options.js";
import type { Progress } from "./progress.js";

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
  engine?: EngineChoice,
): readonly Solution[] | undefined {
  // One node past the budget shows that it has run out.
  const maxNodes = Math.min(mostNodes, budget.nodesLeft + 1);
  const { msLeft: timeoutMs, turn } = budget;
  const question = { engine, limit, shown: limit, maxNodes, timeoutMs, isLone: true };
  for (let progress: Progress | undefined; ;) {
    const inquiry = drain(inquire(puzzle, question, turn, progress));
    const { finding } = inquiry;
    budget.spend(finding?.nodes ?? 0);
    if (finding) return finding.cutShort === undefined ? finding.solutions : undefined;
    progress = inquiry.progress;
  }
}

/** The same, with no limit but the budget. */
export function findSolutions(
  puzzle: Puzzle,
  limit: 1 | 2,
  budget: Budget,
  engine?: EngineChoice,
): readonly Solution[] {
  return trySolutions(puzzle, limit, budget, Infinity, engine)!;
}
