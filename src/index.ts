export type { PuzzleInput } from "./commands/results.js";
export {
  candidates,
  type CandidatesOptions,
  type CandidatesResult,
} from "./commands/candidates.js";
export { canon, type CanonOptions, type CanonResult } from "./commands/canon.js";
export { check, type CheckOptions, type CheckResult } from "./commands/check.js";
export { count, type CountOptions, type CountResult } from "./commands/count.js";
export { draw, type DrawOptions, type DrawResult } from "./commands/draw.js";
export { explain, type ExplainOptions, type ExplainResult } from "./commands/explain.js";
export { generate, type GenerateResult } from "./commands/generate.js";
export { hint, type HintResult } from "./commands/hint.js";
export { minimize, type MinimizeOptions, type MinimizeResult } from "./commands/minimize.js";
export { rate, type RateOptions, type RateResult } from "./commands/rate.js";
export { solutions, solve, type SolveResult } from "./commands/solve.js";
export { vary, type VaryOptions, type VaryResult } from "./commands/vary.js";
export {
  CoverdanceError,
  EngineError,
  InputError,
  PuzzleError,
  UsageError,
} from "./core/errors.js";
export type { Hint, HintStep } from "./core/step.js";
export type { Grade, Measure } from "./core/ratings.js";
export type { Verdict } from "./core/result.js";
export type { BoardTable, ChainKind, Penalty, Step } from "./core/step.js";
export { useHighs } from "./engines/linear/highs.js";
export {
  type CoverSpec,
  type ExactCover,
  exactCover,
  exactCoverOfMatrix,
} from "./families/cover/exact-cover.js";
export type { Cage, Constraint } from "./families/fields.js";
export type { PuzzleObject as Puzzle } from "./families/index.js";
export type { PackingPuzzle, PackingPiece } from "./families/packing/fields.js";
export type { Variants } from "./families/sudoku/variants.js";
export { batch, type BatchOptions, type Result } from "./library/batch.js";
export type { ReadOptions } from "./read/types.js";
export type { Estimate } from "./search/estimate.js";
export type { SearchOptions, SolveOptions } from "./search/options.js";
export type { GenerateOptions } from "./setting/generate/request.js";
