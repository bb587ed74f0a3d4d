import { Budget } from "../core/budget.js";
import { misuse, UsageError } from "../core/errors.js";
import { SOLUTION } from "../engines/bulk-templates.js";
import type { WrittenSolution } from "../families/fields.js";
import type { Puzzle } from "../families/index.js";
import { isCutShort, type Solved } from "../families/result.js";
import type { PuzzleRecord, ReadOptions } from "../read/types.js";
import {
  answerOf,
  isRestricted,
  listAnswer,
  restricted,
  withItems,
  withStats,
} from "../search/answer.js";
import { checkAnswerable } from "../search/attempts.js";
import { inquire } from "../search/inquiry.js";
import { SOLVE_OPTIONS, type SolveOptions } from "../search/options.js";
import { mainSearch } from "../search/plan.js";
import { listingOf, type Question, solvingOf, wantsList } from "../search/question.js";
import { drain } from "../search/walk.js";
import { indented } from "../write/text.js";
import { call, openCall, sureRecord } from "./answer.js";
import { type Command, type OutputSpec, Paused, type Turn } from "./command.js";
import {
  type Budgeted,
  type BudgetOption,
  eachSolution,
  type KindOption,
  type Reading,
  type Searchable,
  type SolutionOf,
  type SolveVerdict,
} from "./results.js";
import { ask, searchColumns, searchMany } from "./search.js";

export type SolveAnswer<S = WrittenSolution> = Omit<Solved<S>, "differs">;

export type SolveResult<S = string, B extends BudgetOption = undefined> = SolveAnswer<S> &
  SolveVerdict<S, B>;

/** A listing gives the thread back this soon, so that its output stays small. */
const LISTING_MS = 15;
/** A note is printed with every solution, so a longer one makes the listing pause far sooner. */
const LONG_NOTE = 1024;

function selectsByUniqueness({ only }: OutputSpec): boolean {
  return only?.some((word) => word === "unique" || word === "multiple") === true;
}

function questionFor(options: SolveOptions, output: OutputSpec): Question {
  if (wantsList(options)) return listingOf(options);
  return solvingOf(options, selectsByUniqueness(output) || options.crossCheck ? 2 : 1);
}

function list(puzzle: Puzzle, note: string, options: SolveOptions, turn: Turn): Solved | Paused {
  const { budget } = turn;
  const padding = note.length > LONG_NOTE ? note.length : 0;
  const deadline = padding ? 0 : Math.min(budget.slice.deadline, performance.now() + LISTING_MS);
  const question = { ...listingOf(options), listing: { padding } };
  budget.slice = { ...budget.slice, deadline };
  const { listed, finding, search } = drain(
    inquire(puzzle, question, budget, turn.progress?.search),
  );
  turn.listed = listed.map((one) =>
    withItems(
      puzzle,
      options,
      withStats({ solutions: [puzzle.write(one.solution)] }, options, one),
    ),
  );
  if (!finding) return new Paused({ search });
  turn.nodes = finding.nodes;
  return withStats(answerOf(puzzle, finding, 0), options, finding);
}

export const command: Command<SolveOptions, SolveAnswer> = {
  summary: "print a solution of each puzzle",
  examples: [
    "solve puzzles.txt",
    "solve ambiguous.txt --all --limit 10",
    "solve tiling.dlx --cheapest --items",
  ],
  options: SOLVE_OPTIONS,

  check(options, output) {
    if (wantsList(options) && (selectsByUniqueness(output) || output.format === "input")) {
      throw new UsageError(
        "a list of solutions cannot be filtered by puzzle; pipe check --only into solve",
      );
    }
    if (options.cheapest && selectsByUniqueness(output)) {
      throw misuse(
        (option) =>
          `${option("cheapest")} does not find out whether a solution is unique; use check`,
      );
    }
    checkAnswerable(questionFor(options, output));
  },

  answer(record, options, turn) {
    const puzzle = restricted(record.puzzle, options);
    if (wantsList(options)) return list(puzzle, record.note ?? "", options, turn);
    const answer = ask(puzzle, questionFor(options, turn.output), turn);
    return answer instanceof Paused ? answer : withItems(puzzle, options, answer);
  },

  many: (options, output) =>
    isRestricted(options)
      ? undefined
      : searchMany(questionFor(options, output), output, () => [SOLUTION]),
  lists: wantsList,

  columns: (options) =>
    searchColumns(options, "solutions", options.cheapest && "cost", options.items && "items"),

  headline(result, options) {
    const first = result.solutions?.[0];
    if (first) return typeof first === "string" ? first : first.join(" ");
    return wantsList(options) && isCutShort(result) ? "undecided" : undefined;
  },

  text: (result, line) =>
    result.items && line(result) + indented(result.items[0].map((items) => items.join(" "))),

  fails: (result) => result.verdict === "none" || isCutShort(result),
};

/** One answer that holds the whole list. */
function listWhole(record: PuzzleRecord, options: SolveOptions, { budget }: Turn): Solved {
  const [puzzle, question] = [restricted(record.puzzle, options), listingOf(options)];
  const { finding, listed } = drain(inquire(puzzle, question, budget));
  return withItems(puzzle, options, listAnswer(puzzle, question, finding!, listed));
}

/** Finds a solution, or with `all` or `limit`, a list of them. */
export function solve<
  I extends Searchable,
  K extends KindOption = undefined,
  B extends BudgetOption = undefined,
>(input: I, options?: Reading<I, K, SolveOptions> & Budgeted<B>): SolveResult<SolutionOf<I, K>, B>;
export function solve<I extends Searchable, K extends KindOption = undefined>(
  input: I,
  options?: Reading<I, K, SolveOptions>,
): SolveAnswer<SolutionOf<I, K>>;
export function solve(
  input: unknown,
  options: ReadOptions & SolveOptions = {},
): SolveAnswer<unknown> {
  const isList = wantsList(options ?? {});
  return call(isList ? { ...command, answer: listWhole } : command, input, options);
}

/**
 * Yields each solution as it is found. Several of these may be open at once. There is no record to
 * carry a reason, so bad puzzle text throws, and so does a budget that runs out.
 */
export function solutions<I extends Searchable, K extends KindOption = undefined>(
  input: I,
  options?: Reading<I, K, Omit<SolveOptions, "all" | "cheapest" | "items">>,
): IterableIterator<SolutionOf<I, K>>;
export function solutions(
  input: unknown,
  options: ReadOptions & SolveOptions = {},
): IterableIterator<unknown> {
  const { record } = openCall(command, input, options);
  const question = listingOf(options);
  checkAnswerable(question);
  const puzzle = restricted(sureRecord(record, options).puzzle, options);
  // An engine that does not fit is refused now, not at the first solution.
  const [first, budget] = [mainSearch(puzzle, question), new Budget(options)];
  return eachSolution(input, puzzle, inquire(puzzle, question, budget, first), budget);
}
