// generate, minimize and canon, for one puzzle at a time.
import { canonJob, type CanonOptions } from "../run/jobs/canon.js";
import { generated } from "../run/jobs/generate.js";
import { minimizeJob, type MinimizeOptions } from "../run/jobs/minimize.js";
import { Budget } from "../core/budget.js";
import { checkObject } from "../core/options.js";
import { randomSeed } from "../core/random.js";
import type { Result } from "../families/result.js";
import { takeReadOptions } from "../read/options.js";
import type { ReadOptions } from "../read/types.js";
import { type GenerateOptions, requestOf } from "../setting/generate/request.js";
import { type PuzzleInput, runOne } from "./input.js";
import { published } from "./record.js";

/**
 * Makes a Sudoku or Str8ts with exactly one solution: the first that the command makes from the
 * same seed. The result can be passed to any other function as it is.
 * @throws UsageError if the request cannot be met.
 */
export function generate(options: GenerateOptions = {}): Result<never> {
  checkObject(options);
  const request = requestOf(options);
  const result = generated(request, options.seed ?? randomSeed(), 1, new Budget(options));
  return published(result) as Result<never>;
}

/** Removes givens until none is spare. A puzzle that is not unique gets a verdict and no `puzzle`. */
export function minimize(
  input: PuzzleInput,
  options: ReadOptions & MinimizeOptions = {},
): Result<never> {
  const [read, own] = takeReadOptions(options);
  return runOne(input, read, own, minimizeJob(own)) as Result<never>;
}

/**
 * Gives, as `puzzle`, the form that all equivalent classic Sudoku, or Str8ts, share. By solution, a
 * puzzle that is not unique gets a verdict and no `puzzle`.
 */
export function canon(input: PuzzleInput, options: ReadOptions & CanonOptions = {}): Result<never> {
  const [read, own] = takeReadOptions(options);
  return runOne(input, read, own, canonJob(own, { format: "records" })) as Result<never>;
}
