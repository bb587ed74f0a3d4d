export {
  CoverdanceError,
  EngineError,
  InputError,
  PuzzleError,
  UsageError,
} from "./core/errors.js";
export type { Grade, Measure } from "./core/ratings.js";
export type { Estimate, Result, Verdict } from "./core/result.js";
export type { Step } from "./core/step.js";
export type { ReadOptions } from "./formats/types.js";
export { batch, type BatchOptions } from "./library/batch.js";
export {
  type CoverSpec,
  type ExactCover,
  exactCover,
  exactCoverOfMatrix,
} from "./library/exact-cover.js";
export type { PuzzleInput } from "./library/input.js";
export { explain, rate } from "./library/logic.js";
export { check, count, solutions, solve } from "./library/search.js";
export type { ExplainOptions, RateOptions } from "./logic/options.js";
export type { CountOptions, SearchOptions, SolveOptions } from "./search/options.js";
export { generate } from "./library/setting.js";
export type { GenerateOptions } from "./setting/request.js";
