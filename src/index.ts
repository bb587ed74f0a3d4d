export type { CountOptions } from "./run/jobs/by-cell.js";
export type { CanonOptions } from "./run/jobs/canon.js";
export type { MinimizeOptions } from "./run/jobs/minimize.js";
export type { CheckOptions } from "./run/jobs/advice.js";
export type { VaryOptions } from "./run/jobs/vary.js";
export {
  CoverdanceError,
  EngineError,
  InputError,
  PuzzleError,
  UsageError,
} from "./core/errors.js";
export type { Hint, HintStep } from "./core/hint.js";
export type { Grade, Measure } from "./core/ratings.js";
export type { Verdict } from "./core/result.js";
export type { Estimate, Result } from "./families/result.js";
export type { BoardTable, ChainKind, Penalty, Step } from "./core/step.js";
export type { ReadOptions } from "./read/types.js";
export { batch, type BatchOptions } from "./library/batch.js";
export {
  type CoverSpec,
  type ExactCover,
  exactCover,
  exactCoverOfMatrix,
} from "./library/exact-cover.js";
export type { PuzzleInput } from "./library/input.js";
export { explain, hint, rate } from "./library/logic.js";
export type { CheckResult, CountResult, SolveResult } from "./library/result-types.js";
export { check, count, solutions, solve } from "./library/search.js";
export type { ExplainOptions, RateOptions } from "./logic/options.js";
export type { SearchOptions, SolveOptions } from "./search/options.js";
export { canon, generate, minimize } from "./library/setting.js";
export { vary } from "./library/vary.js";
export type { GenerateOptions } from "./setting/generate/request.js";
