// The options of a search that only exact cover has.
import { UsageError } from "../core/errors.js";
import type { Cover } from "../families/cover/cover.js";
import type { Puzzle } from "../families/index.js";
import type { Result } from "../families/result.js";
import type { SolveOptions } from "./options.js";

const COVER_OPTIONS = ["take", "forbid", "cheapest", "items"] as const;

export function firstCoverOption(options: SolveOptions): string | undefined {
  return COVER_OPTIONS.find((name) => {
    const value = options[name];
    return Array.isArray(value) ? value.length > 0 : value;
  });
}

/**
 * The puzzle that a search with these options is about.
 * @throws UsageError if they do not fit it.
 */
export function restricted(puzzle: Puzzle, options: SolveOptions): Puzzle {
  const { take = [], forbid = [] } = options;
  const name = firstCoverOption(options);
  if (name === undefined) return puzzle;
  if (puzzle.kind === "cover") return puzzle.restricted(take, forbid);
  throw new UsageError(`--${name} is for exact cover, and this puzzle is a grid`);
}

export function withItems(puzzle: Puzzle, { items }: SolveOptions, answer: Result): Result {
  const solutions = answer.solutions as number[][] | undefined;
  if (!items || !solutions) return answer;
  const cover = puzzle as Cover;
  return { ...answer, items: solutions.map((numbers) => numbers.map((n) => cover.itemsOf(n))) };
}
