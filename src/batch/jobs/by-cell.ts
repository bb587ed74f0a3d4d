// count --by-cell.
import { UsageError } from "../../core/errors.js";
import { checkFlag } from "../../core/options.js";
import { byCellText } from "../../report/advice.js";
import { answerOf } from "../../search/answer.js";
import { inquire, type Question } from "../../search/inquiry.js";
import type { CountOptions as PlainCountOptions } from "../../search/options.js";
import type { Turn } from "../../search/pass.js";
import { Tally } from "../../setting/by-cell.js";
import type { Job, Step, Subject } from "../job.js";
import { invalidAnswer } from "../result.js";
import { countJob, listingQuestion } from "./search.js";

export interface CountOptions extends PlainCountOptions {
  /** Also say how many solutions put each digit in each cell. */
  readonly byCell?: boolean;
}

function tallyStep(question: Question, { puzzle, progress }: Subject, turn: Turn): Step {
  if (puzzle.kind === "cover") return { answers: [invalidAnswer("exact cover has no cells")] };
  const tally = new Tally(puzzle, progress?.tally);
  const inquiry = inquire(puzzle, question, turn, progress);
  let next = inquiry.next();
  for (; !next.done; next = inquiry.next()) tally.add(next.value);
  const { finding, progress: paused } = next.value;
  if (!finding) return { answers: [], progress: { ...paused, tally: Array.from(tally.counts) } };
  const answer = { ...answerOf(puzzle, finding, 0), byCell: tally.byCell() };
  return { answers: [answer], nodes: finding.nodes };
}

export function byCellJob({ byCell, ...options }: CountOptions): Job {
  checkFlag("byCell", byCell);
  const plain = countJob(options);
  if (!byCell) return plain;
  if (options.estimate || options.crossCheck) {
    throw new UsageError("counts by cell can be neither estimated nor cross-checked");
  }
  const { engine, maxNodes, timeoutMs, limit } = options;
  const question = listingQuestion({ engine, maxNodes, timeoutMs, limit });
  return {
    step: (subject, turn) => tallyStep(question, subject, turn),
    fails: (result) => plain.fails(result),
    columns: [...plain.columns, "byCell"],
    answerText: (result) => plain.answerText(result),
    text: (result, namesFile) => byCellText(result, plain.answerText(result), namesFile),
  };
}
