export {
  CoverdanceError,
  EngineError,
  InputError,
  PuzzleError,
  UsageError,
} from "./core/errors.js";
export type { Verdict } from "./core/result.js";
export type { Result } from "./families/result.js";
export {
  check,
  count,
  type CountOptions,
  type SearchOptions,
  solutions,
  solve,
  type SolveOptions,
} from "./library/cover-search.js";
export {
  type CoverSpec,
  type ExactCover,
  exactCover,
  exactCoverOfMatrix,
} from "./library/exact-cover.js";
export type { CheckResult, CountResult, SolveResult } from "./library/result-types.js";
