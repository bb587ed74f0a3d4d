// Digits that no given or pencil mark tells apart can trade places in any solution of a Sudoku whose
// rules treat them alike. So the search keeps them in one order in one house, and renames what it finds.
import { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import type { Group } from "../../families/grid.js";
import type { Solution } from "../../families/puzzle.js";
import type { Sudoku } from "../../families/sudoku/sudoku.js";
import { type Formula, type Literal, literalOf } from "./formula.js";

/** The largest set of such digits, from 1. */
function unusedDigits({ rules, givens, candidates = new Uint32Array() }: Sudoku): number[] {
  const byMarks = new Map<string, number[]>();
  for (let digit = 1; digit <= rules.size; digit++) {
    if (givens.includes(digit)) continue;
    const marks = candidates.map((own) => (own >> (digit - 1)) & 1).join("");
    byMarks.set(marks, [...(byMarks.get(marks) ?? []), digit]);
  }
  return [...byMarks.values()].reduce((a, b) => (b.length > a.length ? b : a), []);
}

/** The one with the most givens, and then the most central, since it settles the most. */
function anchorOf({ rules, givens }: Sudoku): Group {
  const { width, height, places } = rules.board;
  const side = Math.max(width, height);
  const distance = (place: number): number =>
    (Math.floor(place / width) - (height - 1) / 2) ** 2 + ((place % width) - (width - 1) / 2) ** 2;
  const scores = rules.houses.map(({ cells }) =>
    cells.reduce((sum, cell) => sum + (givens[cell] ? 0 : side ** 3 + distance(places[cell])), 0),
  );
  return rules.houses[scores.indexOf(Math.min(...scores))];
}

function* permutations(values: readonly number[]): Generator<number[]> {
  if (values.length === 0) yield [];
  for (const [i, first] of values.entries()) {
    for (const rest of permutations(values.toSpliced(i, 1))) yield [first, ...rest];
  }
}

/** Gives the function that makes every solution that a model of the formula then stands for. */
export function fixUnusedDigits(
  formula: Formula,
  sudoku: Sudoku,
  seed: number | undefined,
): (solution: Solution) => Iterator<Solution, void> {
  const { size } = sudoku.rules;
  const unused = unusedDigits(sudoku);
  const digits = seed === undefined ? unused : new Random(seed).shuffled(unused);
  const { cells } = anchorOf(sudoku);
  const at = (cell: number, digit: number): Literal => literalOf(cell * size + digit - 1);
  for (let d = 1; d < digits.length; d++) {
    const earlier = cells.map((cell) => at(cell, digits[d - 1]));
    cells.forEach((cell, i) => formula.impliesOneOf(at(cell, digits[d]), earlier.slice(0, i)));
  }
  return function* (solution) {
    const names = range(size + 1);
    for (const order of permutations(digits)) {
      digits.forEach((digit, i) => (names[digit] = order[i]));
      yield solution.map((digit) => names[digit]);
    }
  };
}
