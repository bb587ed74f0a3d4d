// count --by-cell.
import { UsageError } from "../../core/errors.js";
import { checkFlag } from "../../core/options.js";
import { byCellText } from "../../report/advice.js";
import { answerOf } from "../../search/answer.js";
import type { CountOptions as PlainCountOptions } from "../../search/options.js";
import { countByCell } from "../../setting/by-cell.js";
import { budgetFor, type Job } from "../job.js";
import { invalidAnswer } from "../result.js";
import { countJob } from "./search.js";

export interface CountOptions extends PlainCountOptions {
  /** Also say how many solutions put each digit in each cell. */
  readonly byCell?: boolean;
}

export function byCellJob({ byCell, ...options }: CountOptions): Job {
  checkFlag("byCell", byCell);
  const plain = countJob(options);
  if (!byCell) return plain;
  if (options.estimate || options.crossCheck) {
    throw new UsageError("counts by cell can be neither estimated nor cross-checked");
  }
  return {
    step({ puzzle }, turn) {
      if (puzzle.kind === "cover") return { answers: [invalidAnswer("exact cover has no cells")] };
      const counts = countByCell(puzzle, options, budgetFor(options, turn));
      const answer = { ...answerOf(puzzle, counts.finding, 0), byCell: counts.byCell };
      return { answers: [answer], nodes: counts.finding.nodes };
    },
    fails: (result) => plain.fails(result),
    columns: [...plain.columns, "byCell"],
    answerText: (result) => plain.answerText(result),
    text: (result, namesFile) => byCellText(result, plain.answerText(result), namesFile),
  };
}
