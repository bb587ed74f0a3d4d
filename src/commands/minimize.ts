import { BUDGET_OPTIONS, oneOf, type OptionsOf, whole } from "../core/options.js";
import { Random } from "../core/random.js";
import { isGrid } from "../families/index.js";
import type { Made } from "../families/result.js";
import type { ReadOptions } from "../read/types.js";
import { asymmetry, minimizePuzzle } from "../setting/minimize.js";
import { SYMMETRIES } from "../setting/symmetry.js";
import { call } from "./answer.js";
import { type Command, invalid, lacking } from "./command.js";
import type { PuzzleInput } from "./results.js";
import { ifUnique } from "./search.js";

const MINIMIZE_OPTIONS = {
  symmetry: oneOf("name", SYMMETRIES, "keep this symmetry of the givens"),
  seed: whole(0, "try the givens in a random order, not row by row"),
  ...BUDGET_OPTIONS,
};

export type MinimizeOptions = OptionsOf<typeof MINIMIZE_OPTIONS>;
export type MinimizeResult = Made;

export const command: Command<MinimizeOptions, MinimizeResult> = {
  summary: "remove givens until none is spare",
  examples: [
    "minimize puzzles.txt -o minimal.txt",
    "minimize grids.txt --symmetry rotate180 --seed 1 | coverdance rate",
  ],
  options: MINIMIZE_OPTIONS,

  answer({ puzzle }, { symmetry = "none", seed }, { budget }) {
    if (!isGrid(puzzle)) return lacking(puzzle, "givens");
    return ifUnique(puzzle, budget, (solution): Made => {
      const flaw = asymmetry(puzzle, symmetry);
      if (flaw) return invalid(flaw);
      const random = seed === undefined ? undefined : new Random(seed);
      const minimal = minimizePuzzle(puzzle, solution, symmetry, random, budget);
      return { puzzle: minimal.fields().puzzle, from: puzzle.fields().puzzle, verdict: "unique" };
    });
  },

  makesPuzzles: true,
  columns: () => ["from", "verdict"],
  fails: ({ verdict }) => verdict !== "unique",
};

/** Removes givens until none is spare. A puzzle that is not unique gets a verdict and no `puzzle`. */
export function minimize(
  input: PuzzleInput,
  options: ReadOptions & MinimizeOptions = {},
): MinimizeResult {
  return call(command, input, options);
}
