// With good taxes, the cheapest solution costs little more than their floor, and few options can be in one
// that is so cheap. So walks look under a low ceiling first, and it rises until one finds a solution.
import { costOf } from "../core/problem.js";
import { leastCost, levy } from "../engines/linear/taxes.js";
import type { Puzzle } from "../families/index.js";
import type { Pass } from "./pass.js";

const FIRST_GAP = 2;
const GAP_GROWTH = 1.6;

export function bestCost(puzzle: Puzzle, { solutions: [best] }: Pass): number {
  return best ? costOf(puzzle.encode().problem, best) : Infinity;
}

/** Whether a walk that has ended leaves room for a cheaper solution above its ceiling. */
export function mustRise(puzzle: Puzzle, walk: Pass): boolean {
  return walk.stop === "done" && (walk.ceiling ?? Infinity) < bestCost(puzzle, walk);
}

/** For the walk that follows a pass with taxes. Once no option is too dear, only a known solution sets one. */
export function nextCeiling(puzzle: Puzzle, last: Pass): number | undefined {
  const levied = levy(puzzle.encode(), last.taxes!);
  const least = leastCost(levied);
  const gap = Math.max(FIRST_GAP, Math.ceil(GAP_GROWTH * ((last.ceiling ?? least) - least)));
  const leavesOut = levied.nets.some((net) => Math.abs(net) > (gap * levied.scale) / GAP_GROWTH);
  const ceiling = Math.min(leavesOut ? least + gap : Infinity, bestCost(puzzle, last));
  return Number.isSafeInteger(ceiling) ? ceiling : undefined;
}
