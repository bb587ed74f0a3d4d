import type { BudgetOptions } from "../core/budget.js";
import { BUDGET_OPTIONS } from "../core/options.js";
import type { Explanation, Hint } from "../core/step.js";
import type { Outcome } from "../families/result.js";
import { hintPuzzle } from "../logic/explain.js";
import type { ReadOptions } from "../read/types.js";
import { indented } from "../write/text.js";
import { call } from "./answer.js";
import type { Command } from "./command.js";
import type { PuzzleInput } from "./results.js";
import { ifUnique } from "./search.js";

export interface HintResult extends Outcome, Pick<Explanation, "end"> {
  /** Absent if the puzzle is not unique, or is full. */
  hint?: Hint;
}

export const command: Command<BudgetOptions, HintResult> = {
  summary: "give the next digit of each Sudoku or Str8ts, and say why in plain words",
  examples: ["hint puzzle.txt", "hint puzzles.txt --format jsonl"],
  options: BUDGET_OPTIONS,
  answer: ({ puzzle }, _, { budget }) =>
    ifUnique(puzzle, budget, () => ({ verdict: "unique" as const, ...hintPuzzle(puzzle, budget) })),
  columns: () => ["verdict", "end", "hint"],
  headline: ({ hint, end }) => (hint ? `${hint.cell}=${hint.symbol}` : end),
  // A grid that is drawn has the sentences below it.
  text: (result, line, { drawn }) =>
    drawn ? undefined : line(result) + indented(result.hint?.steps.map(({ text }) => text) ?? []),
  isCutShort: ({ verdict, end }) => verdict === "undecided" || end === "undecided",
};

/** Gives the next digit of a Sudoku or Str8ts, and says why in plain words. */
export function hint(input: PuzzleInput, options: ReadOptions & BudgetOptions = {}): HintResult {
  return call(command, input, options);
}
