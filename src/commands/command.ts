// What a command that answers one record at a time provides. Threads, order, progress and resuming
// are the runner's work.
import { type Budget, OutOfBudget } from "../core/budget.js";
import type { Wording } from "../core/errors.js";
import { checkOptions, type OptionTable } from "../core/options.js";
import { VERDICTS } from "../core/result.js";
import type { Place, Template } from "../engines/bulk-templates.js";
import type { LaneAnswers, LaneBatch } from "../engines/lanes/batch.js";
import { familyOf, type Puzzle } from "../families/index.js";
import type { Outcome, Result } from "../families/result.js";
import type { InputRecord, PuzzleRecord } from "../read/types.js";
import type { Pause, Progress } from "../search/progress.js";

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
  /** Whether each record gets a mark, by which a later stage finds duplicates. */
  readonly isMarked?: boolean;
  /** Whose terms a cure is put in. By default, the command's. */
  readonly wording?: Wording;
  /** Set for a resumed output that began in version 1, where `explain` could stop at a step. */
  readonly version1?: { readonly isFirstStepOnly: boolean };
}

/** What `answer` returns if its time is up. It is called again with this, maybe on another thread. */
export class Paused {
  constructor(readonly at: Pause) {}
}

/** One call of `answer`: what it has to work with, and what it leaves beside its answer. */
export interface Turn {
  readonly budget: Budget;
  readonly output: OutputSpec;
  readonly file?: string;
  readonly line: number;
  /** Where an earlier turn left off. */
  readonly progress?: Pause;
  /** For a command that lists: the results that this turn adds. */
  listed?: Result[];
  /** Set when the turn ends a range of the record's work, but not its last. */
  isPartial?: boolean;
  nodes?: number;
  /** The text of files that go with the answer, by extension. */
  files?: Readonly<Record<string, string>>;
}

/** What a record shares with just its duplicates. */
export interface Key {
  /** The 81 digits of a classic Sudoku's canonical form, the text of another such form, or all of a puzzle's data. */
  readonly type: "digits" | "form" | "data";
  readonly bytes: Uint8Array;
}

/** What the answers with one solution, with several, or with as many as the limit have in common. */
export interface Shape {
  readonly fields: Readonly<
    Record<string, string | boolean | Place | readonly Place[] | undefined>
  >;
  readonly headline?: Template;
  /** The last of text's columns. */
  readonly remark?: string;
}

/** How a command answers many classic Sudoku at once, just as its `answer` would each. */
export interface Many {
  /** Columns for as many of the first grids as there is time for, with `keep` solutions of each. */
  readonly answer: (grids: LaneBatch, deadline: number, keep: 0 | 1 | 2) => LaneAnswers;
  /** The most solutions that it counts, and the least that it must keep. */
  readonly limit: number;
  readonly keep: 0 | 1 | 2;
  /** Those three shapes, if the columns are all that an answer has. */
  readonly shapes?: readonly Shape[];
  /** If the columns come of a search: where that of one grid stands, for `answer` to go on from. */
  progress?(columns: LaneAnswers, grid: number): Progress | undefined;
  /** Whether `answer` is still slow once that search has ended. */
  readonly hasFurtherWork?: boolean;
  /** The digits of the keys of some grids, from their givens and their column of solutions. */
  keys?(givens: Uint8Array, solutions: Uint8Array): Uint8Array;
}

export interface Command<Options = object, Answer extends Outcome = Result> {
  readonly summary: string;
  readonly examples: readonly string[];
  readonly options: OptionTable;
  /** @throws UsageError if options that are each sound do not go together. */
  check?(options: Options, output: OutputSpec): void;
  /**
   * Its fields are laid over the record's own, and depend only on the record and the options.
   * @throws OutOfBudget, which leaves the record undecided, and SliceOver.
   */
  answer(record: PuzzleRecord, options: Options, turn: Turn): Answer | Paused;
  /** Fields that follow every record's answer, even if it is invalid or in doubt. */
  describe?(record: InputRecord): Answer;
  /** For a marked output. A record with no key is no duplicate. */
  keyOf?(puzzle: Puzzle, result: Answer): Key | undefined;
  /** The fields that the answer adds to a CSV row. */
  columns(options: Options): readonly (keyof Answer & string)[];
  /** The first of text's five columns. By default, the verdict. */
  headline?(result: Answer, options: Options): string | undefined;
  /** Text in place of those columns, which `line` writes. */
  text?(
    result: Answer,
    line: (result: Answer) => string,
    output: OutputSpec,
    puzzle?: Puzzle,
  ): string | undefined;
  /** Whether an answer makes the exit status 1. By default, if it was cut short. */
  fails?(result: Answer): boolean;
  /** By default, an answer was cut short if it has a reason, and is neither `none` nor `invalid`. */
  isCutShort?(result: Answer): boolean;
  /** Whether a record gives a list of results. Its answer is then printed only if it has a reason. */
  lists?(options: Options): boolean;
  /** Set if its answer is a new puzzle, or says why there is none. */
  readonly makesPuzzles?: boolean;
  /** What the summary calls an answer with no verdict. By default, `solved`. */
  readonly doneWord?: string;
  /** How it answers many classic Sudoku at once, if with these options it can. */
  many?(options: Options, output: OutputSpec): Many | undefined;
}

/** A command by its name, with all that bears on its results, as JSON data. */
export interface JobSpec {
  readonly command: string;
  readonly options: object;
  readonly output: OutputSpec;
}

/** The same, loaded and checked. */
export interface Job<Options = object, Answer extends Outcome = Result> {
  readonly command: Command<Options, Answer>;
  readonly options: Options;
  readonly output: OutputSpec;
}

/** @throws UsageError if the options are wrong. */
export function jobOf<Options extends object, Answer extends Outcome>(
  command: Command<Options, Answer>,
  options: Options,
  output: OutputSpec,
): Job<Options, Answer> {
  checkOptions(command.options, options);
  command.check?.(options, output);
  return { command, options, output };
}

export function invalid(reason: string): Outcome {
  return { verdict: "invalid", reason };
}

/** For a puzzle of a family that has no such thing. */
export function lacking({ kind }: Puzzle, what: string): Outcome {
  return invalid(`${familyOf(kind).title} has no ${what}`);
}

/** The cause, if this is the error of a budget that ran out. Any other is thrown again. */
export function budgetReason(error: unknown): string {
  if (error instanceof OutOfBudget) return error.message;
  throw error;
}
