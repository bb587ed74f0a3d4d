// prove and export.
import { type BudgetOptions, OutOfBudget } from "../../core/budget.js";
import { InputError } from "../../core/errors.js";
import { checkBudget, checkKnown, checkOneOf } from "../../core/options.js";
import { EXPORT_SIGNATURES, type ExportForm, exportPuzzle } from "../../proof/export.js";
import { TooLarge } from "../../proof/limits.js";
import { prove } from "../../proof/prove.js";
import { budgetFor, isCutShort, type Job } from "../job.js";
import { answerOf } from "../../search/answer.js";

export function proveJob(options: BudgetOptions): Job {
  checkBudget(options);
  return {
    answer(subject, slice) {
      try {
        const { solutions, files } = prove(subject.puzzle, subject, budgetFor(options, slice));
        const count = BigInt(solutions.length);
        const finding = { count, exact: count < 2n, solutions, nodes: 0 };
        return { answers: [answerOf(subject.puzzle, finding, 2)], files };
      } catch (error) {
        if (!(error instanceof OutOfBudget || error instanceof TooLarge)) throw error;
        return { answers: [{ verdict: "undecided", reason: `no proof: ${error.message}` }] };
      }
    },
    fails: isCutShort,
    columns: ["verdict", "count", "exact", "solutions", "differs"],
  };
}

export function exportJob(options: { readonly to: ExportForm }): Job {
  const { to } = options;
  checkKnown(options, ["to"]);
  checkOneOf("to", to ?? null, Object.keys(EXPORT_SIGNATURES));
  return {
    answer(subject, slice) {
      try {
        const text = exportPuzzle(subject.puzzle, to, subject, budgetFor({}, slice));
        return { answers: [{}], files: { [to]: text } };
      } catch (error) {
        throw error instanceof TooLarge ? new InputError(error.message) : error;
      }
    },
    fails: () => false,
    columns: [],
  };
}
