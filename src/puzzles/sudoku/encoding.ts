// Sudoku as exact cover. All items are primary, in this order:
//
//   cell             holds one digit
//   (house, digit)   is placed once
//   cage             takes one set of digits with its sum
//   (cage, digit)    is placed in the cage, or left out by that set
//
// Option `cell * size + digit - 1` is a placement. The cages' digit sets follow the placements.
import { type CoverProblem, packProblem } from "../../core/problem.js";
import { range } from "../../core/range.js";
import type { Encoding, Solution } from "../puzzle.js";
import type { SudokuModel } from "./model.js";
import type { Rules } from "./rules.js";

/** Every set of `count` digits up to `top` that adds up to `sum`, as bits. */
export function* digitSets(count: number, sum: number, top: number): Generator<number> {
  const least = (count * (count + 1)) / 2;
  if (count > top || sum < least || sum > least + count * (top - count)) return;
  if (count === 0) {
    yield 0;
    return;
  }
  yield* digitSets(count, sum, top - 1);
  for (const set of digitSets(count - 1, sum - top, top - 1)) yield set | (1 << (top - 1));
}

function buildProblem({ size, board, houses, cages }: Rules): CoverProblem {
  const options = range(board.cellCount * size).map((option) => [Math.floor(option / size)]);
  let itemCount = board.cellCount;
  const addDigitItems = (cells: readonly number[]): number[] =>
    range(size).map((d) => {
      for (const cell of cells) options[cell * size + d].push(itemCount);
      return itemCount++;
    });

  for (const house of houses) addDigitItems(house.cells);
  for (const { cells, sum } of cages) {
    const cageItem = itemCount++;
    const digitItems = addDigitItems(cells);
    for (const set of digitSets(cells.length, sum, size)) {
      options.push([cageItem, ...digitItems.filter((_, d) => !(set & (1 << d)))]);
    }
  }
  return packProblem(itemCount, itemCount, options);
}

const problems = new WeakMap<Rules, CoverProblem>();

function decode({ size, board }: Rules, options: ArrayLike<number>): Solution {
  const digits = range(board.cellCount);
  for (let i = 0; i < options.length; i++) {
    const cell = Math.floor(options[i] / size);
    if (cell < digits.length) digits[cell] = (options[i] % size) + 1;
  }
  return digits;
}

export function encodeSudoku({ rules, givens, candidates }: SudokuModel): Encoding {
  const { size } = rules;
  let problem = problems.get(rules);
  if (problem === undefined) problems.set(rules, (problem = buildProblem(rules)));
  const taken: number[] = [];
  givens.forEach((digit, cell) => {
    if (digit !== 0) taken.push(cell * size + digit - 1);
  });
  const refused: number[] = [];
  for (let cell = 0; candidates && cell < candidates.length; cell++) {
    const missing = ~candidates[cell] & ((1 << size) - 1);
    for (let d = 0; missing >> d !== 0; d++) if (missing & (1 << d)) refused.push(cell * size + d);
  }
  return { problem, taken, refused, weighted: true, decode: (options) => decode(rules, options) };
}
