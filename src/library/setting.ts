// generate, minimize and canon, for one puzzle at a time.
import { generated } from "../batch/jobs/generate.js";
import { Budget } from "../core/budget.js";
import { checkObject } from "../core/options.js";
import { randomSeed } from "../core/random.js";
import type { Result } from "../core/result.js";
import { type GenerateOptions, requestOf } from "../setting/request.js";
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
