import { Budget } from "../core/budget.js";
import { misuse, UsageError } from "../core/errors.js";
import { type OptionsOf, toggle, whole } from "../core/options.js";
import { COUNT } from "../engines/bulk-templates.js";
import { type GridPuzzle, isGrid, type Puzzle } from "../families/index.js";
import type { CellCounts, Counted } from "../families/result.js";
import type { ReadOptions } from "../read/types.js";
import { answerOf, isRestricted, restricted, withStats } from "../search/answer.js";
import { checkAnswerable } from "../search/attempts.js";
import { type Estimate, estimateCount } from "../search/estimate.js";
import { inquire } from "../search/inquiry.js";
import { distinct, SEARCH_OPTIONS } from "../search/options.js";
import type { SearchProgress } from "../search/progress.js";
import { type Question, questionOf } from "../search/question.js";
import { drain } from "../search/walk.js";
import { countByCell, recountsNeeded } from "../setting/by-cell.js";
import { indented } from "../write/text.js";
import { call } from "./answer.js";
import { type Command, lacking, Paused, type Turn } from "./command.js";
import type { CountVerdict, KindOption, Reading, Searchable } from "./results.js";
import { ask, searchColumns, searchMany } from "./search.js";

const COUNT_OPTIONS = {
  limit: whole(1, "stop at this many, and print N+"),
  distinct,
  byCell: toggle("also say how many solutions put each digit in each cell"),
  estimate: toggle("if an exact count is not quick, estimate it and print N~"),
  seed: whole(0, "seeds the estimate (default: 0)"),
  probes: whole(2, "paths for the estimate to follow, 16 at least (default: enough for about ±5%)"),
  ...SEARCH_OPTIONS,
};

export type CountOptions = OptionsOf<typeof COUNT_OPTIONS>;

export interface CountAnswer extends Counted {
  estimate?: Estimate;
  /** These are lower bounds too when `exact` is false. */
  byCell?: CellCounts;
}

export type CountResult = CountAnswer & CountVerdict;

/** An estimate begins with an exact count, which may be all that is needed. */
function estimated(
  puzzle: Puzzle,
  options: CountOptions,
  { budget, progress }: Turn,
): CountAnswer | Paused {
  // Half of any time limit is kept for the probes.
  const half = new Budget(
    { ...options, timeoutMs: budget.timeoutMs / 2 },
    budget.slice,
    budget.spentMs,
  );
  const { finding, search } = drain(
    inquire(puzzle, { ...options, shown: 0 }, half, progress?.search),
  );
  budget.restart(half.spentMs);
  if (!finding) return new Paused({ search });
  if (finding.exact || finding.cutShort === undefined || search.pass.stop === "interrupted")
    return withStats(answerOf(puzzle, finding, 0), options, finding);
  // The probes cannot pause, so the runner gets the lower bound first, to print at Ctrl-C.
  if (budget.slice.deadline < Infinity && search !== progress?.search)
    return new Paused({ search });
  const { estimate, cutShort, ...stats } = estimateCount(puzzle, options, finding.count, budget);
  const answer = {
    ...answerOf(puzzle, { ...finding, cutShort }, 0),
    ...(estimate && { estimate }),
  };
  return withStats(answer, options, stats);
}

function tallying(options: CountOptions, recounts: () => number): Question {
  return questionOf(options, options.limit, 0, { padding: 0, recounts });
}

function countedByCell(
  puzzle: GridPuzzle,
  options: CountOptions,
  turn: Turn,
): CountAnswer | Paused {
  const question = tallying(options, () => recountsNeeded(puzzle));
  const counted = countByCell(
    puzzle,
    question,
    turn.budget,
    turn.progress as SearchProgress | undefined,
  );
  if ("search" in counted) return new Paused(counted);
  const { finding, byCell } = counted;
  turn.nodes = finding.nodes;
  const answer = { ...answerOf(puzzle, finding, 0), byCell };
  return withStats(answer, options, finding);
}

export const command: Command<CountOptions, CountAnswer> = {
  summary: "count the solutions of each puzzle",
  examples: [
    "count puzzles.txt --limit 1000",
    "count sparse.txt --estimate",
    "count draft.txt --by-cell",
  ],
  options: COUNT_OPTIONS,

  check(options) {
    const { probes, estimate, byCell, crossCheck } = options;
    if (probes !== undefined && !estimate)
      throw misuse((option) => `${option("probes")} is for an estimate; add ${option("estimate")}`);
    if (byCell && (estimate || crossCheck))
      throw new UsageError("counts by cell can be neither estimated nor cross-checked");
    if (byCell) checkAnswerable(tallying(options, () => 0));
  },

  answer(record, options, turn) {
    const puzzle = restricted(record.puzzle, options);
    if (options.estimate) return estimated(puzzle, options, turn);
    if (!options.byCell) return ask(puzzle, questionOf(options, options.limit, 0), turn);
    if (!isGrid(puzzle)) return lacking(puzzle, "cells with digits");
    return countedByCell(puzzle, options, turn);
  },

  many(options, output) {
    if (options.estimate || options.byCell || isRestricted(options)) return undefined;
    return searchMany(questionOf(options, options.limit, 0), output, (_, exact) => [
      COUNT,
      exact ? "" : "+",
    ]);
  },

  columns: (options) => [
    ...searchColumns(options, options.estimate && "estimate"),
    ...(options.byCell ? (["byCell"] as const) : []),
  ],

  headline({ count, exact, estimate }) {
    if (estimate) return `${estimate.value}~`;
    return count === undefined ? undefined : `${count}${exact ? "" : "+"}`;
  },

  text(result, line) {
    const { estimate, reason } = result;
    if (estimate) {
      const interval = `95% interval ${estimate.low} to ${estimate.high}`;
      return line({ ...result, reason: reason ? `${interval}; ${reason}` : interval });
    }
    if (!result.byCell) return undefined;
    const bound = result.exact ? "" : "+";
    const cells = Object.entries(result.byCell).flatMap(([cell, counts]) => {
      const tallies = Object.entries(counts).map(([digit, count]) => `${digit}:${count}${bound}`);
      return tallies.length > 0 ? `${cell}  ${tallies.join(" ")}` : [];
    });
    return line(result) + indented(cells);
  },
};

/** Counts a puzzle's solutions, or estimates their number. */
export function count<I extends Searchable, K extends KindOption = undefined>(
  input: I,
  options?: Reading<I, K, CountOptions>,
): CountResult;
export function count(input: unknown, options: ReadOptions & CountOptions = {}): CountAnswer {
  return call(command, input, options);
}
