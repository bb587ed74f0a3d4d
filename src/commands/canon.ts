import { hasBudget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import { BUDGET_OPTIONS, oneOf, type OptionsOf } from "../core/options.js";
import { PUZZLE, SOLUTION } from "../engines/bulk-templates.js";
import {
  FINISHED,
  type LaneAnswers,
  type LaneBatch,
  searchBatch,
  UNFINISHED,
} from "../engines/lanes/batch.js";
import { minlex } from "../engines/minlex.js";
import type { Solution } from "../families/puzzle.js";
import type { Made } from "../families/result.js";
import { ZERO } from "../families/sudoku/sudoku.js";
import type { ReadOptions } from "../read/types.js";
import { canonicalLine, hasCanonicalForm, noFormReason } from "../setting/canon.js";
import { call } from "./answer.js";
import { type Command, invalid, type OutputSpec } from "./command.js";
import type { PuzzleInput } from "./results.js";
import { ifUnique } from "./search.js";

const CANON_OPTIONS = {
  /** Puts the solution in canonical form, and arranges the puzzle to match. */
  by: oneOf("what", ["solution"], "solve each puzzle, so that those of one grid line up"),
  ...BUDGET_OPTIONS,
};

export type CanonOptions = OptionsOf<typeof CANON_OPTIONS>;
export type CanonResult = Made;

const CELLS = 81;

/** The columns have each new puzzle in the place of a solution. */
function manyByGivens({ givens }: LaneBatch, deadline: number): LaneAnswers {
  const solutions = minlex(givens, undefined, deadline);
  const begun = solutions.length / CELLS;
  const [status, counts] = [new Uint8Array(begun), new Float64Array(begun).fill(1)];
  return { begun, status, counts, solutions, nodes: 0, nodesOf: () => 0 };
}

function manyBySolution(grids: LaneBatch, deadline: number): LaneAnswers {
  const answers = searchBatch(
    grids,
    { limit: 2, keep: 1, shared: true, maxNodes: Infinity },
    deadline,
  );
  const { begun, status, counts, solutions } = answers;
  for (let grid = 0; grid < begun; grid++) {
    if (status[grid] === FINISHED && counts[grid] === 1) continue;
    status[grid] = UNFINISHED;
    solutions.fill(0, grid * CELLS, (grid + 1) * CELLS);
  }
  const end = begun * CELLS;
  return {
    ...answers,
    solutions: minlex(grids.givens.subarray(0, end), solutions.subarray(0, end)),
  };
}

function showsOld({ format }: OutputSpec): boolean {
  return format !== "text" && format !== "input";
}

export const command: Command<CanonOptions, CanonResult> = {
  summary: "print the form that all equivalent puzzles share",
  examples: [
    "canon puzzles.txt",
    "canon --by solution puzzles.txt",
    "canon --dedupe puzzles.csv --format input -o distinct.csv",
  ],
  options: CANON_OPTIONS,

  check(options) {
    if (hasBudget(options) && !options.by)
      throw new UsageError("canon takes a budget only when it goes by solution");
  },

  answer({ puzzle }, { by }, turn) {
    if (!hasCanonicalForm(puzzle)) return invalid(noFormReason());
    const form = (solution?: Solution): Made => {
      const [line, fields] = [canonicalLine(puzzle, solution), puzzle.fields()];
      const answer: Made = {
        puzzle: line,
        from: showsOld(turn.output) ? fields.puzzle : undefined,
      };
      if (by) answer.verdict = "unique";
      if (fields.symbols) answer.symbols = undefined;
      return answer;
    };
    return by ? ifUnique(puzzle, turn.budget, form) : form();
  },

  many(options, { format }) {
    // A budget is for one puzzle's own search, and the library's columns are those of a search.
    if (hasBudget(options) || format === "records") return undefined;
    const { by } = options;
    const shape = { fields: { puzzle: SOLUTION, from: PUZZLE, verdict: by && "unique" } };
    const answer = by ? manyBySolution : manyByGivens;
    return { answer, limit: 2, keep: 1, shapes: [shape], keys: (_, forms) => forms };
  },

  keyOf({ kind }, { puzzle }) {
    if (puzzle === undefined) return undefined;
    const text = new TextEncoder().encode(puzzle);
    if (kind !== "sudoku") return { type: "form", bytes: text };
    return { type: "digits", bytes: text.map((symbol) => Math.max(0, symbol - ZERO)) };
  },

  makesPuzzles: true,
  columns: () => ["from", "verdict"],
  fails: ({ verdict = "unique" }) => verdict !== "unique",
  doneWord: "put in canonical form",
};

/**
 * Gives, as `puzzle`, the form that all equivalent classic Sudoku, or Str8ts, share. By solution, a
 * puzzle that is not unique gets a verdict and no `puzzle`.
 */
export function canon(input: PuzzleInput, options: ReadOptions & CanonOptions = {}): CanonResult {
  return call(command, input, options);
}
