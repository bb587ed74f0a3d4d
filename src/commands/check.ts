import { type Budget, hasBudget } from "../core/budget.js";
import { type OptionsOf, toggle } from "../core/options.js";
import type { WrittenSolution } from "../families/fields.js";
import { type GridPuzzle, isGrid } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { isCutShort, type Solved } from "../families/result.js";
import type { ReadOptions } from "../read/types.js";
import { isRestricted, restricted } from "../search/answer.js";
import { onlyCounts } from "../search/attempts.js";
import { SEARCH_OPTIONS } from "../search/options.js";
import { type Question, questionOf } from "../search/question.js";
import { addedGivens, withDigits } from "../setting/givens.js";
import { siftMinimal } from "../setting/minimal-batch.js";
import { conflictingCells, madeUnique, spareCells } from "../setting/minimize.js";
import { conflictingRules, spareRules } from "../setting/rules.js";
import { call } from "./answer.js";
import {
  budgetReason,
  type Command,
  lacking,
  type Many,
  type OutputSpec,
  Paused,
} from "./command.js";
import type {
  Budgeted,
  BudgetOption,
  CheckVerdict,
  KindOption,
  Reading,
  Searchable,
  Showing,
  SolutionOf,
} from "./results.js";
import { ask, searchColumns, searchMany } from "./search.js";

const CHECK_OPTIONS = {
  minimal: toggle("name the givens and rules that a unique puzzle does not need"),
  repair: toggle("name givens to add, or the givens and rules that conflict"),
  ...SEARCH_OPTIONS,
};

export type CheckOptions = OptionsOf<typeof CHECK_OPTIONS>;

/** What `minimal` and `repair` say of the givens, and of any cages and constraints. */
interface Advice {
  /** Whether a unique puzzle needs every given. */
  minimal?: boolean;
  /** The cells whose given could go, each taken alone, such as `r1c6`. */
  spare?: string[];
  /** The same for cages and constraints, such as `cage 2`. They do not bear on `minimal`. */
  spareRules?: string[];
  /** Givens that leave an ambiguous puzzle one solution, such as `r1c6=4`. It needs them all. */
  add?: string[];
  /** The puzzle with those added. */
  repaired?: string;
  /** Givens that have no solution together, but do without any one of them. */
  conflict?: string[];
  /** The cages and constraints that this conflict needs, such as `constraint 1`. */
  conflictRules?: string[];
}

export type CheckAnswer<S = WrittenSolution> = Omit<Solved<S>, "cost" | "items"> & Advice;

export type CheckResult<S = string, B extends BudgetOption = undefined> = CheckAnswer<S> &
  CheckVerdict<S, B>;

function questionFor(options: CheckOptions, { format, drawn }: OutputSpec): Question {
  const hidesSolutions = (format === "text" || format === "input") && !drawn;
  // Nodes must be the same in every format.
  const isFixed = options.maxNodes !== undefined || options.stats;
  return questionOf(options, 2, (hidesSolutions && !isFixed) || onlyCounts(options.engine) ? 0 : 2);
}

/** The givens' advice comes first, so that it stands even if the budget for the rules runs out. */
function* advise(
  puzzle: GridPuzzle,
  { verdict }: Solved,
  label: Solution | undefined,
  budget: Budget,
): Generator<Advice, void> {
  const hasRules = puzzle.ruleNames().length > 0;
  if (verdict === "unique") {
    const spare = spareCells(puzzle, budget.anew());
    yield { minimal: spare.length === 0, spare: spare.map((cell) => puzzle.cellName(cell)) };
    if (hasRules) yield { spareRules: [...spareRules(puzzle, budget.anew())] };
  } else if (verdict === "multiple") {
    const wanted = label && puzzle.accepts(label) ? label : undefined;
    const repaired = madeUnique(puzzle, wanted, budget.anew());
    yield { add: addedGivens(puzzle, repaired), repaired: repaired.fields().puzzle };
  } else if (verdict === "none") {
    const cells = conflictingCells(puzzle, budget.anew());
    yield { conflict: withDigits(puzzle, cells) };
    if (hasRules) yield { conflictRules: conflictingRules(puzzle, cells, budget.anew()) };
  }
}

