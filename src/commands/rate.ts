import { BUDGET_OPTIONS, type OptionsOf, someOf } from "../core/options.js";
import { type Measure, MEASURES, type Ratings } from "../core/ratings.js";
import type { Outcome } from "../families/result.js";
import { ratePuzzle } from "../logic/measures.js";
import type { ReadOptions } from "../read/types.js";
import { call } from "./answer.js";
import type { Command } from "./command.js";
import type { PuzzleInput } from "./results.js";
import { ifUnique } from "./search.js";

const RATE_OPTIONS = {
  measure: someOf(
    "names",
    [...MEASURES, "all"],
    "grade (the default), score, te (trial-and-error depth), whips (W), braids (B), bxb, " +
      "backdoor or all; join by commas",
  ),
  ...BUDGET_OPTIONS,
};

export type RateOptions = OptionsOf<typeof RATE_OPTIONS>;
export type RateResult = Outcome & Ratings;

/** In the order that they were asked for. */
function measuresOf({ measure = "grade" }: RateOptions): Measure[] {
  return [...new Set([measure].flat().flatMap((name) => (name === "all" ? MEASURES : [name])))];
}

export const command: Command<RateOptions, RateResult> = {
  summary: "say how hard each puzzle is",
  examples: [
    "rate puzzles.txt",
    "rate hard.txt --measure te,braids,bxb --timeout 60 -o ratings.csv",
  ],
  options: RATE_OPTIONS,

  answer: ({ puzzle }, options, { budget }) =>
    ifUnique(puzzle, budget, (solution) => ({
      verdict: "unique" as const,
      ...ratePuzzle(puzzle, solution, measuresOf(options), budget),
    })),

  columns: (options) => ["verdict", ...measuresOf(options)],

  headline(result, options) {
    if (result.verdict !== "unique") return undefined;
    const measures = measuresOf(options);
    const value = (measure: Measure): string => String(result[measure] ?? result.unrated![measure]);
    if (measures.length === 1) return value(measures[0]);
    return measures.map((measure) => `${measure}=${value(measure)}`).join(" ");
  },

  // A measure that does not apply has a reason too.
  isCutShort: ({ verdict, unrated = {} }) =>
    [verdict, ...Object.values(unrated)].includes("undecided"),
};

/** Says how hard a puzzle is. One that is not unique gets its verdict and no rating. */
export function rate(input: PuzzleInput, options: ReadOptions & RateOptions = {}): RateResult {
  return call(command, input, options);
}
