import type { Budget, BudgetOptions } from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import { checkBudget, checkFlag, checkOneOf } from "../../core/options.js";
import type { Rewritten } from "../../engines/bulk.js";
import { minlex } from "../../engines/minlex.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Result } from "../../families/result.js";
import { budgetFor, type Job, orUndecided, type OutputSpec, type Rewriter } from "../job.js";
import { invalidAnswer, withoutPuzzle } from "../result.js";
import { bareAnswer } from "../../search/answer.js";
import { findSolutions } from "../../search/find.js";
import { uniqueSolutions } from "../../search/lane-batch.js";
import { canonicalLine, hasCanonicalForm } from "../../setting/canon.js";
import { newPuzzleText } from "../../write/new-puzzle.js";

export interface CanonOptions extends BudgetOptions {
  /**
   * `solution` puts the solution in canonical form and arranges the puzzle to match, so that puzzles
   * of one grid line up. Only then is there a search for a budget to limit.
   */
  readonly by?: "solution";
}

const NO_FORM = "only a classic 9×9 Sudoku without pencil marks, or a Str8ts, has a canonical form";
const SYMBOLS = ".123456789#abcdefghi";

/** A Str8ts gets one cell more, so that no Sudoku has its mark. */
function markOf({ kind }: GridPuzzle, line: string): Uint8Array {
  const cells = new Uint8Array(line.length + Number(kind === "str8ts"));
  for (let cell = 0; cell < line.length; cell++) cells[cell] = SYMBOLS.indexOf(line[cell]);
  return cells;
}

function formBySolution(puzzle: GridPuzzle, budget: Budget): Result {
  const solutions = findSolutions(puzzle, 2, budget);
  if (solutions.length !== 1) return bareAnswer(puzzle, solutions);
  return { puzzle: canonicalLine(puzzle, solutions[0]), verdict: "unique" };
}

function rewriteBySolution(givens: Uint8Array, deadline: number): Rewritten {
  const { solutions, others } = uniqueSolutions(givens, deadline);
  return { puzzles: minlex(givens.subarray(0, solutions.length), solutions), others };
}

function rewriteByGivens(givens: Uint8Array, deadline: number): Rewritten {
  return { puzzles: minlex(givens, undefined, deadline), others: [] };
}

/** With `dedupe`, each answer is marked with its class for the stage that drops duplicates. */
export function canonJob(
  options: CanonOptions & { readonly dedupe?: boolean },
  { format }: OutputSpec,
): Job {
  const { by, dedupe, maxNodes, timeoutMs } = options;
  checkBudget(options, format === "records" ? ["by"] : ["by", "dedupe"]);
  checkOneOf("by", by, ["solution"]);
  checkFlag("dedupe", dedupe);
  const hasBudget = (maxNodes ?? timeoutMs) !== undefined;
  if (hasBudget && !by) throw new UsageError("canon takes a budget only when it goes by solution");

  const showsOld = format !== "text" && format !== "input";
  const rewriter: Rewriter = {
    rewrite: by ? rewriteBySolution : rewriteByGivens,
    answer: (puzzle, from) => ({ puzzle, from, ...(by && { verdict: "unique" }) }),
    isMarked: dedupe === true,
  };
  return {
    answer({ puzzle }, slice) {
      if (!hasCanonicalForm(puzzle))
        return { answers: [withoutPuzzle(puzzle, invalidAnswer(NO_FORM))] };
      const form = by
        ? orUndecided(() => formBySolution(puzzle, budgetFor(options, slice)))
        : { puzzle: canonicalLine(puzzle) };
      if (form.puzzle === undefined) return { answers: [withoutPuzzle(puzzle, form)] };
      const answer = rewriter.answer(form.puzzle, showsOld ? puzzle.fields().puzzle : undefined);
      if (puzzle.kind === "sudoku" && puzzle.rules.fields.symbols) answer.symbols = undefined;
      return { answers: [answer], mark: dedupe ? markOf(puzzle, form.puzzle) : undefined };
    },
    fails: ({ verdict = "unique" }) => verdict !== "unique",
    columns: ["from", "verdict"],
    text: newPuzzleText,
    doneWord: "put in canonical form",
    // A budget is for one puzzle's own search.
    rewriter: hasBudget ? undefined : rewriter,
  };
}
