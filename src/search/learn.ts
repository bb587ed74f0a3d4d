// Runs a learning engine's pass. What the engine has learnt cannot be stored or sent, so a pass that
// must give up its thread leaves the engine parked there. Any other thread begins it again.
import { type Budget, SliceOver } from "../core/budget.js";
import { costOf } from "../core/problem.js";
import { randomSeed } from "../core/random.js";
import type { Learner, LearningEngine } from "../engines/engine.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { type Learn, MAX_LEARNT_SOLUTIONS, type Walk } from "./pass.js";
import type { Question } from "./question.js";
import type { Listed } from "./walk.js";

/** A function, since the first use of a locale takes longer than a short run. */
const tooMany = (): string =>
  `the learn engine finds at most ${MAX_LEARNT_SOLUTIONS.toLocaleString("en")} solutions`;

interface Run {
  readonly learner: Learner;
  /** Each solution by its text, with those that the walk had found first. */
  readonly found: Map<string, Listed>;
  /** These count on from the walk's. */
  nodes: number;
}

let parked: { readonly ticket: number; readonly run: Run } | undefined;

function park(run: Run): number {
  parked?.run.learner.close();
  parked = { ticket: randomSeed(), run };
  return parked.ticket;
}

function unpark({ ticket }: Learn, { slice }: Budget): Run | undefined {
  if (ticket === undefined) return undefined;
  if (ticket === parked?.ticket) {
    const { run } = parked;
    parked = undefined;
    return run;
  }
  // It is begun again only once, where it may keep the thread.
  if (slice.patienceMs !== Infinity) throw new SliceOver();
  return undefined;
}

/**
 * Returns where the pass stands. If it relieves a walk, it gives way to that at `enough` solutions.
 * With `listing` it yields the solutions that the walk had not, but only at its end, and only if
 * that walk is not to go on.
 */
export function* runLearner(
  learning: LearningEngine,
  puzzle: Puzzle,
  from: Learn,
  budget: Budget,
  { preference = {}, listing }: Pick<Question, "preference" | "listing">,
  { walk, enough }: { walk?: Walk; enough: number } = { enough: Infinity },
): Generator<Listed, Learn> {
  const { engine, keep, limit = Infinity, allowance = Infinity, isShuffled = false } = from;
  const { nodes = 0, solutions: known = [] } = walk ?? {};
  const lastNode = Math.min(allowance, budget.maxNodes);
  const pauseAt = Math.max(budget.slice.deadline, performance.now() + budget.slice.patienceMs / 2);
  const resumed = unpark(from, budget);
  const run = resumed ?? {
    learner: learning.open(puzzle, preference, isShuffled),
    found: new Map(known.map((solution) => [solution.join(), { solution, engine, nodes }])),
    nodes,
  };
  const { learner, found } = run;
  const seekCheaper = (solution: Solution): void =>
    learner.seekCheaper(costOf(puzzle.encode().problem, solution));
  const add = (solution: Solution): void => {
    if (preference.cheapest) {
      seekCheaper(solution);
      found.clear();
    }
    found.set(solution.join(), { solution, engine, nodes: run.nodes });
  };

  if (preference.cheapest && !resumed) known.forEach(seekCheaper);

  let ending: Pick<Learn, "stop" | "reason"> | undefined;
  while (!ending) {
    const advance = learner.advance(lastNode - run.nodes);
    run.nodes = Math.min(run.nodes + advance.nodes, lastNode);
    if (advance.found > 0) add(learner.solution());
    const reason = budget.overAt(run.nodes);
    if (found.size >= limit) ending = { stop: "limit" };
    else if (advance.done) ending = { stop: "done" };
    else if (found.size > MAX_LEARNT_SOLUTIONS) ending = { stop: "stuck", reason: tooMany() };
    else if (advance.obstacle) ending = { stop: "stuck", reason: advance.obstacle };
    else if (reason) ending = { stop: "budget", reason };
    else if (run.nodes >= allowance || found.size >= enough) ending = { stop: "allowance" };
    else if (performance.now() >= pauseAt) break;
  }

  const isStuck = ending?.stop === "stuck";
  const listed = [...found.values()].slice(0, isStuck ? MAX_LEARNT_SOLUTIONS : undefined);
  const solutions = listed.slice(0, keep).map(({ solution }) => solution);
  const pass = { ...from, count: String(listed.length), nodes: run.nodes, solutions };
  if (!ending) return { ...pass, ticket: park(run) };
  learner.close();
  const isWalkNext = walk !== undefined && (isStuck || ending.stop === "allowance");
  if (listing && !isWalkNext) yield* listed.slice(known.length);
  return { ...pass, ...ending, taxes: learner.taxes, ticket: undefined };
}
