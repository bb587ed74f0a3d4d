import { Budget, type BudgetOptions, OutOfBudget, type Slice } from "../core/budget.js";
import type { Wording } from "../core/fault.js";
import type { Grade } from "../core/ratings.js";
import { VERDICTS } from "../core/result.js";
import type { Rewritten } from "../engines/bulk.js";
import type { Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { Result } from "../families/result.js";
import type { Progress } from "../search/progress.js";
import type { Question } from "../search/question.js";
import type { Column } from "../write/csv.js";

export const FORMATS = ["text", "jsonl", "csv", "input"] as const;
export type Format = (typeof FORMATS)[number];

/** What `only` selects by. */
export const SELECTORS = [...VERDICTS, "right", "wrong"] as const;

export interface OutputSpec {
  /** `records` gives result objects in place of bytes. */
  readonly format: Format | "records";
  /** Verdicts to keep, and `right` or `wrong` for such labels. */
  readonly only?: readonly string[];
  /** Whether text gives `FILE:LINE`. */
  readonly namesFile?: boolean;
  /** Set to draw a lone puzzle as a grid, with or without terminal styles. */
  readonly drawn?: "styled" | "plain";
  /** Whose terms a cure is put in. By default, the command's. */
  readonly wording?: Wording;
  /** Set for a resumed output that began in version 1, where `explain` could stop at a step. */
  readonly version1?: { readonly isFirstStepOnly: boolean };
}

/** A command with all that bears on its results, as JSON data. */
export interface JobSpec {
  readonly command: string;
  readonly options: object;
  readonly output: OutputSpec;
}

/** One puzzle to be answered. */
export interface Subject {
  readonly puzzle: Puzzle;
  readonly file?: string;
  readonly line: number;
  /** The solution that the input gave, which may be wrong. */
  readonly label?: Solution;
  readonly note?: string;
  /** The grade that the input gave. */
  readonly grade?: Grade;
  /** Where an earlier call left off. */
  readonly progress?: Progress;
}

/** Files that a job made for one record. */
export interface Attachment {
  /** The record's number from 1: within its output, and once it is delivered, within the run. */
  readonly record: number;
  readonly files: Readonly<Record<string, string>>;
}

/** What a job did for one puzzle. An answer's fields are laid over the record's own. */
export interface Reply {
  /** The answers to print. */
  readonly answers: readonly Result[];
  /** The answer for the summary and the exit status. By default, the first that is printed. */
  readonly outcome?: Result;
  /** Set when the answers end a range of the record's work, but not its last. The record is not counted yet. */
  readonly isPartial?: boolean;
  /** Set when the search is unfinished. The runner will come back with it. */
  readonly progress?: Progress;
  readonly nodes?: number;
  /** The text of files that go with the answer, by extension. */
  readonly files?: Attachment["files"];
  /** Cells that mark the answer's bytes in the output, for a later stage to judge it by. */
  readonly mark?: Uint8Array;
}

/** Makes a new classic Sudoku of each of many, just as its job's `answer` would. */
export interface Rewriter {
  rewrite(givens: Uint8Array, deadline: number): Rewritten;
  answer(puzzle: string, from: string | undefined): Result;
  /** Whether each answer is marked with its new puzzle. */
  readonly isMarked: boolean;
}

/** A per-puzzle command. Threads, order, progress and resuming are the runner's work. */
export interface Job {
  /** Must depend only on the subject and the job's options. It may throw SliceOver. */
  answer(subject: Subject, slice: Slice): Reply;
  /** Whether an answer makes the exit status 1. Invalid records always do. */
  fails(result: Result): boolean;
  /** The fields that the answer adds to a CSV row. */
  readonly columns: readonly Column[];
  /** The first of text's five columns. With none, the verdict stands there. */
  answerText?(result: Result): string | undefined;
  /** Replaces the five columns, for a job whose text is something else. */
  text?(result: Result, namesFile: boolean): string | undefined;
  /** What the summary calls an answer with no verdict. By default, `solved`. */
  readonly doneWord?: string;
  /** Set if a record's answers are written as they are found, so that its search cannot begin again alone. */
  readonly isListing?: boolean;
  /** The warning about a record whose work is `slow`. By default, it is worded for a count. */
  tooLong?(slow: string): string;
  /** Set if the job makes puzzles with other solutions, of which the input's label says nothing. */
  readonly dropsLabel?: boolean;
  /** What an error calls a record, before its number. By default, `line`. */
  readonly recordWord?: string;
  /** Set when many puzzles may make their first pass together. It comes as `progress`. */
  readonly question?: Question;
  /** Set when the answer is just what that pass found, so that the bulk path can write it. */
  readonly isPlain?: boolean;
  /** Set when the answer is a new puzzle that the bulk path can write. */
  readonly rewriter?: Rewriter;
}

/** For a job that cannot pause: the puzzle's budget, which also gives the thread back in time. */
export function budgetFor(options: BudgetOptions, slice: Slice): Budget {
  return new Budget(options, slice.patienceMs);
}

/** The answer of some work, or `undecided` if its budget runs out. */
export function orUndecided(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return { verdict: "undecided", reason: error.message };
  }
}

/** Whether a budget or a signal ended the search before it had its answer. */
export function isCutShort({ verdict, reason }: Result): boolean {
  return reason !== undefined && verdict !== "none" && verdict !== "invalid";
}
