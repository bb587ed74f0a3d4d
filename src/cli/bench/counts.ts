// A time counts only if the answers were right.
import { Budget } from "../../core/budget.js";
import { EngineError } from "../../core/errors.js";
import { isGrid, type Puzzle } from "../../families/index.js";
import { findSolutions } from "../../search/find.js";
import { counted } from "../../write/wording.js";
import type { Workload } from "./workload.js";

const WORD_COUNTS: Readonly<Record<string, string>> = { none: "0", unique: "1", multiple: "2" };
const COUNT = /^\d+(?=\+?$)/;

function writtenLength(puzzle: Puzzle): number {
  return isGrid(puzzle) ? puzzle.givens.length * (puzzle.candidates ? puzzle.size : 1) : 0;
}

/**
 * Each line's count is its first field that is a whole number or a verdict. A number with as many
 * digits as one of the puzzles is an echo of that puzzle.
 */
export function countsIn(output: string, sample: readonly Puzzle[], limit?: number): bigint[] {
  const sizes = new Set(sample.map(writtenLength));
  const counts: bigint[] = [];
  for (const line of output.split("\n")) {
    for (const field of line.split(/[\s:;,]+/)) {
      const digits = Object.hasOwn(WORD_COUNTS, field)
        ? WORD_COUNTS[field]
        : COUNT.exec(field)?.[0];
      if (digits === undefined || sizes.has(digits.length)) continue;
      const count = BigInt(digits);
      counts.push(limit !== undefined && count > limit ? BigInt(limit) : count);
      break;
    }
  }
  return counts;
}

/** Says how some counts depart from the right ones, if they do. */
export function faultIn(counts: readonly bigint[], right: readonly bigint[]): string | undefined {
  if (counts.length !== right.length)
    return `${counted(counts.length, "count")} for ${counted(right.length, "puzzle")}`;
  const index = counts.findIndex((count, i) => count !== right[i]);
  return index < 0
    ? undefined
    : `it gave ${counts[index]} for shuffled puzzle ${index + 1}, whose count is ${right[index]}`;
}

/**
 * Holds the first run's counts against a search of each original puzzle alone, and the plain rule
 * checker. All the shuffles of one puzzle must have the same count.
 */
export async function vouchFor(
  counts: readonly bigint[],
  { title, sample, origins }: Workload,
  limit: number = 2,
  signal: AbortSignal,
): Promise<void> {
  const shown = limit > 1 ? 2 : 1;
  const isRight = (puzzle: Puzzle, count: bigint): boolean => {
    const solutions = findSolutions(puzzle, shown, new Budget());
    return (
      solutions.length === Math.min(Number(count), shown) &&
      solutions.every((s) => puzzle.accepts(s))
    );
  };
  const vouched = new Map<number, bigint>();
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
