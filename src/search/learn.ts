// Runs a learning engine's pass. What the engine has learnt cannot be stored or sent, so a pass that
// must give up its thread leaves the engine parked there. Any other thread begins it again.
import { overBudget, type Slice, SliceOver } from "../core/budget.js";
import { costOf } from "../core/problem.js";
import { randomSeed } from "../core/random.js";
import type { Learner, LearningEngine } from "../engines/engine.js";
import { ENGINES } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { solutionAllowance } from "./plan.js";
import { lowerBound, MAX_LEARNT_SOLUTIONS, type Progress, TOO_LONG } from "./progress.js";
import { type Listing, preferenceIn, type Question } from "./question.js";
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

function takeUp(puzzle: Puzzle, from: Progress, question: Question, slice: Slice): Run {
  const { engine, ticket, walk, isShuffled = false } = from;
  if (ticket !== undefined && ticket === parked?.ticket) {
    const { run } = parked;
    parked = undefined;
    return run;
  }
  // It is begun again only once, where it may keep the thread.
  if (ticket !== undefined && slice.patienceMs !== Infinity) throw new SliceOver();
  const nodes = walk?.nodes ?? 0;
  const known = walk?.solutions ?? [];
  return {
    learner: (ENGINES[engine] as LearningEngine).open(
      puzzle,
      preferenceIn(from, question) ?? {},
      isShuffled,
    ),
    found: new Map(known.map((solution) => [solution.join(), { solution, engine, nodes }])),
    nodes,
  };
}

/**
 * Returns where the pass stands. With `listing` it yields the solutions that the walk had not, but
 * only at its end, and only if that walk is not to go on.
 */
export function* runLearner(
  puzzle: Puzzle,
  from: Progress,
  question: Question,
  slice: Slice,
  listing: Listing | undefined,
): Generator<Listed, Progress> {
  const { engine, walk, keep, limit = Infinity, allowance = Infinity } = from;
  const lastNode = Math.min(allowance, question.maxNodes ?? Infinity);
  const enough = solutionAllowance(puzzle, from);
  const began = performance.now();
  const pauseAt = Math.max(slice.deadline, began + slice.patienceMs / 2);
  const run = takeUp(puzzle, from, question, slice);
  const { learner, found } = run;
  const add = (solution: Solution): void => {
    if (question.preference?.cheapest) {
      learner.seekCheaper(costOf(puzzle.encode().problem, solution));
      found.clear();
    }
    found.set(solution.join(), { solution, engine, nodes: run.nodes });
  };

  let ending: Partial<Progress> | undefined;
  while (!ending) {
    const advance = learner.advance(lastNode - run.nodes);
    const now = performance.now();
    run.nodes = Math.min(run.nodes + advance.nodes, lastNode);
    if (advance.found > 0) add(learner.solution());
    const cutShort = overBudget(question, run.nodes, from.spentMs + now - began);
    if (advance.done || found.size >= limit) ending = {};
    else if (found.size > MAX_LEARNT_SOLUTIONS) ending = { cutShort: tooMany(), isStuck: true };
    else if (cutShort) ending = { cutShort };
    else if (run.nodes >= allowance || found.size >= enough) ending = { cutShort: TOO_LONG };
    else if (now >= pauseAt) break;
  }

  const listed = [...found.values()].slice(0, ending?.isStuck ? MAX_LEARNT_SOLUTIONS : undefined);
  const count = String(listed.length);
  const solutions = listed.slice(0, keep).map(({ solution }) => solution);
  const spentMs = from.spentMs + performance.now() - began;
  const pass = { ...from, nodes: run.nodes, spentMs, solutions };
  if (!ending) return { ...pass, floor: String(lowerBound({ ...pass, count })), ticket: park(run) };
  learner.close();
  const isWalkNext = walk !== undefined && (ending.isStuck || ending.cutShort === TOO_LONG);
  if (listing && !isWalkNext) yield* listed.slice(walk?.solutions.length);
  return { ...pass, ...ending, count, open: [], ticket: undefined };
}
