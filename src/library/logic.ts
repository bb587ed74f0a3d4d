// rate, explain and hint, for one puzzle at a time.
import { explainJob, hintJob, rateJob } from "../run/jobs/logic.js";
import type { BudgetOptions } from "../core/budget.js";
import type { Result } from "../families/result.js";
import type { ExplainOptions, RateOptions } from "../logic/options.js";
import { takeReadOptions } from "../read/options.js";
import type { ReadOptions } from "../read/types.js";
import { type PuzzleInput, runOne } from "./input.js";

/** Says how hard a puzzle is. One that is not unique gets its verdict and no rating. */
export function rate(input: PuzzleInput, options: ReadOptions & RateOptions = {}): Result<never> {
  const [read, own] = takeReadOptions(options);
  return runOne(input, read, own, rateJob(own)) as Result<never>;
}

/** Solves a Sudoku or Str8ts step by step. */
export function explain(
  input: PuzzleInput,
  options: ReadOptions & ExplainOptions = {},
): Result<never> {
  const [read, own] = takeReadOptions(options);
  return runOne(input, read, own, explainJob(own)) as Result<never>;
}

/** Gives the next digit of a Sudoku or Str8ts, and says why in plain words. */
export function hint(input: PuzzleInput, options: ReadOptions & BudgetOptions = {}): Result<never> {
  const [read, own] = takeReadOptions(options);
  return runOne(input, read, own, hintJob(own)) as Result<never>;
}
