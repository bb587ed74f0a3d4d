// Counts by cell without a listing: the solutions that have a digit in a cell are the solutions of
// the puzzle with that digit given.
import { overBudget, type Slice } from "../core/budget.js";
import type { GridPuzzle } from "../families/index.js";
import { digitsUpTo } from "../families/sudoku/digit-sets.js";
import { firstPass, inquire, type Inquiry } from "../search/inquiry.js";
import type { Finding, Progress, Recount } from "../search/progress.js";
import type { Question } from "../search/question.js";
import { drain } from "../search/walk.js";
import { digitCount, isBlack, withGiven } from "./givens.js";

/** Digits that have as many solutions each in one cell. */
interface Case {
  readonly cell: number;
  readonly digits: readonly number[];
}

/** A cell's last case needs no count, since it has the solutions that the others leave. */
interface Cases {
  readonly counted: readonly Case[];
  readonly last: readonly Case[];
}

const knownCases = new WeakMap<GridPuzzle, Cases>();

/** Where the rules treat all digits alike, those that are given nowhere can trade places. */
function alikeDigits(puzzle: GridPuzzle): number[][] {
  const digits = digitsUpTo(digitCount(puzzle));
  const isEven = puzzle.kind === "sudoku" && !puzzle.candidates && puzzle.rules.treatsDigitsAlike;
  const unused = digits.filter((digit) => isEven && !puzzle.givens.includes(digit));
  const others = digits.filter((digit) => !unused.includes(digit)).map((digit) => [digit]);
  return unused.length > 0 ? [...others, unused] : others;
}

/** The puzzle must have a solution. */
function casesOf(puzzle: GridPuzzle): Cases {
  if (knownCases.has(puzzle)) return knownCases.get(puzzle)!;
  const groups = alikeDigits(puzzle);
  const cases = { counted: [] as Case[], last: [] as Case[] };
  puzzle.givens.forEach((given, cell) => {
    const isOpen = given === 0 && !isBlack(puzzle, cell);
    const fitting = isOpen
      ? groups.filter(([digit]) => withGiven(puzzle, cell, digit).clash() === undefined)
      : [[given]];
    cases.last.push({ cell, digits: fitting.pop()! });
    for (const digits of fitting) cases.counted.push({ cell, digits });
  });
  knownCases.set(puzzle, cases);
  return cases;
}

export function recountsNeeded(puzzle: GridPuzzle): number {
  return casesOf(puzzle).counted.length;
}

/** Each figure that a recount has settled so far. */
export function* recounted(
  puzzle: GridPuzzle,
  { total, counts }: Recount,
): Generator<[cell: number, digit: number, count: bigint]> {
  const { counted, last } = casesOf(puzzle);
  const left = last.map(() => BigInt(total));
  for (const [index, count] of counts.entries()) {
    const { cell, digits } = counted[index];
    for (const digit of digits) yield [cell, digit, BigInt(count)];
    left[cell] -= BigInt(count) * BigInt(digits.length);
  }
  for (const { cell, digits } of last.slice(0, counted[counts.length]?.cell)) {
    for (const digit of digits) yield [cell, digit, left[cell] / BigInt(digits.length)];
  }
}

/**
 * Goes on with a recount until it ends or the slice is over. `from` is a count that has paused, or
 * else the finding of the whole puzzle. All the counts share one budget.
 */
export function runRecount(
  puzzle: GridPuzzle,
  question: Question,
  slice: Slice,
  from: Finding | Progress,
  spentMs: () => number,
): Inquiry & { recount: Recount } {
  const { counted } = casesOf(puzzle);
  const { engine } = from;
  const each: Question = { ...question, engine, limit: undefined, listing: undefined };
  let progress = "open" in from ? from : undefined;
  let recount = progress?.recount ?? { total: String(from.count), counts: [], of: counted.length };
  let { nodes } = from;
  let cutShort: string | undefined;
  while (cutShort === undefined && recount.counts.length < counted.length) {
    const { cell, digits } = counted[recount.counts.length];
    const narrower = withGiven(puzzle, cell, digits[0]);
    if (!progress) {
      progress = { ...firstPass(narrower, each), nodes, spentMs: spentMs(), recount };
      progress = { ...progress, cutShort: overBudget(question, nodes, progress.spentMs) };
      if (performance.now() >= slice.deadline) return { progress, recount };
    }
    const { finding, progress: paused } = drain(inquire(narrower, each, slice, progress));
    if (!finding) return { progress: paused, recount };
    ({ nodes, cutShort } = finding);
    if (finding.exact) recount = { ...recount, counts: [...recount.counts, String(finding.count)] };
    progress = undefined;
  }
  const [count, exact] = [BigInt(recount.total), cutShort === undefined];
  return { finding: { engine, count, exact, solutions: [], nodes, cutShort }, recount };
}
