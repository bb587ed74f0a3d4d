// check, count, solve and solutions, for one puzzle at a time.
import { byCellJob, type CountOptions } from "../batch/jobs/by-cell.js";
import { restricted, withItems } from "../batch/jobs/cover.js";
import { type CheckOptions, reviewJob } from "../batch/jobs/review.js";
import { listingQuestion, solveJob, wantsList } from "../batch/jobs/search.js";
import { ENDLESS_TURN } from "../core/budget.js";
import { CoverdanceError, PuzzleError } from "../core/errors.js";
import type { Result, WrittenSolution } from "../core/result.js";
import { takeReadOptions } from "../formats/options.js";
import type { ReadOptions } from "../formats/types.js";
import type { Puzzle } from "../puzzles/index.js";
import { answerOf, withStats } from "../search/answer.js";
import { drain, firstPass, inquire } from "../search/inquiry.js";
import type { SolveOptions } from "../search/options.js";
import type { Question } from "../search/question.js";
import { ExactCover } from "./exact-cover.js";
import { answerOne, type PuzzleInput, recordOf, runOne } from "./input.js";

type Input = PuzzleInput | ExactCover<unknown>;

/** A solution as its input has it: the options' data, a grid on one line, or option numbers. */
export type SolutionOf<I, K extends KindOption = undefined> =
  I extends ExactCover<infer Data> ? Data[] : K extends "cover" ? number[] : string;

/** Text is typed as a grid, unless the kind `cover` says that it is an exact-cover problem. */
type KindOption = ReadOptions["kind"];
type Reading<K extends KindOption> = ReadOptions & { readonly kind?: K };

const RECORDS = { format: "records" } as const;

function inCallersTerms<I extends Input, K extends KindOption>(
  input: I,
  solution: WrittenSolution,
): SolutionOf<I, K> {
  const own =
    input instanceof ExactCover
      ? (solution as number[]).map((option) => input.data[option - 1])
      : solution;
  return own as SolutionOf<I, K>;
}

function resultFor<I extends Input, K extends KindOption>(
  input: I,
  result: Result,
): Result<SolutionOf<I, K>> {
  const solutions = result.solutions?.map((solution) => inCallersTerms<I, K>(input, solution));
  return Object.assign(result, solutions && { solutions }) as Result<SolutionOf<I, K>>;
}

/** Says whether a puzzle has one solution, several or none, and shows up to two. */
export function check<I extends Input, K extends KindOption = undefined>(
  input: I,
  options: Reading<K> & CheckOptions = {},
): Result<SolutionOf<I, K>> {
  const [read, search] = takeReadOptions(options);
  return resultFor<I, K>(input, runOne(input, read, reviewJob(search, RECORDS)));
}

/** Counts a puzzle's solutions, or estimates their number. */
export function count(input: Input, options: ReadOptions & CountOptions = {}): Result<never> {
  const [read, search] = takeReadOptions(options);
  return runOne(input, read, byCellJob(search)) as Result<never>;
}

function listAll(puzzle: Puzzle, question: Question): Result {
  const { finding, listed } = drain(inquire(puzzle, question, ENDLESS_TURN));
  const answer = withStats(answerOf(puzzle, finding!, 0), question, finding!);
  const written = listed.map(({ solution }) => puzzle.write(solution));
  return written.length > 0 ? { ...answer, solutions: written } : answer;
}

/** Finds a solution, or with `all` or `limit`, a list of them. */
export function solve<I extends Input, K extends KindOption = undefined>(
  input: I,
  options: Reading<K> & SolveOptions = {},
): Result<SolutionOf<I, K>> {
  const [read, search] = takeReadOptions(options);
  if (!wantsList(search))
    return resultFor<I, K>(input, runOne(input, read, solveJob(search, RECORDS)));
  const question = listingQuestion(search);
  return resultFor<I, K>(
    input,
    answerOne(input, read, (puzzle) =>
      withItems(puzzle, search, listAll(restricted(puzzle, search), question)),
    ),
  );
}

/**
 * Yields each solution as it is found. Several of these may be open at once. There is no record to
 * carry a reason, so bad puzzle text throws, and so does a budget that runs out.
 */
export function solutions<I extends Input, K extends KindOption = undefined>(
  input: I,
  options: Reading<K> & Omit<SolveOptions, "all" | "cheapest" | "items"> = {},
): IterableIterator<SolutionOf<I, K>> {
  const [read, search] = takeReadOptions(options);
  const question = listingQuestion(search);
  const record = recordOf(input, read);
  if (record.type === "invalid") throw new PuzzleError(record.reason);
  // An engine that does not fit is refused now, not at the first solution.
  const puzzle = restricted(record.puzzle, search);
  const inquiry = inquire(puzzle, question, ENDLESS_TURN, firstPass(puzzle, question));
  return (function* () {
    let step = inquiry.next();
    for (; !step.done; step = inquiry.next())
      yield inCallersTerms<I, K>(input, puzzle.write(step.value.solution));
    const { cutShort } = step.value.finding!;
    if (cutShort !== undefined) throw new CoverdanceError(`the list is incomplete: ${cutShort}`);
  })();
}
