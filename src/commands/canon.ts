import { UsageError } from "../core/errors.js";
import { BUDGET_OPTIONS, oneOf, type OptionsOf } from "../core/options.js";
import type { Rewritten } from "../engines/bulk.js";
import { minlex } from "../engines/minlex.js";
import type { GridPuzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { Made } from "../families/result.js";
import type { ReadOptions } from "../read/types.js";
import { uniqueSolutions } from "../search/lane-batch.js";
import { canonicalLine, hasCanonicalForm } from "../setting/canon.js";
import { call, type PuzzleInput } from "./answer.js";
import { type Command, invalid, type OutputSpec } from "./command.js";
import { ifUnique } from "./search.js";

const CANON_OPTIONS = {
  /** Puts the solution in canonical form, and arranges the puzzle to match. */
  by: oneOf("what", ["solution"], "solve each puzzle, so that those of one grid line up"),
  ...BUDGET_OPTIONS,
};

export type CanonOptions = OptionsOf<typeof CANON_OPTIONS>;
export type CanonResult = Made;

const NO_FORM = "only a classic 9×9 Sudoku without pencil marks, or a Str8ts, has a canonical form";
const SYMBOLS = ".123456789#abcdefghi";

/** A Str8ts gets one cell more, so that no Sudoku has its mark. */
function markOf({ kind }: GridPuzzle, line: string): Uint8Array {
  const cells = new Uint8Array(line.length + Number(kind === "str8ts"));
  for (let cell = 0; cell < line.length; cell++) cells[cell] = SYMBOLS.indexOf(line[cell]);
  return cells;
}

function rewriteBySolution(givens: Uint8Array, deadline: number): Rewritten {
  const { solutions, others } = uniqueSolutions(givens, deadline);
  return { puzzles: minlex(givens.subarray(0, solutions.length), solutions), others };
}

function rewriteByGivens(givens: Uint8Array, deadline: number): Rewritten {
  return { puzzles: minlex(givens, undefined, deadline), others: [] };
}

function hasBudget({ maxNodes, timeoutMs }: CanonOptions): boolean {
  return (maxNodes ?? timeoutMs) !== undefined;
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
    "canon --dedupe train.txt test.txt > /dev/null",
  ],
  options: CANON_OPTIONS,

  check(options) {
    if (hasBudget(options) && !options.by)
      throw new UsageError("canon takes a budget only when it goes by solution");
  },

  answer({ puzzle }, { by }, turn) {
    if (!hasCanonicalForm(puzzle)) return invalid(NO_FORM);
    const form = (solution?: Solution): Made => {
      const line = canonicalLine(puzzle, solution);
      const answer: Made = {
        puzzle: line,
        from: showsOld(turn.output) ? puzzle.fields().puzzle : undefined,
      };
      if (by) answer.verdict = "unique";
      if (puzzle.kind === "sudoku" && puzzle.rules.fields.symbols) answer.symbols = undefined;
      if (turn.output.isMarked) turn.mark = markOf(puzzle, line);
      return answer;
    };
    return by ? ifUnique(puzzle, turn.budget, form) : form();
  },

  many(options) {
    // A budget is for one puzzle's own search.
    if (hasBudget(options)) return undefined;
    const { by } = options;
    return {
      rewriter: {
        rewrite: by ? rewriteBySolution : rewriteByGivens,
        answer: (puzzle, from) => ({ puzzle, from, ...(by && { verdict: "unique" }) }),
      },
    };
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
