import { WHOLE_SEARCH } from "../core/branch.js";
import type { Budget } from "../core/budget.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
import { chooseEngine, ENGINES } from "./engines.js";
import type { EngineChoice } from "./options.js";

const STRIDE_NODES = 2048;

/**
 * Up to `limit` solutions from one unshared search, for work that is built on searches. Fewer
 * than `limit` are all that there are.
 * @throws OutOfBudget, SliceOver
 */
export function findSolutions(
  puzzle: Puzzle,
  limit: number,
  budget: Budget,
  engine?: EngineChoice,
): Solution[] {
  const search = ENGINES[chooseEngine(puzzle, engine)].open(puzzle, false);
  const solutions: Solution[] = [];
  search.load(WHOLE_SEARCH);
  for (let done = false; !done && solutions.length < limit;) {
    const stride = search.advance(Math.min(STRIDE_NODES, budget.nodesLeft + 1), 1);
    budget.spend(stride.nodes);
    if (stride.found > 0) solutions.push(search.solution());
    done = stride.done;
  }
  search.close();
  return solutions;
}
