import {
  Budget,
  type BudgetOptions,
  OutOfBudget,
  type Slice,
  SliceOver,
} from "../../core/budget.js";
import { UsageError } from "../../core/errors.js";
import { checkBudget, checkFlag, checkWhole } from "../../core/options.js";
import type { Puzzle } from "../../families/index.js";
import type { Result } from "../../families/result.js";
import { isCutShort, type Job, type OutputSpec, type Reply, type Subject } from "../job.js";
import { invalidAnswer, withoutPuzzle } from "../result.js";
import { beginPass, type Progress } from "../../search/progress.js";
import { clueCount, NO_GIVENS } from "../../setting/givens.js";
import { Variations } from "../../setting/vary.js";
import { newPuzzleText } from "../../write/new-puzzle.js";

export interface VaryOptions extends BudgetOptions {
  /** How many givens to take out. 0 by default. */
  readonly remove?: number;
  /** How many others to put in. 0 by default. */
  readonly add?: number;
  /** Keep only the puzzles that have no spare given. */
  readonly minimal?: boolean;
}

/** The most that a queue carries in one number. At a thousand a second, they would take weeks. */
const MAX_PARTS = 2 ** 31 - 1;
/** The job pauses once it holds this many puzzles, so that its output stays small. */
const ENOUGH_ANSWERS = 4096;

export function checkVaryOptions(options: VaryOptions): void {
  checkBudget(options, ["remove", "add", "minimal"]);
  checkWhole("remove", options.remove, 0);
  checkWhole("add", options.add, 0);
  checkFlag("minimal", options.minimal);
  if (!options.remove && !options.add) {
    throw new UsageError("vary needs a number of givens to remove, or to add, or both");
  }
}

/** Or else why the puzzle has none. */
function variationsOf(
  puzzle: Puzzle,
  { remove = 0, add = 0, minimal }: VaryOptions,
): Variations | string {
  if (puzzle.kind === "cover") return NO_GIVENS;
  const clues = clueCount(puzzle);
  if (remove > clues) return `it has ${clues} givens, so ${remove} cannot be removed`;
  const variations = new Variations(puzzle, { remove, add, minimal });
  if (variations.parts <= MAX_PARTS) return variations;
  return `there are too many ways to remove ${remove} and add ${add}; take smaller steps`;
}

/** A budget must run out at the same point on any number of threads, so its work stays in one piece. */
function firstProgress({ parts }: Variations, { maxNodes, timeoutMs }: VaryOptions): Progress {
  const pass = beginPass({ engine: "dlx" }, { shared: false, keep: 0 });
  return { ...pass, parts, open: [[0, parts]], isInOrder: (maxNodes ?? timeoutMs) === undefined };
}

export function answerVary(options: VaryOptions, subject: Subject, slice: Slice): Reply {
  const { puzzle } = subject;
  const variations = variationsOf(puzzle, options);
  if (typeof variations === "string")
    return { answers: [withoutPuzzle(puzzle, invalidAnswer(variations))] };
  const progress = subject.progress ?? firstProgress(variations, options);
  const answers: Result[] = [];
  const stopped = (reason: string): Reply => {
    const outcome = withoutPuzzle(puzzle, { verdict: "undecided", reason });
    return { answers: [...answers, outcome], outcome };
  };
  if (progress.cutShort !== undefined) return stopped(progress.cutShort);

  const from = puzzle.fields().puzzle;
  const budget = new Budget(options, slice.patienceMs, progress.spentMs, progress.nodes);
  const [[first, end]] = progress.open;
  for (let part = first; part < end; part++) {
    const nodes = budget.spent;
    const paused = (): Reply => ({
      answers,
      progress: { ...progress, nodes, open: [[part, end]] },
    });
    if (part > first && (answers.length >= ENOUGH_ANSWERS || performance.now() >= slice.deadline))
      return paused();
    try {
      for (const near of variations.part(part, budget)) {
        answers.push({ puzzle: near.fields().puzzle, from, verdict: "unique" });
      }
    } catch (error) {
      if (error instanceof OutOfBudget) return stopped(error.message);
      if (error instanceof SliceOver && part > first) return paused();
      throw error;
    }
  }
  return { answers, outcome: {}, isPartial: end < variations.parts };
}

export function varyJob(options: VaryOptions, { format }: OutputSpec): Job {
  checkVaryOptions(options);
  if (format === "input")
    throw new UsageError("vary makes new puzzles, so the format input does not apply");
  return {
    answer: (subject, slice) => answerVary(options, subject, slice),
    fails: isCutShort,
    columns: ["from", "verdict"],
    text: newPuzzleText,
    doneWord: "varied",
    isListing: true,
    tooLong: (slow) => `this ${slow}; take smaller steps`,
    dropsLabel: true,
  };
}
