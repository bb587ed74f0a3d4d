import type { BudgetOptions } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import { checkBudget, checkFlag, checkOneOf } from "../core/options.js";
import { type Measure, MEASURES } from "../core/ratings.js";
import { STRATEGIES } from "../core/step.js";
import { parseFocus, type PathOptions } from "./path.js";
import { chooseRules, readPenalty } from "./strategy.js";

export interface RateOptions extends BudgetOptions {
  /** By default, the grade alone. */
  readonly measure?: Measure | "all" | readonly (Measure | "all")[];
}

export interface ExplainOptions extends BudgetOptions, PathOptions {
  /** Also give the candidates that the steps leave. */
  readonly board?: boolean;
}

/** Checks the options, and returns the measures in the order that they were asked for. */
export function measuresOf(options: RateOptions): Measure[] {
  checkBudget(options, ["measure"]);
  const names = [options.measure ?? "grade"].flat();
  if (names.length === 0) throw new UsageError("measure must name at least one measure");
  for (const name of names) checkOneOf("measure", name ?? null, [...MEASURES, "all"]);
  return [...new Set(names.flatMap((name) => (name === "all" ? MEASURES : [name])))];
}

export function checkExplainOptions(options: ExplainOptions): void {
  checkBudget(options, ["steps", "strategy", "penalty", "focus", "board"]);
  const { steps = [], strategy, penalty, focus, board } = options;
  checkFlag("board", board);
  checkOneOf("strategy", strategy, STRATEGIES);
  if (readPenalty(penalty) && (strategy ?? "shortest") !== "shortest") {
    throw new UsageError(
      `a penalty changes the strategy shortest, and does not go with ${strategy}`,
    );
  }
  if (!Array.isArray(steps) || steps.some((name) => typeof name !== "string")) {
    throw new UsageError('steps must be a list of names, such as ["pairs", "whip:4"]');
  }
  chooseRules("sudoku", steps);
  if (focus !== undefined) parseFocus(String(focus));
}
