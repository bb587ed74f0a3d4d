import { WHOLE_SEARCH } from "../core/branch.js";
import { type Budget, OutOfBudget } from "../core/budget.js";
import type { CellCounts } from "../core/result.js";
import type { GridPuzzle } from "../logic/family.js";
import { chooseEngine, ENGINES } from "../search/engines.js";
import type { EngineChoice } from "../search/options.js";
import type { Finding } from "../search/progress.js";
import { cellName, digitName } from "./givens.js";

const STRIDE_NODES = 2048;
/** Room for the digits 0 to 25. */
const SLOTS = 32;

function written(puzzle: GridPuzzle, tally: Float64Array): CellCounts {
  const byCell: CellCounts = {};
  for (const cell of puzzle.givens.keys()) {
    if (puzzle.kind === "str8ts" && puzzle.black[cell]) continue;
    const counts: CellCounts[string] = (byCell[cellName(puzzle, cell)] = {});
    for (let digit = 1; digit < SLOTS; digit++) {
      const count = tally[cell * SLOTS + digit];
      if (count > 0) counts[digitName(puzzle, digit)] = count;
    }
  }
  return byCell;
}

/** Counts solutions one by one, and how many of them put each digit in each cell. */
export function countByCell(
  puzzle: GridPuzzle,
  { limit = Infinity, engine = "auto" }: { limit?: number; engine?: EngineChoice },
  budget: Budget,
): { finding: Finding; byCell: CellCounts } {
  // Solutions come from one lane only, where Dancing Links is the faster.
  const choice = engine === "auto" && puzzle.kind === "sudoku" ? "dlx" : engine;
  const search = ENGINES[chooseEngine(puzzle, choice)].open(puzzle, false);
  const tally = new Float64Array(puzzle.givens.length * SLOTS);
  let [count, exact] = [0, false];
  let cutShort: string | undefined;
  search.load(WHOLE_SEARCH);
  try {
    while (!exact && count < limit) {
      const stride = search.advance(Math.min(STRIDE_NODES, budget.nodesLeft + 1), 1);
      budget.spend(stride.nodes);
      if (stride.found > 0) {
        const digits = search.solution();
        for (let cell = 0; cell < digits.length; cell++) tally[cell * SLOTS + digits[cell]]++;
        count++;
      }
      exact = stride.done && count < limit;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    cutShort = error.message;
  }
  search.close();
  const finding = { count: BigInt(count), exact, solutions: [], nodes: budget.spent, cutShort };
  return { finding, byCell: written(puzzle, tally) };
}
