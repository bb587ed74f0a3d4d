import { Budget } from "../core/budget.js";
import { checkObject, checkOptions } from "../core/options.js";
import { Random, randomSeed } from "../core/random.js";
import type { Grade } from "../core/ratings.js";
import type { Outcome } from "../families/result.js";
import { readPuzzle } from "../read/read.js";
import { generatePuzzle } from "../setting/generate/index.js";
import {
  GENERATE_OPTIONS,
  type GenerateOptions,
  type GenerateRequest,
  requestOf,
} from "../setting/generate/request.js";
import { addedGivens } from "../setting/givens.js";
import { terminalGrid } from "../write/terminal-grid.js";
import { budgetReason, type Command } from "./command.js";
import { resultFor } from "./results.js";

export interface GenerateResult extends Outcome {
  /** If one was asked for. */
  grade?: Grade;
  /** With `draft`: the givens that it got, such as `r1c6=4`. None if it needed none. */
  add?: string[];
}

/** Puzzle `number` of a seed, from 1. It does not depend on those before it. */
export function generated(
  request: GenerateRequest,
  seed: number,
  number: number,
  budget: Budget,
): GenerateResult {
  try {
    const { puzzle, grade } = generatePuzzle(request, new Random(seed, number), budget);
    const { draft } = request.maker;
    return {
      ...puzzle.fields(),
      verdict: "unique",
      ...(draft && { add: addedGivens(draft, puzzle) }),
      ...(grade && { grade, note: grade }),
    };
  } catch (error) {
    return {
      kind: request.kind,
      puzzle: undefined,
      verdict: "undecided",
      reason: budgetReason(error),
    };
  }
}

/** A request takes longer to set up than a small puzzle to make. */
const requests = new WeakMap<GenerateOptions, GenerateRequest>();

export const command: Command<GenerateOptions, GenerateResult> = {
  summary: "make new puzzles, each with exactly one solution",
  examples: [
    "generate -n 1000 --seed 1 -o puzzles.txt",
    "generate --grade tough --symmetry rotate180 --clues 26-30",
    "generate --variant killer,jigsaw --grade moderate",
    "generate --rules thermos.json",
    "generate --draft draft.txt --grade moderate",
    "generate --kind str8ts --size 6 -n 10 | coverdance solve",
  ],
  options: GENERATE_OPTIONS,
  check: (options) => void requests.set(options, requestOf(options)),
  // Its records are numbers.
  answer: (_, options, { line, budget }) =>
    generated(requests.get(options)!, options.seed ?? 0, line, budget),
  makesPuzzles: true,
  columns: ({ draft }) => ["verdict", "grade", ...(draft ? (["add"] as const) : [])],

  // The line stays, since only it has the rules and can be read again.
  text(result, line, { drawn }) {
    const record = drawn && result.add && readPuzzle(result, {});
    if (record?.type !== "puzzle") return undefined;
    const added = result.add!.length > 0 ? `with ${result.add!.join(" ")}` : "as it was";
    const caption = `${["unique", result.grade].filter(Boolean).join(" and ")}, ${added}`;
    return terminalGrid(record.puzzle, {}, caption, drawn === "styled") + line(result);
  },
};

/**
 * Makes a Sudoku or Str8ts with exactly one solution, anew or from a `draft`: the first that the command makes from the
 * same seed. The result can be passed to any other function as it is.
 * @throws UsageError if the request cannot be met.
 */
export function generate(options: GenerateOptions = {}): GenerateResult {
  checkObject(options);
  checkOptions(GENERATE_OPTIONS, options);
  const result = generated(
    requestOf(options),
    options.seed ?? randomSeed(),
    1,
    new Budget(options),
  );
  return resultFor(undefined, result);
}
