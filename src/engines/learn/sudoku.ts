// A Sudoku with constraints as a formula. It says more than the puzzle's encoding does, and has the
// same solutions.
import type { Encoding } from "../../families/puzzle.js";
import type { Sum } from "../../families/sudoku/conditions.js";
import { countDigitSets, digitSets } from "../../families/sudoku/digit-sets.js";
import { combinedSums, impliedSums } from "../../families/sudoku/implied-sums.js";
import type { Rules } from "../../families/sudoku/rules.js";
import { SumBounds } from "./bounds.js";
import type { Formula } from "./formula.js";
import { GridFormula } from "./grid.js";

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
