import { CoverdanceError } from "../core/errors.js";
import type { WrittenSolution } from "../families/fields.js";
import type { Puzzle } from "../families/index.js";
import { type Result, withDecimals } from "../families/result.js";
import type { Finding } from "../search/progress.js";
import type { Listed } from "../search/walk.js";
import { isExactCover } from "./exact-cover.js";

function toJSON(this: Result): object {
  return { ...withDecimals(this) };
}

const HIDDEN_METHOD = { value: toJSON };

/** Lets `JSON.stringify` write a record, with its counts as decimal strings. */
export function published<R extends Result<unknown>>(record: R): R {
  return Object.defineProperty(record, "toJSON", HIDDEN_METHOD);
}

/** A built problem's solution is its options' data. */
function inCallersTerms(input: unknown, solution: WrittenSolution): unknown {
  if (!isExactCover(input)) return solution;
  return (solution as number[]).map((option) => input.data[option - 1]);
}

/** It alters the result, which must be new. */
export function resultFor(input: unknown, result: Result): Result<unknown> {
  const { solutions } = result;
  const own: Result<unknown> = result;
  if (solutions && isExactCover(input))
    own.solutions = solutions.map((each) => inCallersTerms(input, each));
  return own;
}

/** There is no record to carry a reason, so a budget that runs out throws. */
export function* eachSolution(
  input: unknown,
  puzzle: Puzzle,
  search: Generator<Listed, { finding?: Finding }>,
): Generator<unknown, void> {
  let step = search.next();
  for (; !step.done; step = search.next())
    yield inCallersTerms(input, puzzle.write(step.value.solution));
  const { cutShort } = step.value.finding!;
  if (cutShort !== undefined) throw new CoverdanceError(`the list is incomplete: ${cutShort}`);
}
