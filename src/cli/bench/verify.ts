// A time counts only if the answers were right.
import { Budget } from "../../core/budget.js";
import { EngineError } from "../../core/errors.js";
import type { Puzzle } from "../../puzzles/index.js";
import { findSolutions } from "../../search/find.js";
import type { Workload } from "./workload.js";

const WORD_COUNTS: Readonly<Record<string, number>> = { none: 0, unique: 1, multiple: 2 };
/** Shorter than the smallest puzzle, so that an echo of one is not taken for a count. */
const COUNT = /^\d{1,15}(?=\+?$)/;

/** Each line's count is its first field that is a whole number or a verdict. */
export function countsIn(output: string, limit: number = Infinity): number[] {
  const counts: number[] = [];
  for (const line of output.split("\n")) {
    for (const field of line.split(/[\s:;,]+/)) {
      const count = Object.hasOwn(WORD_COUNTS, field) ? WORD_COUNTS[field] : COUNT.exec(field)?.[0];
      if (count === undefined) continue;
      counts.push(Math.min(Number(count), limit));
      break;
    }
  }
  return counts;
}

/** Says how some counts depart from the right ones, if they do. */
export function faultIn(counts: readonly number[], right: readonly number[]): string | undefined {
  if (counts.length !== right.length) return `${counts.length} counts for ${right.length} puzzles`;
  const index = counts.findIndex((count, i) => count !== right[i]);
  return index < 0 ? undefined : `puzzle ${index + 1} counts ${right[index]}, not ${counts[index]}`;
}

/**
 * Holds the first run's counts against a search of each original puzzle alone, and the plain rule
 * checker. All the shuffles of one puzzle must have the same count.
 */
export async function vouchFor(
  counts: readonly number[],
  { title, sample, origins }: Workload,
  limit: number = 2,
  signal: AbortSignal,
): Promise<void> {
  const shown = limit > 1 ? 2 : 1;
  const isRight = (puzzle: Puzzle, count: number): boolean => {
    const solutions = findSolutions(puzzle, shown, new Budget());
    return solutions.length === Math.min(count, shown) && solutions.every((s) => puzzle.accepts(s));
  };
  const vouched = new Map<number, number>();
  for (const [index, origin] of origins.entries()) {
    if (!vouched.has(origin) && isRight(sample[origin], counts[index])) {
      vouched.set(origin, counts[index]);
      await new Promise((resolve) => setImmediate(resolve));
      signal.throwIfAborted();
    }
    if (!vouched.has(origin) || vouched.get(origin) !== counts[index]) {
      throw new EngineError(`${title}: a wrong answer for shuffled puzzle ${index + 1}`);
    }
  }
}
