import { type OptionsOf, toggle } from "../core/options.js";
import { type Grade, gradeNamed } from "../core/ratings.js";
import { bookletEntry } from "../draw/booklet-entry.js";
import { drawingObstacle, picture, type PictureOptions, rulesObstacle } from "../draw/picture.js";
import type { Counted } from "../families/result.js";
import type { PuzzleRecord, ReadOptions } from "../read/types.js";
import { answerOf } from "../search/answer.js";
import { checkAnswerable } from "../search/attempts.js";
import { ENGINE_OPTIONS } from "../search/options.js";
import { type Question, questionOf } from "../search/question.js";
import { call } from "./answer.js";
import { type Command, Paused } from "./command.js";
import type { Searchable } from "./results.js";
import { find, searchMany } from "./search.js";

const DRAW_OPTIONS = {
  solution: toggle("fill in a solution"),
  differences: toggle("mark the cells in which two solutions differ"),
  ...ENGINE_OPTIONS,
};

export type DrawOptions = OptionsOf<typeof DRAW_OPTIONS>;

/** `booklet` makes each puzzle's part of a booklet, and `answers` adds a solution for its back. */
export type BookletOptions = DrawOptions & {
  readonly booklet?: boolean;
  readonly answers?: boolean;
};

export interface DrawResult extends Counted {
  /** Absent if the puzzle is invalid, in doubt, or too large to draw. `reason` then says so. */
  svg?: string;
}

/** The same question as check's, so the same two solutions. */
function questionFor(options: BookletOptions): Question | undefined {
  const { solution, differences, answers } = options;
  return solution || differences || answers ? questionOf(options, 2, 2) : undefined;
}

/** Keeps a picture from suggesting more than the search found. */
function remarkOn({ verdict, reason }: Counted, options: DrawOptions): string | undefined {
  if (verdict === "none") return `No solution: ${reason}`;
  if (verdict === "undecided") return `Undecided: ${reason}`;
  if (verdict === "unique") return options.differences ? "One solution" : undefined;
  if (options.differences) return "Several solutions; two differ where marked";
  return options.solution ? "One of several solutions" : "Several solutions";
}

/** The same for an answer at the back of a booklet. */
function answerRemark({ verdict, count }: Counted): string | undefined {
  if (verdict === "unique") return undefined;
  if (verdict === "multiple") return "One of several solutions";
  if (verdict === "none") return "No solution";
  return count
    ? "A solution; there may be others"
    : "No solution was found before the search stopped";
}

/** `generate` writes the grade as the note. That is said once, and gives way to a later rating. */
function captionOf({ note = "", grade }: PuzzleRecord): { note: string; grade?: Grade } {
  const noted = gradeNamed(note);
  if (noted) return { note: grade ? "" : note, grade: grade ?? noted };
  const repeat = grade && RegExp(`^${grade} *([\\t,;]|\\\\t)\\s*`, "i");
  return { note: repeat ? note.replace(repeat, "") : note, grade };
}

export const command: Command<BookletOptions, DrawResult> = {
  summary: "draw puzzles as SVG, or as a booklet to print",
  examples: [
    "draw puzzle.txt -o puzzle.svg",
    'draw puzzles.txt --title "Week 12" --answers -o booklet.html',
    "draw ambiguous.txt --differences -o pictures/",
  ],
  options: { ...DRAW_OPTIONS, booklet: toggle(), answers: toggle() },

  check(options) {
    const question = questionFor(options);
    if (question) checkAnswerable(question);
  },

  answer(record, options, turn) {
    const { puzzle } = record;
    const { solution, differences, booklet, answers } = options;
    const reason = drawingObstacle(puzzle) ?? (booklet ? rulesObstacle(puzzle) : undefined);
    if (reason !== undefined) return { reason };
    const question = questionFor(options);
    const finding = question && find(puzzle, question, turn);
    if (finding instanceof Paused) return finding;

    const answer = finding ? answerOf(puzzle, finding, 0) : {};
    const [first, second] = finding?.solutions ?? [];
    const shown: PictureOptions = {
      ...captionOf(record),
      remark: finding && remarkOn(answer, options),
      solution: solution ? first : undefined,
      pair: differences && second ? [first, second] : undefined,
    };
    const atBack = answers ? { solution: first, remark: answerRemark(answer) } : undefined;
    turn.files = booklet
      ? { json: JSON.stringify(bookletEntry(puzzle, shown, atBack)) }
      : { svg: picture(puzzle, shown) };
    // Whoever prints answers takes each puzzle to have just one.
    if (answers && answer.verdict === "multiple")
      answer.reason = "several solutions; the answer shows one of them";
    return answer;
  },

  many(options, output) {
    const question = questionFor(options);
    return question && searchMany(question, output);
  },

  columns: () => [],
  fails: ({ reason }) => reason !== undefined,
};

/** Draws a puzzle, as the text of an SVG document. */
export function draw(input: Searchable, options: ReadOptions & DrawOptions = {}): DrawResult {
  return call({ ...command, options: DRAW_OPTIONS }, input, options);
}
