// Berthier's notation: each term is a variable with its left and right candidates in braces.
import type { ChainTerm } from "../../core/step.js";
import type { Term } from "../../engine/chains.js";
import type { Group } from "../../puzzles/grid.js";
import type { SudokuGrid } from "./grid.js";

/** A cell, a digit of a house or cage, or the set of digits in a cage. */
type Variable = { readonly cell: string } | { readonly group: Group; readonly symbol?: string };

function variableOf(grid: SudokuGrid, item: number): Variable {
  const { size, cellNames, rules } = grid.layout;
  if (item < cellNames.length) return { cell: cellNames[item] };
  const inHouses = item - cellNames.length;
  const inCages = inHouses - rules.houses.length * size;
  const [group, digit] =
    inCages < 0
      ? [rules.houses[Math.floor(inHouses / size)], (inHouses % size) + 1]
      : [rules.cages[Math.floor(inCages / (size + 1))], inCages % (size + 1)];
  return digit === 0 ? { group } : { group, symbol: grid.symbol(digit) };
}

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
  const digit = variable.symbol === undefined ? "" : `n${variable.symbol}`;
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
        : variable.group.name + (variable.symbol === undefined ? "" : `, digit ${variable.symbol}`),
    left: nameOption(left),
    ...(right !== undefined && { right: nameOption(right) }),
  };
}
