// Types that follow the verdict. Each is a `Result`, with the fields that its verdict makes sure of.
import type { Verdict } from "../core/result.js";
import type { Result } from "../families/result.js";
import type { ReadOptions } from "../read/types.js";
import type { EngineChoice } from "../search/options.js";
import type { ExactCover } from "./exact-cover.js";

/** Text is typed as a grid, unless the kind `cover` says that it is an exact-cover problem. */
export type KindOption = ReadOptions["kind"];
export type Reading<K extends KindOption> = ReadOptions & { readonly kind?: K };

/** A solution as its input has it: the options' data, a grid on one line, or option numbers. */
export type SolutionOf<I, K extends KindOption = undefined> =
  I extends ExactCover<infer Data> ? Data[] : K extends "cover" ? number[] : string;

/** `number` if a search has a budget. It may then know of several solutions, and have found none. */
export type BudgetOption = number | undefined;
export type Budgeted<B extends BudgetOption> = { readonly maxNodes?: B; readonly timeoutMs?: B };

/** The engines that only count show no solution. */
export type Showing = { readonly engine?: Exclude<EngineChoice, "bands" | "sweep"> };

type Unsolved<B> =
  | { verdict: "none"; reason: string }
  | { verdict: "undecided"; reason: string }
  | { verdict: "invalid"; reason: string }
  | (B extends number ? { verdict: "multiple"; reason: string } : never);

type Counted = { count: bigint; exact: boolean };

export type CheckResult<S = string, B extends BudgetOption = undefined> = Result<S> &
  (
    | (Counted & { verdict: "unique"; solutions: [S, ...S[]] })
    | (Counted & { verdict: "multiple"; solutions: [S, S, ...S[]] })
    | Unsolved<B>
  );

export type SolveResult<S = string, B extends BudgetOption = undefined> = Result<S> &
  (
    | { verdict?: undefined; solutions: [S, ...S[]] }
    | (Counted & { verdict: "unique" | "multiple"; solutions: [S, ...S[]] })
    | Unsolved<B>
  );

export type CountResult = Result<never> &
  ((Counted & { verdict?: Exclude<Verdict, "invalid"> }) | { verdict: "invalid"; reason: string });

export type SearchCommand = "check" | "count" | "solve";

/** By command, for `batch` and `stream`. */
export interface SearchResults<S, B extends BudgetOption> {
  check: CheckResult<S, B>;
  count: CountResult;
  solve: SolveResult<S, B>;
}