function givensText({ spare, add, conflict }: Advice): string | undefined {
  if (spare) return spare.length > 0 ? `spare: ${spare.join(" ")}` : "minimal";
  if (add) return `add: ${add.join(" ")}`;
  if (conflict?.length === 0) return "there is no solution even with no givens";
  return conflict && `conflict: ${conflict.join(" ")}`;
}

/** Scripts look for the givens' advice at the end of the line. */
function adviceText(advice: Advice): string | undefined {
  const rules = advice.spareRules ?? advice.conflictRules;
  if (!rules?.length) return givensText(advice);
  const sort = advice.spareRules ? "spare" : "conflicting";
  return `${sort} rules: ${rules.join(", ")}; ${givensText(advice)}`;
}

/** The exit status goes by the givens alone, so rules that were not examined do not count. */
function isUnfinished(answer: CheckAnswer): boolean {
  return isCutShort(answer) && !answer.reason!.startsWith("the rules were not examined");
}

function withReason(answer: CheckAnswer, reason: string): CheckAnswer {
  return { ...answer, reason: answer.reason ? `${answer.reason}; ${reason}` : reason };
}

/** The columns settle the unique puzzles that are minimal, and leave the others to `answer`. */
function withMinimal(many: Many): Many {
  const [unique, ...others] = many.shapes!;
  const fields = { ...unique.fields, minimal: true, spare: [] };
  return {
    ...many,
    answer: (grids, deadline, keep) =>
      grids.candidates
        ? many.answer(grids, deadline, keep)
        : siftMinimal(grids.givens, deadline, keep, many.answer),
    shapes: [{ ...unique, fields, remark: adviceText(fields) }, ...others],
    hasFurtherWork: true,
  };
}

export const command: Command<CheckOptions, CheckAnswer> = {
  summary: "say whether each puzzle has one solution, several or none",
  examples: [
    "check puzzles.txt",
    "check puzzles.csv --only unique --format input -o good.csv",
    "check drafts.txt --minimal --repair",
  ],
  options: CHECK_OPTIONS,

  answer({ puzzle, label }, options, turn) {
    const { minimal, repair } = options;
    if ((minimal || repair) && !isGrid(puzzle)) return lacking(puzzle, "givens");
    const answer = ask(restricted(puzzle, options), questionFor(options, turn.output), turn);
    if (answer instanceof Paused || !(answer.verdict === "unique" ? minimal : repair))
      return answer;
    let advised: CheckAnswer = answer;
    try {
      for (const advice of advise(puzzle as GridPuzzle, answer, label, turn.budget))
        advised = { ...advised, ...advice };
      return advised;
    } catch (error) {
      const rest = advised === answer ? "givens" : "rules";
      return withReason(advised, `the ${rest} were not examined: ${budgetReason(error)}`);
    }
  },

  many(options, output) {
    if (isRestricted(options)) return undefined;
    const { minimal, repair } = options;
    // A budget is for one puzzle's own searches, and the library's columns are those of a search.
    const isInColumns =
      !repair && !(minimal && (hasBudget(options) || output.format === "records"));
    const question = questionFor(options, output);
    const many = searchMany(question, output, isInColumns ? (verdict) => [verdict!] : undefined);
    return minimal && many?.shapes ? withMinimal(many) : many;
  },

  columns: (options) => [
    ...searchColumns(options, "solutions", "differs"),
    ...(options.minimal ? (["minimal", "spare", "spareRules"] as const) : []),
    ...(options.repair ? (["add", "repaired", "conflict", "conflictRules"] as const) : []),
  ],

  text(result, line) {
    const advice = adviceText(result);
    return advice && line(withReason(result, advice));
  },

  fails: (result) =>
    result.verdict !== "unique" ||
    result.label === "wrong" ||
    result.minimal === false ||
    isUnfinished(result),
};

/** Says whether a puzzle has one solution, several or none, and shows up to two. */
export function check<
  I extends Searchable,
  K extends KindOption = undefined,
  B extends BudgetOption = undefined,
>(
  input: I,
  options?: Reading<I, K, CheckOptions> & Showing & Budgeted<B>,
): CheckResult<SolutionOf<I, K>, B>;
export function check<I extends Searchable, K extends KindOption = undefined>(
  input: I,
  options?: Reading<I, K, CheckOptions>,
): CheckAnswer<SolutionOf<I, K>>;
export function check(
  input: unknown,
  options: ReadOptions & CheckOptions = {},
): CheckAnswer<unknown> {
  return call(command, input, options);
}
