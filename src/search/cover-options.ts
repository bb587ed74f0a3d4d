// The options of a search that only exact cover has.
import { misuse } from "../core/errors.js";
import type { Cover } from "../families/cover/cover.js";
import type { Puzzle } from "../families/index.js";
import type { Solved } from "../families/result.js";
import type { SolveOptions } from "./options.js";

export function firstCoverOption({
  take,
  forbid,
  cheapest,
  items,
}: SolveOptions): string | undefined {
  if (take?.length) return "take";
  if (forbid?.length) return "forbid";
  return cheapest ? "cheapest" : items ? "items" : undefined;
}

/**
 * The puzzle that a search with these options is about.
 * @throws UsageError if they do not fit it.
 */
export function restricted(puzzle: Puzzle, options: SolveOptions): Puzzle {
  const name = firstCoverOption(options);
  if (name === undefined) return puzzle;
  if (puzzle.kind === "cover") return puzzle.restricted(options.take ?? [], options.forbid ?? []);
  throw misuse((option) => `${option(name)} is for exact cover, which this puzzle is not`);
}

export function withItems(puzzle: Puzzle, { items }: SolveOptions, answer: Solved): Solved {
  const solutions = answer.solutions as number[][] | undefined;
  if (!items || !solutions) return answer;
  const cover = puzzle as Cover;
  return { ...answer, items: solutions.map((numbers) => numbers.map((n) => cover.itemsOf(n))) };
}
