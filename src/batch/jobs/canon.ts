import { UsageError } from "../../core/errors.js";
import { checkFlag, checkKnown } from "../../core/options.js";
import type { Result } from "../../core/result.js";
import { newPuzzleText } from "../../report/new-puzzle.js";
import { canonicalLine } from "../../setting/canon.js";
import type { Job, OutputSpec } from "../job.js";
import { withoutPuzzle } from "../result.js";

const NO_FORM = "only a classic 9×9 Sudoku without pencil marks, or a Str8ts, has a canonical form";

/** With `dedupe`, each answer is marked with its class for the stage that drops duplicates. */
export function canonJob(options: { readonly dedupe?: boolean }, { format }: OutputSpec): Job {
  const { dedupe } = options;
  if (format === "records" && Object.values(options).some((value) => value !== undefined)) {
    throw new UsageError("canon takes only the options for reading");
  }
  checkKnown(options, ["dedupe"]);
  checkFlag("dedupe", dedupe);
  const showsOld = format !== "text" && format !== "input";
  return {
    step({ puzzle }) {
      const line = canonicalLine(puzzle);
      if (line === undefined) {
        return { answers: [withoutPuzzle(puzzle, { verdict: "invalid", reason: NO_FORM })] };
      }
      const answer: Result = { puzzle: line };
      if (showsOld) answer.from = puzzle.fields().puzzle;
      if (puzzle.kind === "sudoku" && puzzle.rules.fields.symbols) answer.symbols = undefined;
      return { answers: [answer], mark: dedupe ? `${puzzle.kind} ${line}` : undefined };
    },
    fails: () => false,
    columns: ["from", "verdict"],
    answerText: () => undefined,
    text: newPuzzleText,
    doneWord: "put in canonical form",
  };
}
