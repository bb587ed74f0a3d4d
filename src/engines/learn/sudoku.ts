// What the learning engine knows of a Sudoku beyond its encoding.
import { greatestBy, groupBy, leastBy, permutations } from "../../core/collections.js";
import { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import type { Group } from "../../families/grid.js";
import type { Encoding, Solution } from "../../families/puzzle.js";
import type { Sum } from "../../families/sudoku/conditions.js";
import { countDigitSets, digitSets, digitsUpTo } from "../../families/sudoku/digit-sets.js";
import { combinedSums, impliedSums } from "../../families/sudoku/implied-sums.js";
import type { Rules } from "../../families/sudoku/rules.js";
import type { Sudoku } from "../../families/sudoku/sudoku.js";
import { SumBounds } from "./bounds.js";
import { GridFormula } from "./grid.js";
import { type Formula, type Literal, literalOf } from "./solver.js";

// Larger ones cost more than they save.
const MAX_TABLE_CELLS = 3;
const MAX_SETS = 256;

/** Every way to fill the cells of a sum, with each digit as a set of one. */
function rowsOf({ digits, peers }: GridFormula, { added, subtracted, sum }: Sum): number[][] {
  const cells = [...added, ...subtracted];
  const rows: number[][] = [];
  const extend = (row: number[], total: number): void => {
    const next = row.length;
    if (next === cells.length) {
      if (total === sum) rows.push(row.slice());
      return;
    }
    for (const digit of digits) {
      if (row.some((other, i) => other === 1 << digit && peers[cells[i]].has(cells[next])))
        continue;
      row.push(1 << digit);
      extend(row, total + (next < added.length ? digit + 1 : -digit - 1));
      row.pop();
    }
  };
  extend([], 0);
  return rows;
}

/** Adds a sum as a cage or as a table, if it is small enough for either. */
function tryShortSum(formula: GridFormula, sum: Sum): boolean {
  const { added, subtracted } = sum;
  const { size } = formula.rules;
  const isCage =
    added.length > 0 &&
    subtracted.length === 0 &&
    added.every((cell, i) => formula.seesAll(cell, added.slice(0, i)));
  if (isCage) {
    if (countDigitSets(added.length, sum.sum, size) > MAX_SETS) return false;
    formula.addSets(added, digitSets(added.length, sum.sum, size));
    return true;
  }
  if (added.length + subtracted.length > MAX_TABLE_CELLS) return false;
  const rows = rowsOf(formula, sum);
  if (rows.length === 0) formula.atLeastOne([]);
  if (added.length + subtracted.length > 0) formula.addCases([...added, ...subtracted], rows);
  return true;
}

/** It says more than the encoding of a Sudoku with constraints does, and has the same solutions. */
export function sudokuFormula(rules: Rules, encoding: Encoding): Formula {
  const formula = new GridFormula(rules, encoding);
  const bounds = new SumBounds(formula);
  const longSums: Sum[] = [];
  for (const condition of rules.conditions) {
    const { cells, sum } = condition;
    if (condition.form === "pair") formula.addPair(cells, condition.partners);
    else if (condition.form === "sets") formula.addSets(cells, condition.sets);
    else if (condition.form === "cases")
      formula.exactlyOne(formula.addCases(cells, condition.cases));
    else if (!sum) formula.addAutomaton(cells, condition.steps);
    else if (!tryShortSum(formula, sum)) longSums.push(sum);
  }
  for (const sum of longSums) bounds.add(sum);
  for (const combined of combinedSums(rules, longSums)) bounds.addCombined(combined);
  for (const implied of impliedSums(rules)) tryShortSum(formula, implied);
  return formula;
}

// Digits that no given or pencil mark tells apart can trade places in any solution of a Sudoku whose
// rules treat them alike. So the search keeps them in one order in one house, and renames what it finds.

/** The largest set of such digits, from 1. */
function unusedDigits({ rules, givens, candidates = new Uint32Array() }: Sudoku): number[] {
  const unused = digitsUpTo(rules.size).filter((digit) => !givens.includes(digit));
  const byMarks = groupBy(unused, (digit) =>
    candidates.map((own) => (own >> (digit - 1)) & 1).join(""),
  );
  return greatestBy([[], ...byMarks.values()], ({ length }) => length);
}

/** The one with the most givens, and then the most central, since it settles the most. */
function anchorOf({ rules, givens }: Sudoku): Group {
  const { width, height, places } = rules.board;
  const side = Math.max(width, height);
  const distance = (place: number): number =>
    (Math.floor(place / width) - (height - 1) / 2) ** 2 + ((place % width) - (width - 1) / 2) ** 2;
  return leastBy(rules.houses, ({ cells }) =>
    cells.reduce((sum, cell) => sum + (givens[cell] ? 0 : side ** 3 + distance(places[cell])), 0),
  );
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
    for (const order of permutations(digits, digits.length)) {
      digits.forEach((digit, i) => (names[digit] = order[i]));
      yield solution.map((digit) => names[digit]);
    }
  };
}
