import { type BudgetOptions, OutOfBudget } from "../core/budget.js";
import { BUDGET_OPTIONS } from "../core/options.js";
import type { Solved } from "../families/result.js";
import { TooLarge } from "../proof/formula.js";
import { prove } from "../proof/prove.js";
import { answerOf } from "../search/answer.js";
import type { Command } from "./command.js";

export const command: Command<BudgetOptions, Solved> = {
  summary: "write a proof of each puzzle's verdict, in DIMACS and DRAT",
  examples: ["prove puzzles.txt -o proofs", "verify proofs"],
  options: BUDGET_OPTIONS,

  answer({ puzzle }, _, turn) {
    try {
      const { solutions, files } = prove(puzzle, turn, turn.budget);
      const count = BigInt(solutions.length);
      turn.files = files;
      return answerOf(puzzle, { count, exact: count < 2n, solutions, nodes: 0 }, 2);
    } catch (error) {
      if (!(error instanceof OutOfBudget || error instanceof TooLarge)) throw error;
      return { verdict: "undecided", reason: `no proof: ${error.message}` };
    }
  },

  columns: () => ["verdict", "count", "exact", "solutions", "differs"],
};
