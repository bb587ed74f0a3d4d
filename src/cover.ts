export type { CheckResult } from "./commands/check.js";
export type { CountResult } from "./commands/count.js";
export type { SolveResult } from "./commands/solve.js";
export {
  CoverdanceError,
  EngineError,
  InputError,
  PuzzleError,
  UsageError,
} from "./core/errors.js";
export type { Verdict } from "./core/result.js";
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
} from "./families/cover/exact-cover.js";
export type { Result } from "./library/batch.js";
