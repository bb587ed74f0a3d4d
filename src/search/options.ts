import type { BudgetOptions } from "../core/budget.js";
import {
  checkFlag,
  checkIndexes,
  checkKnown,
  checkOneOf,
  checkPositive,
  checkWhole,
} from "../core/options.js";
import { ENGINE_NAMES } from "../core/result.js";

export const ENGINE_CHOICES = ["auto", ...ENGINE_NAMES] as const;
export type EngineChoice = (typeof ENGINE_CHOICES)[number];

export interface SearchOptions extends BudgetOptions {
  /** `dlx` takes every puzzle; `auto`, the default, picks the fastest engine that fits. */
  readonly engine?: EngineChoice;
  /** Find the answer in two ways, and throw an EngineError if they disagree. */
  readonly crossCheck?: boolean;
  /** Add `engine` and `nodes` to each result. */
  readonly stats?: boolean;
  /** For exact cover: options that every solution must hold, by their index from 0. */
  readonly take?: readonly number[];
  /** For exact cover: options that no solution may hold. */
  readonly forbid?: readonly number[];
}

export interface CountOptions extends SearchOptions {
  /** Stop at this many solutions. */
  readonly limit?: number;
  /** Estimate a count that is too large to finish at once. */
  readonly estimate?: boolean;
  /** Seeds the estimate. */
  readonly seed?: number;
  /** How many probes the estimate takes. By default, enough for about ±2%. */
  readonly probes?: number;
}

export interface SolveOptions extends SearchOptions {
  /** List every solution. */
  readonly all?: boolean;
  /** List at most this many. */
  readonly limit?: number;
  /** Find a solution that varies with this. They are not all equally likely. */
  readonly seed?: number;
  /** For exact cover: find a solution of least total cost, and give its `cost`. */
  readonly cheapest?: boolean;
  /** For exact cover: also give the `items` of the chosen options. */
  readonly items?: boolean;
}

export const SOLVE_OPTIONS: readonly string[] = ["all", "limit", "seed", "cheapest", "items"];

/** `further` names the options that the command takes beside those of SearchOptions. */
export function checkSearchOptions(
  options: CountOptions & SolveOptions,
  further: readonly string[] = [],
): void {
  checkKnown(options, [
    "engine",
    "crossCheck",
    "stats",
    "maxNodes",
    "timeoutMs",
    "take",
    "forbid",
    ...further,
  ]);
  checkOneOf("engine", options.engine, ENGINE_CHOICES);
  checkFlag("crossCheck", options.crossCheck);
  checkFlag("stats", options.stats);
  checkWhole("maxNodes", options.maxNodes);
  checkPositive("timeoutMs", options.timeoutMs);
  checkWhole("limit", options.limit);
  checkIndexes("take", options.take);
  checkIndexes("forbid", options.forbid);
  checkFlag("all", options.all);
  checkFlag("cheapest", options.cheapest);
  checkFlag("items", options.items);
  checkFlag("estimate", options.estimate);
  checkWhole("seed", options.seed, 0);
  checkWhole("probes", options.probes, 2);
}
