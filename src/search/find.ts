// Searches for work that is built on them, such as rating and setting, and pays from one budget.
import { type Budget, OutOfBudget } from "../core/budget.js";
import type { WalkingEngine } from "../engines/engine.js";
import { ENGINES } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { inquire } from "./inquiry.js";
import { type Finding, isSettled, type Search, type Walk } from "./pass.js";
import { mainSearch } from "./plan.js";
import type { Question } from "./question.js";
import { drain, type Listed, runWalk } from "./walk.js";

type Found = Pick<Finding, "nodes" | "solutions" | "cutShort"> & {
  readonly count: bigint | string;
};

/** How a search is to be made, where the user may say. */
export type Manner = Pick<Question, "engine" | "crossCheck" | "preference">;

/** One node past the budget shows that it has run out. */
function nodesWithin(budget: Budget, mostNodes: number): number {
  return Math.min(mostNodes, budget.nodesLeft + 1);
}

/** Goes on to a search's end, however often it pauses. */
function* ended(
  puzzle: Puzzle,
  question: Question,
  budget: Budget,
  own: Budget,
  search: Search,
): Generator<Listed, Finding> {
  for (let finding; ;) {
    budget.spend(0);
    ({ search, finding } = yield* inquire(puzzle, question, own, search));
    if (finding) return finding;
  }
}

function trySearch(
  puzzle: Puzzle,
  limit: number,
  shown: 0 | 1 | 2,
  budget: Budget,
  mostNodes: number,
  { engine: choice, crossCheck, preference }: Manner = {},
): Found | undefined {
  const maxNodes = nodesWithin(budget, mostNodes);
  const question = { engine: choice, crossCheck, preference, limit, shown, maxNodes, isLone: true };
  const own = budget.forSearch(maxNodes);
  let search = mainSearch(puzzle, question);
  let found: Found | undefined;
  // Nearly all end in their first walk, and so soon that an inquiry's own cost would show.
  if (search.pass.kind === "walks" && !crossCheck) {
    const engine = ENGINES[search.pass.engine] as WalkingEngine;
    // With no listing, nothing is yielded.
    const pass = runWalk(engine, puzzle, search.pass, own, question).next().value as Walk;
    if (isSettled(pass)) found = pass;
    else search = { stage: "main", pass, floor: "0" };
  }
  found ??= drain(ended(puzzle, question, budget, own, search));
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
  const manner = seed === undefined ? undefined : { preference: { seed } };
  return trySearch(puzzle, limit, limit, budget, mostNodes, manner)?.solutions;
}

/** The same, with no limit but the budget. */
export function findSolutions(puzzle: Puzzle, limit: 1 | 2, budget: Budget): readonly Solution[] {
  return trySolutions(puzzle, limit, budget, Infinity)!;
}

/** Null if there is none, and undefined if that is not settled within `mostNodes`. */
export function firstSolution(
  puzzle: Puzzle,
  manner: Manner,
  budget: Budget,
  mostNodes: number,
): Solution | null | undefined {
  const found = trySearch(puzzle, 1, 1, budget, mostNodes, manner);
  return found && (found.solutions[0] ?? null);
}

/** Up to `limit` solutions, as they are found. @throws OutOfBudget, SliceOver */
export function* listSolutions(
  puzzle: Puzzle,
  manner: Manner,
  limit: number,
  budget: Budget,
): Generator<Solution, void> {
  const maxNodes = nodesWithin(budget, Infinity);
  const question = { ...manner, limit, shown: 0, listing: { padding: 0 }, maxNodes } as const;
  const own = budget.forSearch(maxNodes);
  const search = ended(puzzle, question, budget, own, mainSearch(puzzle, question));
  let step = search.next();
  for (; !step.done; step = search.next()) yield step.value.solution;
  const { nodes, cutShort } = step.value;
  budget.spend(nodes);
  if (cutShort !== undefined) throw new OutOfBudget(cutShort);
}
