// Counts by cell without a listing: the solutions that have a digit in a cell are the solutions of
// the puzzle with that digit given.
import { overBudget, type Turn } from "../core/budget.js";
import type { GridPuzzle } from "../logic/family.js";
import { digitsUpTo } from "../puzzles/sudoku/digit-sets.js";
import { firstPass, inquire, type Inquiry } from "../search/inquiry.js";
import { drain } from "../search/walk.js";
import type { Finding, Progress, Recount } from "../search/progress.js";
import type { Question } from "../search/question.js";
import { digitCount, withGivens } from "./givens.js";

/** Digits that have as many solutions each in one cell. */
interface Choice {
  readonly cell: number;
  readonly digits: readonly number[];
}

/** A cell's last choice needs no count, since it has the solutions that the others leave. */
interface Choices {
  readonly counted: readonly Choice[];
  readonly last: readonly Choice[];
}

const knownChoices = new WeakMap<GridPuzzle, Choices>();

function withDigit(puzzle: GridPuzzle, cell: number, digit: number): GridPuzzle {
  return withGivens(puzzle, puzzle.givens.with(cell, digit));
}

/** Where the rules treat all digits alike, those that are given nowhere can trade places. */
function alikeDigits(puzzle: GridPuzzle): number[][] {
  const digits = digitsUpTo(digitCount(puzzle));
  const isEven = puzzle.kind === "sudoku" && !puzzle.candidates && puzzle.rules.treatsDigitsAlike;
  const unused = digits.filter((digit) => isEven && !puzzle.givens.includes(digit));
  const others = digits.filter((digit) => !unused.includes(digit)).map((digit) => [digit]);
  return unused.length > 0 ? [...others, unused] : others;
}

/** The puzzle must have a solution. */
function choicesOf(puzzle: GridPuzzle): Choices {
  if (knownChoices.has(puzzle)) return knownChoices.get(puzzle)!;
  const groups = alikeDigits(puzzle);
  const choices = { counted: [] as Choice[], last: [] as Choice[] };
  puzzle.givens.forEach((given, cell) => {
    const isOpen = given === 0 && !(puzzle.kind === "str8ts" && puzzle.black[cell]);
    const fitting = isOpen
      ? groups.filter(([digit]) => withDigit(puzzle, cell, digit).clash() === undefined)
      : [[given]];
    choices.last.push({ cell, digits: fitting.pop()! });
    for (const digits of fitting) choices.counted.push({ cell, digits });
  });
  knownChoices.set(puzzle, choices);
  return choices;
}

export function recountsNeeded(puzzle: GridPuzzle): number {
  return choicesOf(puzzle).counted.length;
}

/** Each figure that a recount has settled so far. */
export function* recounted(
  puzzle: GridPuzzle,
  { total, counts }: Recount,
): Generator<[cell: number, digit: number, count: bigint]> {
  const { counted, last } = choicesOf(puzzle);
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
 * Goes on with a recount until it ends or the turn is over. `from` is a count that has paused, or
 * else the finding of the whole puzzle. All the counts share one budget.
 */
export function runRecount(
  puzzle: GridPuzzle,
  question: Question,
  turn: Turn,
  from: Finding | Progress,
  spentMs: () => number,
): Inquiry & { recount: Recount } {
  const { counted } = choicesOf(puzzle);
  const { engine } = from;
  const each: Question = { ...question, engine, limit: undefined, listing: undefined };
  let progress = "open" in from ? from : undefined;
  let recount = progress?.recount ?? { total: String(from.count), counts: [], of: counted.length };
  let { nodes } = from;
  let cutShort: string | undefined;
  while (cutShort === undefined && recount.counts.length < counted.length) {
    const { cell, digits } = counted[recount.counts.length];
    const narrower = withDigit(puzzle, cell, digits[0]);
    if (!progress) {
      progress = { ...firstPass(narrower, each), nodes, spentMs: spentMs(), recount };
      progress = { ...progress, cutShort: overBudget(question, nodes, progress.spentMs) };
      if (performance.now() >= turn.deadline) return { progress, recount };
    }
    const { finding, progress: paused } = drain(inquire(narrower, each, turn, progress));
    if (!finding) return { progress: paused, recount };
    ({ nodes, cutShort } = finding);
    if (finding.exact) recount = { ...recount, counts: [...recount.counts, String(finding.count)] };
    progress = undefined;
  }
  const [count, exact] = [BigInt(recount.total), cutShort === undefined];
  return { finding: { engine, count, exact, solutions: [], nodes, cutShort }, recount };
}
