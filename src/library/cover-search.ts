// check, count, solve and solutions for `coverdance/cover`. That must stay small, so each is one walk,
// with no plan and no reader.
import type { CheckResult } from "../commands/check.js";
import type { CountResult } from "../commands/count.js";
import {
  type Budgeted,
  type BudgetOption,
  builtPuzzle,
  eachSolution,
  resultFor,
} from "../commands/results.js";
import type { SolveResult } from "../commands/solve.js";
import { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import { checkObject, checkOptions, type OptionTable } from "../core/options.js";
import type { Cover } from "../families/cover/cover.js";
import type { ExactCover } from "../families/cover/exact-cover.js";
import type { Solved } from "../families/result.js";
import { answerTo, listAnswer, restricted, withItems } from "../search/answer.js";
import { walkCover } from "../search/cover-walk.js";
import {
  SEARCH_OPTIONS,
  type SearchOptions as AnySearchOptions,
  SOLVE_OPTIONS,
  type SolveOptions as AnySolveOptions,
} from "../search/options.js";
import { listingOf, type Question, questionOf, solvingOf, wantsList } from "../search/question.js";
import { drain } from "../search/walk.js";

type Walking<Options> = Omit<Options, "engine" | "crossCheck" | "distinct"> & {
  readonly engine?: "auto" | "dlx" | "bitset";
};
export type SearchOptions = Walking<AnySearchOptions>;
export type SolveOptions = Walking<AnySolveOptions>;
export type CountOptions = SearchOptions & { readonly limit?: number };

const COUNT_OPTIONS = { limit: SOLVE_OPTIONS.limit, ...SEARCH_OPTIONS };
const MAIN_ENTRY = 'needs the main entry point; import from "coverdance"';

/** Checks the arguments of a call, and gives the problem that they ask about. */
function coverOf(
  input: unknown,
  options: AnySolveOptions & { estimate?: boolean },
  table: OptionTable,
): Cover {
  const cover = builtPuzzle(input);
  if (!cover) {
    throw new UsageError(
      `a puzzle that exactCover or exactCoverOfMatrix has not built ${MAIN_ENTRY}`,
    );
  }
  checkObject(options);
  const { engine = "auto", crossCheck, estimate } = options;
  if (crossCheck || estimate)
    throw new UsageError(`${estimate ? "estimate" : "crossCheck"} ${MAIN_ENTRY}`);
  checkOptions(table, options);
  if (!["auto", "dlx", "bitset"].includes(engine))
    throw new UsageError(`the engine ${engine} ${MAIN_ENTRY}`);
  return restricted(cover, options) as Cover;
}

function ask(
  input: unknown,
  cover: Cover,
  question: Question,
  options: SolveOptions,
): Solved<unknown> {
  const { finding, listed } = drain(walkCover(cover, question, new Budget(options)));
  const answer = question.listing
    ? listAnswer(cover, question, finding, listed)
    : answerTo(cover, question, finding);
  return resultFor(input, Object.assign(cover.fields(), withItems(cover, options, answer)));
}

/** Says whether a problem has one solution, several or none, and shows up to two. */
export function check<Data, B extends BudgetOption = undefined>(
  problem: ExactCover<Data>,
  options: SearchOptions & Budgeted<B> = {},
): CheckResult<Data[], B> {
  const cover = coverOf(problem, options, SEARCH_OPTIONS);
  return ask(problem, cover, questionOf(options, 2, 2), options) as CheckResult<Data[], B>;
}

/** Counts a problem's solutions, one by one. */
export function count(problem: ExactCover<unknown>, options: CountOptions = {}): CountResult {
  const cover = coverOf(problem, options, COUNT_OPTIONS);
  return ask(problem, cover, questionOf(options, options.limit, 0), options) as CountResult;
}

/** Finds a solution, or with `all` or `limit`, a list of them. */
export function solve<Data, B extends BudgetOption = undefined>(
  problem: ExactCover<Data>,
  options: SolveOptions & Budgeted<B> = {},
): SolveResult<Data[], B> {
  const cover = coverOf(problem, options, SOLVE_OPTIONS);
  const question = wantsList(options) ? listingOf(options) : solvingOf(options, 1);
  return ask(problem, cover, question, options) as SolveResult<Data[], B>;
}

/** Yields each solution as it is found, and throws if a budget runs out. */
export function solutions<Data>(
  problem: ExactCover<Data>,
  options: Omit<SolveOptions, "all" | "cheapest" | "items"> = {},
): IterableIterator<Data[]> {
  const cover = coverOf(problem, options, SOLVE_OPTIONS);
  const budget = new Budget(options);
  const walk = walkCover(cover, listingOf(options), budget);
  return eachSolution(problem, cover, walk, budget) as IterableIterator<Data[]>;
}
