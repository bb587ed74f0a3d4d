// With good taxes, the cheapest solution costs little more than their floor, and few options can be in one
// that is so cheap. So walks look under a low ceiling first, and it rises until one finds a solution.
import { WHOLE_SEARCH } from "../core/branch.js";
import { costOf } from "../core/problem.js";
import { leastCost, levy } from "../engines/linear/taxes.js";
import type { Puzzle } from "../families/index.js";
import type { Pass, Walk } from "./pass.js";

const FIRST_GAP = 2;
const GAP_GROWTH = 1.6;

export function bestCost(puzzle: Puzzle, { solutions: [best] }: Pass): number {
  return best ? costOf(puzzle.encode().problem, best) : Infinity;
}

/** Whether a walk that has ended leaves room for a cheaper solution above its ceiling. */
export function mustRise(puzzle: Puzzle, walk: Walk): boolean {
  return walk.stop === "done" && (walk.ceiling ?? Infinity) < bestCost(puzzle, walk);
}

/** A walk with taxes, begun anew. Once no option is too dear, only a known solution sets a ceiling. */
export function underNextCeiling(puzzle: Puzzle, last: Walk): Walk {
  const levied = levy(puzzle.encode(), last.taxes!);
  const least = leastCost(levied);
  const gap = Math.max(FIRST_GAP, Math.ceil(GAP_GROWTH * ((last.ceiling ?? least) - least)));
  const leavesOut = levied.nets.some((net) => Math.abs(net) > (gap * levied.scale) / GAP_GROWTH);
  const lowest = Math.min(leavesOut ? least + gap : Infinity, bestCost(puzzle, last));
  const ceiling = Number.isSafeInteger(lowest) ? lowest : undefined;
  return { ...last, ceiling, open: WHOLE_SEARCH, stop: undefined };
}
