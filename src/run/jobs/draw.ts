import { checkFlag } from "../../core/options.js";
import { type Grade, gradeNamed } from "../../core/ratings.js";
import { bookletEntry } from "../../draw/booklet-entry.js";
import { drawingObstacle, picture, type PictureOptions } from "../../draw/picture.js";
import { rulesObstacle } from "../../draw/rules.js";
import type { Puzzle } from "../../families/index.js";
import type { Result } from "../../families/result.js";
import type { Job, Reply, Subject } from "../job.js";
import { answerOf } from "../../search/answer.js";
import { inquire } from "../../search/inquiry.js";
import { checkSearchOptions, type SearchOptions } from "../../search/options.js";
import { answerable } from "../../search/plan.js";
import { questionOf } from "../../search/question.js";
import { drain } from "../../search/walk.js";

export interface DrawOptions extends SearchOptions {
  /** Fill in a solution. */
  readonly solution?: boolean;
  /** Mark where two solutions differ. */
  readonly differences?: boolean;
  /** Make each puzzle's part of a booklet, as JSON, in place of an SVG. */
  readonly booklet?: boolean;
  /** Add a solution for the back of the booklet. */
  readonly answers?: boolean;
}

/** Keeps a picture from suggesting more than the search found. */
function remarkOn({ verdict, reason }: Result, options: DrawOptions): string | undefined {
  if (verdict === "none") return `No solution: ${reason}`;
  if (verdict === "undecided") return `Undecided: ${reason}`;
  if (verdict === "unique") return options.differences ? "One solution" : undefined;
  if (options.differences) return "Several solutions; two differ where marked";
  return options.solution ? "One of several solutions" : "Several solutions";
}

/** The same for an answer at the back of a booklet. */
function answerRemark({ verdict, count }: Result): string | undefined {
  if (verdict === "unique") return undefined;
  if (verdict === "multiple") return "One of several solutions";
  if (verdict === "none") return "No solution";
  return count
    ? "A solution; there may be others"
    : "No solution was found before the search stopped";
}

/** `generate` writes the grade as the note. That is said once, and gives way to a later rating. */
function captionOf({ note = "", grade }: Subject): { note: string; grade?: Grade } {
  const noted = gradeNamed(note);
  if (noted) return { note: grade ? "" : note, grade: grade ?? noted };
  const repeat = grade && RegExp(`^${grade} *([\\t,;]|\\\\t)\\s*`, "i");
  return { note: repeat ? note.replace(repeat, "") : note, grade };
}

/** A puzzle that is too large to draw gets a reason and no verdict. */
export function drawJob(options: DrawOptions): Job {
  checkSearchOptions(options, ["solution", "differences", "booklet", "answers"]);
  const { solution, differences, booklet, answers, ...search } = options;
  checkFlag("solution", solution);
  checkFlag("differences", differences);
  // The same question as check's, so the same two solutions.
  const question =
    solution || differences || answers ? answerable(questionOf(search, 2, 2)) : undefined;
  const filesOf = (
    puzzle: Puzzle,
    shown: PictureOptions,
    atBack?: PictureOptions,
  ): Reply["files"] =>
    booklet
      ? { json: JSON.stringify(bookletEntry(puzzle, shown, atBack)) }
      : { svg: picture(puzzle, shown) };
  return {
    question,
    answer(subject, slice) {
      const { puzzle, progress } = subject;
      const reason = drawingObstacle(puzzle) ?? (booklet ? rulesObstacle(puzzle) : undefined);
      if (reason !== undefined) return { answers: [{ reason }] };
      if (!question) return { answers: [{}], files: filesOf(puzzle, captionOf(subject)) };
      const { finding, progress: paused } = drain(inquire(puzzle, question, slice, progress));
      if (!finding) return { answers: [], progress: paused };
      const answer = answerOf(puzzle, finding, 0);
      const [first, second] = finding.solutions;
      const shown: PictureOptions = {
        ...captionOf(subject),
        remark: remarkOn(answer, options),
        solution: solution ? first : undefined,
        pair: differences && second ? [first, second] : undefined,
      };
      const atBack = answers ? { solution: first, remark: answerRemark(answer) } : undefined;
      // Whoever prints answers takes each puzzle to have just one.
      if (answers && answer.verdict === "multiple")
        answer.reason = "several solutions; the answer shows one of them";
      return { answers: [answer], nodes: finding.nodes, files: filesOf(puzzle, shown, atBack) };
    },
    fails: ({ reason }) => reason !== undefined,
    columns: [],
  };
}
