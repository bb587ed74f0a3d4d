// What the commands that search share.
import type { Budget } from "../core/budget.js";
import type { Verdict } from "../core/result.js";
import { COUNT, SECOND, SOLUTION, type Template } from "../engines/bulk-templates.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { Outcome, Solved } from "../families/result.js";
import { answerTo, bareAnswer, verdictOf } from "../search/answer.js";
import { beginsInLanes } from "../search/attempts.js";
import { findSolutions } from "../search/find.js";
import { inquire } from "../search/inquiry.js";
import { searchInLanes, searchOf, showPairs } from "../search/lane-batch.js";
import type { SearchOptions } from "../search/options.js";
import type { Finding } from "../search/pass.js";
import { keptSolutions, type Question } from "../search/question.js";
import { drain } from "../search/walk.js";
import { type Many, type OutputSpec, Paused, type Shape, type Turn } from "./command.js";

/** Searches on from where the turn before left off. */
export function find(puzzle: Puzzle, question: Question, turn: Turn): Finding | Paused {
  const { finding, search } = drain(inquire(puzzle, question, turn.budget, turn.progress?.search));
  turn.nodes = finding?.nodes;
  return finding ?? new Paused({ search });
}

/** The same, as a result's fields. */
export function ask(puzzle: Puzzle, question: Question, turn: Turn): Solved | Paused {
  const finding = find(puzzle, question, turn);
  return finding instanceof Paused ? finding : answerTo(puzzle, question, finding);
}

/** A puzzle that is not unique gets only its verdict. */
export function ifUnique<Answer>(
  puzzle: Puzzle,
  budget: Budget,
  answer: (solution: Solution) => Answer,
): Answer | Outcome {
  const solutions = findSolutions(puzzle, 2, budget);
  return solutions.length === 1 ? answer(solutions[0]) : bareAnswer(puzzle, solutions);
}

/** The hook of a command that begins by asking this. With `headline`, its answer is what that finds. */
export function searchMany(
  question: Question,
  { format }: OutputSpec,
  headline?: (verdict: Verdict | undefined, exact: boolean) => Template,
): Many | undefined {
  if (!beginsInLanes(question)) return undefined;
  const { limit = Infinity, shown, crossCheck, stats } = question;
  const shapeOf = (count: number): Shape => {
    const exact = count < limit;
    const verdict = verdictOf({ count: count > 1 ? 2n : 1n, exact });
    const solutions = shown > 0 ? [SOLUTION, SECOND].slice(0, Math.min(shown, count)) : undefined;
    return {
      fields: { verdict, count: COUNT, exact, solutions },
      headline: headline!(verdict, exact),
    };
  };
  const shapes = headline && !crossCheck && !stats ? [1, 2, limit].map(shapeOf) : undefined;
  return {
    answer(grids, deadline, keep) {
      const answers = searchInLanes(grids, question, deadline, keep);
      // No other format prints two solutions from columns.
      if (shapes && format === "records" && !grids.candidates)
        showPairs(grids.givens, answers, question);
      // With stats, each answer brings its own nodes.
      return stats ? { ...answers, nodes: 0 } : answers;
    },
    limit,
    keep: keptSolutions(question),
    shapes,
    progress(columns, grid) {
      const search = searchOf(columns, grid, question);
      return search && { search, spentMs: 0 };
    },
    hasFurtherWork: crossCheck,
  };
}

export function searchColumns<const Own extends readonly unknown[]>(
  { stats }: SearchOptions,
  ...own: Own
): ("verdict" | "count" | "exact" | "engine" | "nodes" | (Own[number] & string))[] {
  const columns = ["verdict", "count", "exact", ...own, stats && "engine", stats && "nodes"];
  return columns.filter(Boolean) as never;
}
