import { WHOLE_SEARCH } from "../core/branch.js";
import type { Budget } from "../core/budget.js";
import type { Search } from "../engine/search.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
import { chooseEngine, ENGINES } from "./engines.js";
import type { EngineChoice } from "./options.js";

const STRIDE_NODES = 2048;

/**
 * Up to `limit` solutions of a search, which it then closes. Fewer than `limit` are all that there
 * are. Undefined if that is not settled within `maxNodes`.
 * @throws OutOfBudget, SliceOver
 */
export function takeSolutions(
  search: Search,
  limit: number,
  budget: Budget,
  maxNodes: number = Infinity,
): Solution[] | undefined {
  const solutions: Solution[] = [];
  let isSettled = false;
  search.load(WHOLE_SEARCH);
  for (let left = maxNodes; !isSettled && left > 0;) {
    const stride = search.advance(Math.min(STRIDE_NODES, budget.nodesLeft + 1, left), 1);
    budget.spend(stride.nodes);
    left -= stride.nodes;
    if (stride.found > 0) solutions.push(search.solution());
    isSettled = stride.done || solutions.length >= limit;
  }
  search.close();
  return isSettled ? solutions : undefined;
}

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
  return takeSolutions(search, limit, budget)!;
}
