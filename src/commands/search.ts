// What the commands that search share.
import type { Budget } from "../core/budget.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { Outcome, Solved } from "../families/result.js";
import { answerTo, bareAnswer } from "../search/answer.js";
import { firstCoverOption } from "../search/cover-options.js";
import { findSolutions } from "../search/find.js";
import { inquire } from "../search/inquiry.js";
import type { SearchOptions } from "../search/options.js";
import type { Finding } from "../search/progress.js";
import type { Question } from "../search/question.js";
import { drain } from "../search/walk.js";
import { type Many, Paused, type Turn } from "./command.js";

/** Searches on from where the turn before left off. */
export function find(puzzle: Puzzle, question: Question, turn: Turn): Finding | Paused {
  const { finding, progress } = drain(inquire(puzzle, question, turn.budget.slice, turn.progress));
  turn.nodes = finding?.nodes;
  return finding ?? new Paused(progress);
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

/** `isPlain` says that the answer is just what the search finds. */
export function searchMany(
  question: Question,
  options: SearchOptions,
  isPlain: boolean,
): Many | undefined {
  return firstCoverOption(options) ? undefined : { question, isPlain };
}

export function searchColumns<const Own extends readonly unknown[]>(
  { stats }: SearchOptions,
  ...own: Own
): ("verdict" | "count" | "exact" | "engine" | "nodes" | (Own[number] & string))[] {
  const columns = ["verdict", "count", "exact", ...own, stats && "engine", stats && "nodes"];
  return columns.filter(Boolean) as never;
}
