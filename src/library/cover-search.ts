// check, count, solve and solutions for `coverdance/cover`. That must stay small, so each is one walk,
// with no plan and no reader.
import { UsageError } from "../core/errors.js";
import { checkObject } from "../core/options.js";
import type { Cover } from "../families/cover/cover.js";
import type { Result } from "../families/result.js";
import { answerTo, listAnswer } from "../search/answer.js";
import { restricted, withItems } from "../search/cover-options.js";
import { walkCover } from "../search/cover-walk.js";
import * as full from "../search/options.js";
import { listingOf, type Question, questionOf, solvingOf, wantsList } from "../search/question.js";
import { drain } from "../search/walk.js";
import { type ExactCover, isExactCover } from "./exact-cover.js";
import { eachSolution, published, resultFor } from "./record.js";
import type {
  Budgeted,
  BudgetOption,
  CheckResult,
  CountResult,
  SolveResult,
} from "./result-types.js";

type Walking<Options> = Omit<Options, "engine" | "crossCheck"> & {
  readonly engine?: "auto" | "dlx" | "bitset";
};
export type SearchOptions = Walking<full.SearchOptions>;
export type SolveOptions = Walking<full.SolveOptions>;
export type CountOptions = SearchOptions & Pick<full.CountOptions, "limit">;

const MAIN_ENTRY = 'needs the main entry point; import from "coverdance"';

/** Checks the arguments of a call, and gives the problem that they ask about. */
function coverOf(input: unknown, options: full.SolveOptions, further?: readonly string[]): Cover {
  if (!isExactCover(input)) {
    throw new UsageError(
      `a puzzle that exactCover or exactCoverOfMatrix has not built ${MAIN_ENTRY}`,
    );
  }
  checkObject(options);
  const { engine = "auto", crossCheck, estimate } = options as full.CountOptions;
  if (crossCheck || estimate)
    throw new UsageError(`${estimate ? "estimate" : "crossCheck"} ${MAIN_ENTRY}`);
  full.checkSearchOptions(options, further);
  if (!["auto", "dlx", "bitset"].includes(engine))
    throw new UsageError(`the engine ${engine} ${MAIN_ENTRY}`);
  return restricted(input.puzzle, options) as Cover;
}

function ask(
  input: unknown,
  cover: Cover,
  question: Question,
  options: SolveOptions,
): Result<unknown> {
  const { finding, listed } = drain(walkCover(cover, question));
  const answer = question.listing
    ? listAnswer(cover, question, finding, listed)
    : answerTo(cover, question, finding);
  return resultFor(
    input,
    published(Object.assign(cover.fields(), withItems(cover, options, answer))),
  );
}

/** Says whether a problem has one solution, several or none, and shows up to two. */
export function check<Data, B extends BudgetOption = undefined>(
  problem: ExactCover<Data>,
  options: SearchOptions & Budgeted<B> = {},
): CheckResult<Data[], B> {
  const cover = coverOf(problem, options);
  return ask(problem, cover, questionOf(options, 2, 2), options) as CheckResult<Data[], B>;
}

/** Counts a problem's solutions, one by one. */
export function count(problem: ExactCover<unknown>, options: CountOptions = {}): CountResult {
  const cover = coverOf(problem, options, ["limit"]);
  return ask(problem, cover, questionOf(options, options.limit, 0), options) as CountResult;
}

/** Finds a solution, or with `all` or `limit`, a list of them. */
export function solve<Data, B extends BudgetOption = undefined>(
  problem: ExactCover<Data>,
  options: SolveOptions & Budgeted<B> = {},
): SolveResult<Data[], B> {
  const cover = coverOf(problem, options, full.SOLVE_OPTIONS);
  const question = wantsList(options) ? listingOf(options) : solvingOf(options, 1);
  return ask(problem, cover, question, options) as SolveResult<Data[], B>;
}

/** Yields each solution as it is found, and throws if a budget runs out. */
export function solutions<Data>(
  problem: ExactCover<Data>,
  options: Omit<SolveOptions, "all" | "cheapest" | "items"> = {},
): IterableIterator<Data[]> {
  const cover = coverOf(problem, options, full.SOLVE_OPTIONS);
  const walk = walkCover(cover, listingOf(options));
  return eachSolution(problem, cover, walk) as IterableIterator<Data[]>;
}
