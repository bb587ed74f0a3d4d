// The puzzles near one: those with one solution that come of removing some givens and adding others.
//
// The work is cut into numbered parts. A part removes one set of givens, makes the first additions, and
// finds all ways to make the last one or two. Stored runs name parts by number, so the order must stay.
import type { Budget } from "../core/budget.js";
import { binomial } from "../core/range.js";
import { classicAdditions } from "../engines/single.js";
import type { GridPuzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { isPlainClassic, LEAST_CLASSIC_CLUES } from "../families/sudoku/sudoku.js";
import { findSolutions } from "../search/find.js";
import { givenCells, withGiven, withLooseGivens } from "./givens.js";
import { isMinimal } from "./minimize.js";

export interface Change {
  readonly remove: number;
  readonly add: number;
  readonly minimal?: boolean;
}

/** The set of `k` of the numbers below `n` that has this place in dictionary order. */
function combination(n: number, k: number, rank: number): number[] {
  const chosen: number[] = [];
  for (let next = 0; chosen.length < k; next++) {
    const withNext = binomial(n - next - 1, k - chosen.length - 1);
    if (rank < withNext) chosen.push(next);
    else rank -= withNext;
  }
  return chosen;
}

/** An addition is numbered `(digit - 1) * cells + cell`. A removed given is never put back. */
export class Variations {
  readonly parts: number;
  private readonly puzzle: GridPuzzle;
  private readonly given: readonly number[];
  private readonly additions: number;
  /** How many additions a part finds, and how many its number settles. */
  private readonly found: number;
  private readonly settled: number;

  constructor(
    puzzle: GridPuzzle,
    private readonly change: Change,
  ) {
    const { remove, add } = change;
    const isClassic = isPlainClassic(puzzle);
    this.puzzle = withLooseGivens(puzzle);
    this.given = givenCells(puzzle);
    this.additions = puzzle.givens.length * puzzle.size;
    this.found = Math.min(add, isClassic ? 2 : 1);
    this.settled = add - this.found;
    const clues = this.given.length - remove + add;
    const isHopeless = clues > puzzle.givens.length || (isClassic && clues < LEAST_CLASSIC_CLUES);
    this.parts = isHopeless
      ? 0
      : binomial(this.given.length, remove) * binomial(this.additions, this.settled);
  }

  /** @throws OutOfBudget, SliceOver */
  part(index: number, budget: Budget): GridPuzzle[] {
    const { puzzle, given, additions, settled, change } = this;
    const each = binomial(additions, settled);
    const givens = puzzle.givens.slice();
    for (const i of combination(given.length, change.remove, Math.floor(index / each)))
      givens[given[i]] = 0;
    const first = combination(additions, settled, index % each);
    let base: GridPuzzle | undefined = puzzle.withGivens(givens);
    for (const addition of first) base &&= this.added(base, addition);
    budget.spend(1);
    if (!base) return [];
    const unique = this.completions(base, (first.at(-1) ?? -1) + 1, budget);
    if (!change.minimal) return unique;
    return unique.filter((one) => isMinimal(one, findSolutions(one, 1, budget)[0], budget));
  }

  /** Undefined if the cell is taken, or had this digit to begin with. */
  private added(base: GridPuzzle, addition: number): GridPuzzle | undefined {
    const cells = base.givens.length;
    const [cell, digit] = [addition % cells, Math.floor(addition / cells) + 1];
    if (base.givens[cell] !== 0 || this.puzzle.givens[cell] === digit) return undefined;
    return withGiven(base, cell, digit);
  }

  private completions(base: GridPuzzle, least: number, budget: Budget): GridPuzzle[] {
    const { found, puzzle } = this;
    if (found > 0 && isPlainClassic(base)) {
      return classicAdditions(base.givens, puzzle.givens, found as 1 | 2, least, budget).map(
        (additions) => additions.reduce((grown, addition) => this.added(grown, addition)!, base),
      );
    }
    const solutions = solutionsOf(base, budget);
    if (found === 0 || solutions.length === 0) return solutions.length === 1 ? [base] : [];
    return this.lastAdditions(base, least, budget);
  }

  /** Two solutions rule out every addition that they both have. */
  private lastAdditions(base: GridPuzzle, least: number, budget: Budget): GridPuzzle[] {
    const unique: GridPuzzle[] = [];
    const ambiguous = new Set<number>();
    for (let addition = least; addition < this.additions; addition++) {
      const grown = ambiguous.has(addition) ? undefined : this.added(base, addition);
      const [one, other] = grown ? solutionsOf(grown, budget) : [];
      if (one && !other) unique.push(grown!);
      other?.forEach((digit, cell) => {
        if (one[cell] === digit) ambiguous.add((digit - 1) * one.length + cell);
      });
    }
    return unique;
  }
}

function solutionsOf(puzzle: GridPuzzle, budget: Budget): readonly Solution[] {
  return puzzle.clash() ? [] : findSolutions(puzzle, 2, budget);
}
