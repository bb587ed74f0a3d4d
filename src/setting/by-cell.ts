// How many solutions put each digit in each cell. A listing is tallied, unless a counting engine takes
// over. Then the solutions that have a digit in a cell are those of the puzzle with that digit given.
import type { Budget } from "../core/budget.js";
import { remembered } from "../core/collections.js";
import type { GridPuzzle } from "../families/index.js";
import type { CellCounts } from "../families/result.js";
import { digitsUpTo } from "../families/sudoku/digit-sets.js";
import { inquire } from "../search/inquiry.js";
import type { Finding, Search } from "../search/pass.js";
import { mainSearch } from "../search/plan.js";
import type { SearchProgress } from "../search/progress.js";
import type { Question } from "../search/question.js";
import { drain } from "../search/walk.js";
import { canonicalLine, hasCanonicalForm } from "./canon.js";
import { withGiven } from "./givens.js";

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
  const digits = digitsUpTo(puzzle.size);
  const isEven = puzzle.treatsDigitsAlike?.();
  const unused = digits.filter((digit) => isEven && !puzzle.givens.includes(digit));
  const others = digits.filter((digit) => !unused.includes(digit)).map((digit) => [digit]);
  return unused.length > 0 ? [...others, unused] : others;
}

/** The puzzle must have a solution. */
function listCases(puzzle: GridPuzzle): Cases {
  const groups = alikeDigits(puzzle);
  const cases = { counted: [] as Case[], last: [] as Case[] };
  puzzle.givens.forEach((given, cell) => {
    const isOpen = given === 0 && !puzzle.isBlack(cell);
    const fitting = isOpen
      ? groups.filter(([digit]) => withGiven(puzzle, cell, digit).clash() === undefined)
      : [[given]];
    cases.last.push({ cell, digits: fitting.pop()! });
    for (const digits of fitting) cases.counted.push({ cell, digits });
  });
  return cases;
}

const casesOf = (puzzle: GridPuzzle): Cases => remembered(knownCases, puzzle, listCases);

export function recountsNeeded(puzzle: GridPuzzle): number {
  return casesOf(puzzle).counted.length;
}

/** For each case, the first whose puzzle is equivalent, and so has the same count. A sparse grid has many. */
function firstEquivalents(puzzle: GridPuzzle, cases: readonly Case[]): number[] {
  const forms = cases.map(({ cell, digits }, index) => {
    const narrower = withGiven(puzzle, cell, digits[0]);
    return hasCanonicalForm(narrower) ? canonicalLine(narrower) : index;
  });
  return forms.map((form) => forms.indexOf(form));
}

/** What a recount of `total` solutions has settled replaces what was tallied from the listing. */
function cellCounts(
  puzzle: GridPuzzle,
  tally: Float64Array,
  total?: bigint,
  counts: readonly string[] = [],
): CellCounts {
  const stride = 1 + puzzle.size;
  const figures = Array.from(tally, BigInt);
  if (total !== undefined) {
    const { counted, last } = casesOf(puzzle);
    const left = last.map(() => total);
    for (const [index, count] of counts.entries()) {
      const { cell, digits } = counted[index];
      for (const digit of digits) figures[cell * stride + digit] = BigInt(count);
      left[cell] -= BigInt(count) * BigInt(digits.length);
    }
    for (const { cell, digits } of last.slice(0, counted[counts.length]?.cell)) {
      for (const digit of digits)
        figures[cell * stride + digit] = left[cell] / BigInt(digits.length);
    }
  }
  const byCell: CellCounts = {};
  for (const cell of puzzle.givens.keys()) {
    if (puzzle.isBlack(cell)) continue;
    const own: Record<string, bigint> = (byCell[puzzle.cellName(cell)] = {});
    for (let digit = 1; digit < stride; digit++) {
      const count = figures[cell * stride + digit];
      if (count > 0) own[puzzle.symbols[digit - 1]] = count;
    }
  }
  return byCell;
}

/** Goes on until it has the counts, or the slice is over. All its searches share one budget. */
export function countByCell(
  puzzle: GridPuzzle,
  question: Question,
  budget: Budget,
  from?: SearchProgress,
): SearchProgress | { finding: Finding; byCell: CellCounts } {
  const stride = 1 + puzzle.size;
  /** For each cell, a count for no digit and then for each digit. */
  const tally = new Float64Array(puzzle.givens.length * stride);
  tally.set((from?.kept?.tally ?? []) as number[]);
  const counts = [...(from?.kept?.counts ?? [])] as string[];
  // They are kept, since finding them can take longer than a slice.
  let firsts = (from?.kept?.firsts ?? []) as readonly number[];
  const kept = (): SearchProgress["kept"] => ({ tally: Array.from(tally), counts, firsts });

  let search: Search | undefined = from?.search;
  let last: Pick<Finding, "engine" | "nodes" | "cutShort">;
  let total: bigint;
  if (from?.round) [last, total] = [from.search.pass, BigInt(from.round.found)];
  else {
    const inquiry = inquire(puzzle, question, budget, search);
    let next = inquiry.next();
    for (; !next.done; next = inquiry.next()) {
      const { solution } = next.value;
      for (let cell = 0; cell < solution.length; cell++) tally[cell * stride + solution[cell]]++;
    }
    const { finding } = next.value;
    if (!finding) return { search: next.value.search, kept: kept() };
    const listed = tally.subarray(0, stride).reduce((sum, count) => sum + count);
    if (!finding.exact || finding.count <= listed)
      return { finding, byCell: cellCounts(puzzle, tally) };
    [last, total, search] = [finding, finding.count, undefined];
  }

  const { counted } = casesOf(puzzle);
  const { engine } = last;
  const each: Question = { ...question, engine, limit: undefined, listing: undefined };
  for (let index = from?.round?.index ?? 0; index < counted.length && !last.cutShort; index++) {
    const round = { index, of: counted.length, found: String(total) };
    const narrower = withGiven(puzzle, counted[index].cell, counted[index].digits[0]);
    if (!search) {
      // Only here, since one thread's share of a count comes with a search and nothing that was kept.
      if (firsts.length === 0) firsts = firstEquivalents(puzzle, counted);
      if (firsts[index] < index) {
        counts.push(counts[firsts[index]]);
        continue;
      }
      const [first, reason] = [mainSearch(narrower, each), budget.overAt(last.nodes)];
      const pass = { ...first.pass, nodes: last.nodes, stop: reason && "budget", reason };
      search = { ...first, pass } as Search;
      if (performance.now() >= budget.slice.deadline) return { search, round, kept: kept() };
    }
    const inquiry = drain(inquire(narrower, each, budget, search));
    if (!inquiry.finding) return { search: inquiry.search, round, kept: kept() };
    if (inquiry.finding.exact) counts.push(String(inquiry.finding.count));
    [last, search] = [inquiry.finding, undefined];
  }
  const { nodes, cutShort } = last;
  const finding = {
    engine,
    count: total,
    exact: cutShort === undefined,
    solutions: [],
    nodes,
    cutShort,
  };
  return { finding, byCell: cellCounts(puzzle, tally, total, counts) };
}
