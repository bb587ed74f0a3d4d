import type { Job } from "../batch/job.js";
import { invalidAnswer, recordFields } from "../batch/result.js";
import { ENDLESS_SLICE } from "../core/budget.js";
import type { PuzzleFields, Result } from "../core/result.js";
import { readPuzzle } from "../formats/read.js";
import type { InputRecord, ReadOptions } from "../formats/types.js";
import type { Puzzle } from "../puzzles/index.js";
import type { Solution } from "../puzzles/puzzle.js";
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

export function recordOf(input: unknown, options: ReadOptions): InputRecord {
  if (isExactCover(input)) return { type: "puzzle", puzzle: input.puzzle };
  return readPuzzle(input, options);
}

/** Reads one puzzle and lays its answer over it. Bad puzzle text gives an `invalid` record. */
export function answerOne(
  input: unknown,
  options: ReadOptions,
  answer: (puzzle: Puzzle, label?: Solution) => Result,
): Result {
  const record = recordOf(input, options);
  const [before, after] = recordFields(record);
  const fields =
    record.type === "puzzle" ? answer(record.puzzle, record.label) : invalidAnswer(record.reason);
  return published(Object.assign(before, fields, after));
}

/** Runs a job to its end on one puzzle, on this thread. */
export function runOne(input: unknown, options: ReadOptions, job: Job): Result {
  return answerOne(
    input,
    options,
    (puzzle, label) => job.answer({ puzzle, label, line: 1 }, ENDLESS_SLICE).answers[0],
  );
}
