// Results as a program gets them, and their types.
import type { Budget } from "../core/budget.js";
import { CoverdanceError } from "../core/errors.js";
import type { Verdict } from "../core/result.js";
import { coverOf, type ExactCover, isExactCover } from "../families/cover/exact-cover.js";
import type { WrittenSolution } from "../families/fields.js";
import type { Puzzle, PuzzleObject } from "../families/index.js";
import type { PackingPuzzle } from "../families/packing/fields.js";
import { type Solved, withDecimals } from "../families/result.js";
import type { ReadOptions } from "../read/types.js";
import type { EngineChoice } from "../search/options.js";
import type { Finding } from "../search/pass.js";
import type { Listed } from "../search/walk.js";

/** One puzzle: its text in any form, its cells, its rows, or an object with its rules. */
export type PuzzleInput =
  NonNullable<PuzzleObject["puzzle"]> | Readonly<PuzzleObject | PackingPuzzle>;

/** What the functions that search take. */
export type Searchable = PuzzleInput | ExactCover<unknown>;

export type KindOption = ReadOptions["kind"];

/** A solution as its input has it: the options' data, a grid on one line, or option numbers. */
export type SolutionOf<I, K extends KindOption = undefined> =
  I extends ExactCover<infer Data> ? Data[] : K extends "cover" ? number[] : string;

type ForGrids<Options> = Omit<Options, "take" | "forbid" | "cheapest" | "items">;

/** Text is typed as a grid, unless the kind `cover` says that it is an exact-cover problem. */
export type Reading<I, K extends KindOption, Options> = ReadOptions & {
  readonly kind?: K;
} & (I extends ExactCover<unknown> ? Options : "cover" extends K ? Options : ForGrids<Options>);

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

type HasCount = { count: bigint; exact: boolean };

// The fields that each verdict makes sure of.

export type CheckVerdict<S, B> =
  | (HasCount & { verdict: "unique"; solutions: [S, ...S[]] })
  | (HasCount & { verdict: "multiple"; solutions: [S, S, ...S[]] })
  | Unsolved<B>;

export type CountVerdict =
  (HasCount & { verdict?: Exclude<Verdict, "invalid"> }) | { verdict: "invalid"; reason: string };

export type SolveVerdict<S, B> =
  | { verdict?: undefined; solutions: [S, ...S[]] }
  | (HasCount & { verdict: "unique" | "multiple"; solutions: [S, ...S[]] })
  | Unsolved<B>;

export function builtPuzzle(input: unknown): Puzzle | undefined {
  return isExactCover(input) ? coverOf(input) : undefined;
}

/** A built problem's solution is its options' data. */
function inCallersTerms(input: unknown, solution: WrittenSolution): unknown {
  if (!isExactCover(input)) return solution;
  return (solution as number[]).map((option) => input.data[option - 1]);
}

function toJSON(this: Solved): object {
  return { ...withDecimals(this) };
}

const OPTION_LISTS = ["possible", "forced", "unknown"];
const HIDDEN_METHOD = { value: toJSON };

/** It alters the result, which must be new. `JSON.stringify` then writes its counts as decimal strings. */
export function resultFor(input: unknown, result: Solved): Solved<unknown> {
  const own: Solved<unknown> = result;
  if (isExactCover(input)) {
    if (result.solutions)
      own.solutions = result.solutions.map((each) => inCallersTerms(input, each));
    const lists = result as Record<string, unknown>;
    for (const name of OPTION_LISTS)
      if (lists[name]) lists[name] = inCallersTerms(input, lists[name] as number[]);
  }
  return Object.defineProperty(own, "toJSON", HIDDEN_METHOD);
}

/** There is no record to carry a reason, so a budget that runs out throws. */
export function* eachSolution(
  input: unknown,
  puzzle: Puzzle,
  search: Generator<Listed, { finding?: Finding }>,
  budget: Budget,
): Generator<unknown, void> {
  budget.restart();
  let step = search.next();
  for (; !step.done; step = search.next()) {
    // The caller's time is not the search's.
    const spentMs = budget.timeoutMs < Infinity ? budget.spentMs : undefined;
    yield inCallersTerms(input, puzzle.write(step.value.solution));
    if (spentMs !== undefined) budget.restart(spentMs);
  }
  const { cutShort } = step.value.finding!;
  if (cutShort !== undefined) throw new CoverdanceError(`the list is incomplete: ${cutShort}`);
}
