import { type BudgetOptions, ENDLESS_SLICE } from "../core/budget.js";
import { PuzzleError } from "../core/errors.js";
import { worded } from "../core/fault.js";
import type { PuzzleFields } from "../families/fields.js";
import type { Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import { readPuzzle } from "../read/read.js";
import type { InputRecord, PuzzleRecord, ReadOptions } from "../read/types.js";
import { unsettledAnswer } from "../run/doubt.js";
import type { Job } from "../run/job.js";
import { invalidAnswer, recordFields } from "../run/result.js";
import { isExactCover } from "./exact-cover.js";
import { published } from "./record.js";

type Cell = number | string | null;

/** One puzzle: its text in any form, its cells, its rows, or an object with its rules. */
export type PuzzleInput =
  | string
  | readonly Cell[]
  | readonly (readonly Cell[])[]
  | (Omit<PuzzleFields, "puzzle"> & {
      readonly puzzle?: string | readonly Cell[] | readonly (readonly Cell[])[];
      readonly solution?: string;
    });

function recordOf(input: unknown, options: ReadOptions): InputRecord {
  if (isExactCover(input)) return { type: "puzzle", puzzle: input.puzzle };
  return readPuzzle(input, options);
}

/** @throws PuzzleError unless the input is a puzzle that is sure to have been read whole. */
export function sureRecordOf(
  input: unknown,
  options: ReadOptions,
  limits: BudgetOptions,
): PuzzleRecord {
  const record = recordOf(input, options);
  if (record.type === "invalid") throw new PuzzleError(worded(record.fault, "library"));
  const unsettled = unsettledAnswer(record, limits, ENDLESS_SLICE, "library");
  if (unsettled) throw new PuzzleError(unsettled.reason!);
  return record;
}

/**
 * Runs a job to its end on one puzzle, on this thread. Bad puzzle text gives an `invalid` record.
 * A function may stand for the job.
 */
export function runOne(
  input: unknown,
  options: ReadOptions,
  limits: BudgetOptions,
  job: Job | ((puzzle: Puzzle) => Result),
): Result {
  const record = recordOf(input, options);
  const [before, after] = recordFields(record);
  const answer = ({ puzzle, label }: PuzzleRecord): Result =>
    typeof job === "function"
      ? job(puzzle)
      : job.answer({ puzzle, label, line: 1 }, ENDLESS_SLICE).answers[0];
  const own = typeof job === "function" ? undefined : job;
  const fields =
    record.type === "invalid"
      ? invalidAnswer(worded(record.fault, "library"))
      : (unsettledAnswer(record, limits, ENDLESS_SLICE, "library", own) ?? answer(record));
  return published(Object.assign(before, fields, after));
}
