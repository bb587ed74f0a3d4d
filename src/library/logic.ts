// rate and explain, for one puzzle at a time.
import { explainJob, rateJob } from "../batch/jobs/logic.js";
import type { Result } from "../core/result.js";
import { takeReadOptions } from "../formats/options.js";
import type { ReadOptions } from "../formats/types.js";
import type { ExplainOptions, RateOptions } from "../logic/options.js";
import { type PuzzleInput, runOne } from "./input.js";

/** Says how hard a puzzle is. One that is not unique gets its verdict and no rating. */
export function rate(input: PuzzleInput, options: ReadOptions & RateOptions = {}): Result<never> {
  const [read, own] = takeReadOptions(options);
  return runOne(input, read, rateJob(own)) as Result<never>;
}

/** Solves a Sudoku or Str8ts step by step, or gives a hint. */
export function explain(
  input: PuzzleInput,
  options: ReadOptions & ExplainOptions = {},
): Result<never> {
  const [read, own] = takeReadOptions(options);
  return runOne(input, read, explainJob(own)) as Result<never>;
}
