import { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import {
  BUDGET_OPTIONS,
  checkObject,
  checkOptions,
  inGroup,
  oneOf,
  type Option,
  someOf,
  text,
  toggle,
  whole,
} from "../core/options.js";
import { Random, randomSeed } from "../core/random.js";
import { type Grade, GRADES } from "../core/ratings.js";
import type { Outcome } from "../families/result.js";
import { MADE_VARIANTS, VARIANTS } from "../families/sudoku/variants.js";
import { READ_OPTIONS } from "../read/options.js";
import type { Bounds } from "../setting/generate/bounds.js";
import { generatePuzzle } from "../setting/generate/index.js";
import {
  type GenerateOptions,
  type GenerateRequest,
  requestOf,
} from "../setting/generate/request.js";
import { SYMMETRIES } from "../setting/symmetry.js";
import { budgetReason, type Command } from "./command.js";
import { resultFor } from "./results.js";

function bounds(help: string): Option<number | Bounds> {
  return {
    help,
    argument: "range",
    parse(text) {
      const match = /^(\d{1,9})(?:(?:-|\.\.)(\d{1,9}))?$/.exec(text);
      const [least, most] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
      if (least <= most) return [least, most];
      throw new UsageError("Give a number, or a range such as 24-28.");
    },
    spell: (range) => [range].flat().join("-"),
  };
}

function cellList(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

const houses: Option<string[][]> = {
  help: "a further house, such as r1c1,r2c3,…; may be repeated",
  flag: "--house",
  argument: "cells",
  parse: (text, earlier = []) => [...earlier, cellList(text)],
  spell: (all) => all.join(" --house "),
};

const GENERATE_OPTIONS = {
  kind: oneOf("kind", ["sudoku", "str8ts"], "default: sudoku"),
  seed: whole(0, "the same seed gives the same puzzles (default: random)"),
  size: whole(1, "digits: 4 to 25, or for Str8ts 4 to 9 (default: 9)"),
  grade: someOf("names", GRADES, `${GRADES.join(", ")}; join by commas`),
  clues: bounds("how many givens, such as 30 or 24-28 (default: minimal)"),
  symmetry: oneOf("name", SYMMETRIES, "of a Sudoku's givens and cages, or a Str8ts' black cells"),
  pattern: {
    argument: "cells",
    help: "as # among .: a Sudoku's givens or a Str8ts' black cells, by --kind",
  },
  ...inGroup("Sudoku:", {
    variant: text(
      "names",
      `Sudoku rules: ${[...MADE_VARIANTS, ...VARIANTS].join(", ")}; join by commas`,
    ),
    box: READ_OPTIONS.box,
    symbols: READ_OPTIONS.symbols,
    regions: { argument: "cells", help: "a jigsaw's regions, as one character for each cell" },
    houses,
    grids: {
      argument: "cells",
      help: "the top left cell of each grid, such as r1c1,r7c7",
      parse: cellList,
    },
    cages: {},
    constraints: {},
  }),
  ...inGroup("Str8ts:", {
    black: bounds("how many black cells (default for 9×9: 15-25)"),
    loneCells: { ...toggle("no compartment of one cell"), flag: "--no-lone-cells", usual: true },
  }),
  ...BUDGET_OPTIONS,
};

export interface GenerateResult extends Outcome {
  /** If one was asked for. */
  grade?: Grade;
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
    return { ...puzzle.fields(), verdict: "unique", ...(grade && { grade, note: grade }) };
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
    "generate --kind str8ts --size 6 -n 10 | coverdance solve",
  ],
  options: GENERATE_OPTIONS,
  check: (options) => void requests.set(options, requestOf(options)),
  answer: (_, options, { line, budget }) =>
    generated(requests.get(options)!, options.seed ?? 0, line, budget),
  makesPuzzles: true,
  columns: () => ["verdict", "grade"],
};

/**
 * Makes a Sudoku or Str8ts with exactly one solution: the first that the command makes from the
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
