// check, count, solve and solutions, for one puzzle at a time.
import { adviceJob, type CheckOptions } from "../run/jobs/advice.js";
import { byCellJob, type CountOptions } from "../run/jobs/by-cell.js";
import { listingQuestion, solveJob } from "../run/jobs/search.js";
import { ENDLESS_SLICE } from "../core/budget.js";
import type { Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import { takeReadOptions } from "../read/options.js";
import type { ReadOptions } from "../read/types.js";
import { listAnswer } from "../search/answer.js";
import { restricted, withItems } from "../search/cover-options.js";
import { firstPass, inquire } from "../search/inquiry.js";
import type { SolveOptions } from "../search/options.js";
import { type Question, wantsList } from "../search/question.js";
import { drain } from "../search/walk.js";
import type { ExactCover } from "./exact-cover.js";
import { type PuzzleInput, runOne, sureRecordOf } from "./input.js";
import { eachSolution, resultFor } from "./record.js";
import type {
  Budgeted,
  BudgetOption,
  CheckResult,
  CountResult,
  KindOption,
  Reading,
  Showing,
  SolutionOf,
  SolveResult,
} from "./result-types.js";

type Input = PuzzleInput | ExactCover<unknown>;

const RECORDS = { format: "records" } as const;

/** Says whether a puzzle has one solution, several or none, and shows up to two. */
export function check<
  I extends Input,
  K extends KindOption = undefined,
  B extends BudgetOption = undefined,
>(
  input: I,
  options?: Reading<K> & CheckOptions & Showing & Budgeted<B>,
): CheckResult<SolutionOf<I, K>, B>;
export function check<I extends Input, K extends KindOption = undefined>(
  input: I,
  options?: Reading<K> & CheckOptions,
): Result<SolutionOf<I, K>>;
export function check(input: Input, options: ReadOptions & CheckOptions = {}): Result<unknown> {
  const [read, search] = takeReadOptions(options);
  return resultFor(input, runOne(input, read, search, adviceJob(search, RECORDS)));
}

/** Counts a puzzle's solutions, or estimates their number. */
export function count(input: Input, options: ReadOptions & CountOptions = {}): CountResult {
  const [read, search] = takeReadOptions(options);
  return runOne(input, read, search, byCellJob(search)) as CountResult;
}

function listAll(puzzle: Puzzle, question: Question): Result {
  const { finding, listed } = drain(inquire(puzzle, question, ENDLESS_SLICE));
  return listAnswer(puzzle, question, finding!, listed);
}

/** Finds a solution, or with `all` or `limit`, a list of them. */
export function solve<
  I extends Input,
  K extends KindOption = undefined,
  B extends BudgetOption = undefined,
>(input: I, options?: Reading<K> & SolveOptions & Budgeted<B>): SolveResult<SolutionOf<I, K>, B>;
export function solve<I extends Input, K extends KindOption = undefined>(
  input: I,
  options?: Reading<K> & SolveOptions,
): Result<SolutionOf<I, K>>;
export function solve(input: Input, options: ReadOptions & SolveOptions = {}): Result<unknown> {
  const [read, search] = takeReadOptions(options);
  if (!wantsList(search))
    return resultFor(input, runOne(input, read, search, solveJob(search, RECORDS)));
  const question = listingQuestion(search);
  const list = (puzzle: Puzzle): Result =>
    withItems(puzzle, search, listAll(restricted(puzzle, search), question));
  return resultFor(input, runOne(input, read, search, list));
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
  const record = sureRecordOf(input, read, search);
  // An engine that does not fit is refused now, not at the first solution.
  const puzzle = restricted(record.puzzle, search);
  const inquiry = inquire(puzzle, question, ENDLESS_SLICE, firstPass(puzzle, question));
  return eachSolution(input, puzzle, inquiry) as IterableIterator<SolutionOf<I, K>>;
}
