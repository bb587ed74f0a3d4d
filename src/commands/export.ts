import { InputError } from "../core/errors.js";
import { checkOneOf, oneOf } from "../core/options.js";
import type { Outcome } from "../families/result.js";
import { type ExportForm, exportPuzzle } from "../proof/export.js";
import { TooLarge } from "../proof/formula.js";
import type { Command } from "./command.js";

const FORMS: readonly ExportForm[] = ["dlx", "cnf"];

export const command: Command<{ readonly to: ExportForm }, Outcome> = {
  summary: "write a puzzle for other solvers",
  examples: ["export --to cnf puzzle.txt", "export --to dlx puzzles.txt -o problems/"],
  options: {
    to: {
      ...oneOf("form", FORMS, "dlx for Knuth's programs, cnf for SAT solvers"),
      isRequired: true,
    },
  },
  check: ({ to }) => checkOneOf("to", to ?? null, FORMS),

  answer({ puzzle }, { to }, turn) {
    try {
      turn.files = { [to]: exportPuzzle(puzzle, to, turn, turn.budget) };
      return {};
    } catch (error) {
      throw error instanceof TooLarge ? new InputError(error.message) : error;
    }
  },

  columns: () => [],
};
