// A random solution of a draft, however hard its solutions are to find.
import type { Budget } from "../../../core/budget.js";
import type { Random } from "../../../core/random.js";
import { firstSolution } from "../../../search/find.js";
import type { Solution } from "../../puzzle.js";
import type { Sudoku } from "../sudoku.js";

const NODES_PER_CELL = 40;
/** How much of the known solution is kept, in each search that follows one that ran out. */
const KEPT_SHARES = [0, 1 / 32, 1 / 8, 1 / 4, 1 / 2];

/** It may be the known one again. */
export function anotherSolution(
  draft: Sudoku,
  known: Solution,
  random: Random,
  budget: Budget,
): Solution {
  for (const share of KEPT_SHARES) {
    const givens = draft.givens.map((own, cell) => (random.fraction() < share ? known[cell] : own));
    // Some engines heed the one, and some the other.
    const wanted = Uint32Array.from(givens, () => 1 << random.below(draft.size));
    const manner = { preference: { wanted, seed: random.next() } };
    const mostNodes = NODES_PER_CELL * givens.length;
    const found = firstSolution(draft.withGivens(givens), manner, budget, mostNodes);
    if (found) return found;
  }
  return known;
}
