// What a search has found, as a result's fields, and the options that only some families have.
import { misuse } from "../core/errors.js";
import { costOf } from "../core/problem.js";
import type { Verdict } from "../core/result.js";
import type { Cover } from "../families/cover/cover.js";
import type { Puzzle } from "../families/index.js";
import type { Solved } from "../families/result.js";
import type { SearchOptions, SolveOptions } from "./options.js";
import type { Finding } from "./pass.js";
import type { Question } from "./question.js";
import type { Listed } from "./walk.js";

export function verdictOf({
  count,
  exact,
  cutShort,
}: Pick<Finding, "count" | "exact" | "cutShort">): Verdict | undefined {
  if (count > 1n) return "multiple";
  if (exact) return count === 1n ? "unique" : "none";
  return cutShort === undefined ? undefined : "undecided";
}

/** A finding as a result's fields, showing at most `shown` solutions. */
export function answerOf(puzzle: Puzzle, finding: Finding, shown: number): Solved {
  const verdict = verdictOf(finding);
  const answer: Solved = verdict ? { verdict } : {};
  answer.count = finding.count;
  answer.exact = finding.exact;
  const solutions = finding.solutions.slice(0, shown);
  if (solutions.length > 0) answer.solutions = solutions.map((solution) => puzzle.write(solution));
  if (solutions.length === 2 && "differences" in puzzle) {
    answer.differs = puzzle.differences(solutions[0], solutions[1]);
  }
  if (finding.cutShort !== undefined) answer.reason = finding.cutShort;
  else if (verdict === "none") answer.reason = puzzle.clash() ?? "the search found no solution";
  return answer;
}

/** The verdict alone, with any reason, of a search that sought two solutions and found these. */
export function bareAnswer(puzzle: Puzzle, solutions: Finding["solutions"]): Solved {
  const count = BigInt(solutions.length);
  const { verdict, reason } = answerOf(puzzle, { count, exact: true, solutions, nodes: 0 }, 0);
  return reason === undefined ? { verdict } : { verdict, reason };
}

/** The fields that `stats` adds to an answer, if it is asked for. */
export function withStats(
  answer: Solved,
  { stats }: SearchOptions,
  { engine, nodes }: Pick<Finding, "engine" | "nodes">,
): Solved {
  return stats ? { ...answer, engine, nodes } : answer;
}

/** All the fields that a question asks for. */
export function answerTo(puzzle: Puzzle, question: Question, finding: Finding): Solved {
  const answer = answerOf(puzzle, finding, question.shown);
  if (question.preference?.cheapest && answer.solutions) {
    answer.cost = costOf(puzzle.encode().problem, finding.solutions[0]);
  }
  return withStats(answer, question, finding);
}

/** One answer that holds a whole listing. */
export function listAnswer(
  puzzle: Puzzle,
  question: Question,
  finding: Finding,
  listed: readonly Listed[],
): Solved {
  const answer = answerTo(puzzle, question, finding);
  if (listed.length > 0) answer.solutions = listed.map(({ solution }) => puzzle.write(solution));
  return answer;
}

function firstCoverOption({ take, forbid, cheapest, items }: SolveOptions): string | undefined {
  if (take?.length) return "take";
  if (forbid?.length) return "forbid";
  return cheapest ? "cheapest" : items ? "items" : undefined;
}

/** Whether the options are such as no Sudoku takes. */
export function isRestricted(options: SolveOptions): boolean {
  return options.distinct === true || firstCoverOption(options) !== undefined;
}

/**
 * The puzzle that a search with these options is about.
 * @throws UsageError if they do not fit it.
 */
export function restricted(puzzle: Puzzle, options: SolveOptions): Puzzle {
  const name = firstCoverOption(options);
  if (options.distinct) {
    if (!("distinct" in puzzle))
      throw misuse((option) => `${option("distinct")} is for a packing, which this puzzle is not`);
    puzzle = puzzle.distinct();
  }
  if (name === undefined) return puzzle;
  if (puzzle.kind === "cover") return puzzle.restricted(options.take ?? [], options.forbid ?? []);
  throw misuse((option) => `${option(name)} is for exact cover, which this puzzle is not`);
}

export function withItems(puzzle: Puzzle, { items }: SolveOptions, answer: Solved): Solved {
  const solutions = answer.solutions as number[][] | undefined;
  if (!items || !solutions) return answer;
  const cover = puzzle as Cover;
  return { ...answer, items: solutions.map((numbers) => numbers.map((n) => cover.itemsOf(n))) };
}
