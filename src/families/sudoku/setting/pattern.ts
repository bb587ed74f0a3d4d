// A Sudoku's pattern: the cells that are to hold its givens.
import { UsageError } from "../../../core/errors.js";
import { range } from "../../../core/range.js";
import type { Rules } from "../rules.js";

const BLANKS = ".0_";

/** One character for each cell, without those that only set rows apart. */
export function patternSymbols(pattern: unknown): string[] {
  if (typeof pattern === "string") return Array.from(pattern.replace(/[\s/|]/g, ""));
  throw new UsageError("the pattern must be text, with one character for each cell");
}

/** The cells that have `#` or a digit. @throws UsageError */
export function patternCells(pattern: string, { board, symbols }: Rules): number[] {
  const marks = patternSymbols(pattern);
  if (marks.length !== board.cellCount) {
    throw new UsageError(
      `the pattern has ${marks.length} cells, but the grid has ${board.cellCount}`,
    );
  }
  const isGiven = (mark: string): boolean =>
    /[#1-9]/.test(mark) || symbols.includes(mark) || symbols.includes(mark.toUpperCase());
  const stray = marks.findIndex((mark) => !isGiven(mark) && !BLANKS.includes(mark));
  if (stray >= 0) {
    const found = `${JSON.stringify(marks[stray])} in ${board.cellName(stray)}`;
    throw new UsageError(
      `the pattern has ${found}; write # or a digit for a given, and . for none`,
    );
  }
  return range(marks.length).filter((cell) => isGiven(marks[cell]));
}

/** Names two lines with no given whose digits could trade places in any solution, if there are. */
export function swappableLines(cells: readonly number[], rules: Rules): string | undefined {
  const { size, board, houses, conditions } = rules;
  if (board.squares.length > 1) return undefined;
  const keyOf = (own: readonly number[]): string => own.toSorted((a, b) => a - b).join();
  const known = new Set(houses.map((house) => keyOf(house.cells)));
  const bound = [...cells, ...conditions.flatMap((condition) => condition.cells)];
  for (const [name, stride] of Object.entries({ rows: size, columns: 1 })) {
    const lineOf = (cell: number): number => Math.floor(cell / stride) % size;
    const empty = range(size).filter((line) => !bound.some((cell) => lineOf(cell) === line));
    for (const a of empty) {
      for (const b of empty.filter((line) => line > a)) {
        const shifts = new Map([
          [a, b - a],
          [b, a - b],
        ]);
        const image = (cell: number): number => cell + stride * (shifts.get(lineOf(cell)) ?? 0);
        if (houses.every((house) => known.has(keyOf(house.cells.map(image))))) {
          return `${name} ${a + 1} and ${b + 1}`;
        }
      }
    }
  }
  return undefined;
}
