import { checkFlag } from "../../core/options.js";
import type { Result } from "../../core/result.js";
import { drawingObstacle, picture } from "../../report/draw/picture.js";
import { answerOf } from "../../search/answer.js";
import { inquire } from "../../search/inquiry.js";
import { answerable } from "../../search/plan.js";
import { questionOf } from "../../search/question.js";
import { drain } from "../../search/walk.js";
import { checkSearchOptions, type SearchOptions } from "../../search/options.js";
import type { Job } from "../job.js";

export interface DrawOptions extends SearchOptions {
  /** Fill in a solution. */
  readonly solution?: boolean;
  /** Mark where two solutions differ. */
  readonly differences?: boolean;
}

/** Keeps a picture from suggesting more than the search found. */
function remarkOn({ verdict, reason }: Result, options: DrawOptions): string | undefined {
  if (verdict === "none") return `No solution: ${reason}`;
  if (verdict === "undecided") return `Undecided: ${reason}`;
  if (verdict === "unique") return options.differences ? "One solution" : undefined;
  return options.differences
    ? "Several solutions; two differ where marked"
    : "One of several solutions";
}

/** A puzzle that is too large to draw gets a reason and no verdict. */
export function drawJob(options: DrawOptions): Job {
  checkSearchOptions(options, ["solution", "differences"]);
  const { solution, differences, ...search } = options;
  checkFlag("solution", solution);
  checkFlag("differences", differences);
  // The same question as check's, so the same two solutions.
  const question = solution || differences ? answerable(questionOf(search, 2, 2)) : undefined;
  return {
    question,
    step({ puzzle, note, progress }, turn) {
      const reason = drawingObstacle(puzzle);
      if (reason !== undefined) return { answers: [{ reason }] };
      if (!question) return { answers: [{}], files: { svg: picture(puzzle, { note }) } };
      const { finding, progress: paused } = drain(inquire(puzzle, question, turn, progress));
      if (!finding) return { answers: [], progress: paused };
      const answer = answerOf(puzzle, finding, 0);
      const [first, second] = finding.solutions;
      const svg = picture(puzzle, {
        note,
        remark: remarkOn(answer, options),
        solution: solution ? first : undefined,
        pair: differences && second ? [first, second] : undefined,
      });
      return { answers: [answer], nodes: finding.nodes, files: { svg } };
    },
    fails: ({ reason }) => reason !== undefined,
    columns: [],
    answerText: () => undefined,
  };
}
