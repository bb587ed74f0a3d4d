// A chain's terms in Berthier's notation, as data, and in words.
import type { ChainTerm } from "../../../core/step.js";
import type { Term } from "../../../engines/chains.js";
import type { Words } from "../../../logic/words.js";
import type { Group } from "../../grid.js";
import type { SudokuGrid } from "./grid.js";

/** A cell, a digit of a house or cage, or the set of digits in a cage. */
type Variable = { readonly cell: string } | { readonly group: Group; readonly digit?: number };

function variableOf(grid: SudokuGrid, item: number): Variable {
  const { size, cellNames, rules } = grid.layout;
  if (item < cellNames.length) return { cell: cellNames[item] };
  const inHouses = item - cellNames.length;
  const inCages = inHouses - rules.houses.length * size;
  const [group, digit] =
    inCages < 0
      ? [rules.houses[Math.floor(inHouses / size)], (inHouses % size) + 1]
      : [rules.cages[Math.floor(inCages / (size + 1))], inCages % (size + 1)];
  return digit === 0 ? { group } : { group, digit };
}

/** A variable, with its left and right candidates in braces. */
export function writeTerm(grid: SudokuGrid, { variable: item, left, right }: Term): string {
  const variable = variableOf(grid, item);
  const braces = (write: (cell: string, symbol: string) => string): string => {
    const sides = [left, right].map((option) => {
      if (option === undefined) return ".";
      const meaning = grid.meaningOf(option);
      if ("cage" in meaning) return grid.nameDigits(meaning.digits, "+");
      return write(grid.layout.cellNames[meaning.cell], grid.symbol(meaning.digit));
    });
    return `{${sides.join(" ")}}`;
  };
  if ("cell" in variable) return `${braces((_, symbol) => `n${symbol}`)}${variable.cell}`;

  const { name, cells } = variable.group;
  const digit = variable.digit === undefined ? "" : `n${grid.symbol(variable.digit)}`;
  const [, row, column] = /^(r\d+)(c\d+)$/.exec(grid.layout.cellNames[cells[0]])!;
  if (/^row \d+$/.test(name)) return `${digit}${row}${braces((cell) => cell.slice(row.length))}`;
  if (/^column \d+$/.test(name)) {
    return `${digit}${braces((cell) => cell.slice(0, -column.length))}${column}`;
  }
  const place = /^box \d+$/.test(name) ? name.replace("box ", "b") : `(${name})`;
  return `${digit}${braces((cell) => cell)}${place}`;
}

export function nameTerm(grid: SudokuGrid, { variable: item, left, right }: Term): ChainTerm {
  const nameOption = (option: number): string => {
    const meaning = grid.meaningOf(option);
    if ("cell" in meaning) return grid.nameCandidate(meaning);
    return `${meaning.cage.name}=${grid.nameDigits(meaning.digits, "+")}`;
  };
  const variable = variableOf(grid, item);
  return {
    variable:
      "cell" in variable
        ? variable.cell
        : variable.group.name +
          (variable.digit === undefined ? "" : `, digit ${grid.symbol(variable.digit)}`),
    left: nameOption(left),
    ...(right !== undefined && { right: nameOption(right) }),
  };
}

/** What the term says would follow, such as "row 3 would have its 4 in r3c5". */
export function tellTerm(grid: SudokuGrid, { variable: item, right }: Term, words: Words): string {
  const variable = variableOf(grid, item);
  const meaning = right === undefined ? undefined : grid.meaningOf(right);
  if (meaning && "cage" in meaning)
    return `${words.group(meaning.cage)} would be ${words.sets([meaning])}`;
  if ("cell" in variable) {
    return `${variable.cell} would ${meaning ? `be ${grid.symbol(meaning.digit)}` : "have no digit left"}`;
  }
  const group = words.group(variable.group);
  if (meaning)
    return `${group} would have its ${grid.symbol(meaning.digit)} in ${words.cells([meaning.cell])}`;
  if (variable.digit === undefined) return `${group} could not make its sum`;
  return `${group} would have no place for ${words.some(1 << variable.digit)}`;
}
