// A puzzle that the reader has a doubt about, such as a field that may hold a rule. A further rule
// adds no solution, and a misread puzzle is not unique by chance, so only `unique` settles it.
import { type BudgetOptions, OutOfBudget, type Slice } from "../core/budget.js";
import { type Fault, worded, type Wording } from "../core/fault.js";
import type { Result } from "../families/result.js";
import type { PuzzleRecord } from "../read/types.js";
import { findSolutions } from "../search/find.js";
import { budgetFor, type Job } from "./job.js";
import { withoutPuzzle } from "./result.js";

/** The answer for a puzzle that, as it was read, has this many solutions or has met that obstacle. */
export function doubtfulAnswer(doubt: Fault, found: number | string, wording: Wording): Result {
  const finding =
    typeof found === "string"
      ? found
      : `as read, the puzzle has ${found === 0 ? "no solution" : "multiple solutions"}`;
  const reason = worded({ ...doubt, cause: `${doubt.cause}; ${finding}` }, wording);
  return { verdict: "undecided", reason, doubt: doubt.cause };
}

/** What any job answers in place of its own, unless the record has no doubt or is unique. @throws SliceOver */
export function unsettledAnswer(
  { puzzle, doubt }: PuzzleRecord,
  limits: BudgetOptions,
  slice: Slice,
  wording: Wording,
  job?: Job,
): Result | undefined {
  if (!doubt) return undefined;
  let found: number | string;
  try {
    found = findSolutions(puzzle, 2, budgetFor(limits, slice)).length;
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    found = error.message;
  }
  if (found === 1) return undefined;
  const answer = doubtfulAnswer(doubt, found, wording);
  // The library's types promise a count, and 0 is a lower bound.
  if (wording === "library" && job?.columns.includes("count"))
    return { ...answer, count: 0n, exact: false };
  return job?.columns.includes("from") ? withoutPuzzle(puzzle, answer) : answer;
}
