// Berthier's extended board: the same candidates, seen by cell and by digit. Hidden sets and fish
// are naked sets in one of the views.
import { range } from "../core/range.js";
import type { BoardTable } from "../core/step.js";
import { type Group, sortOf } from "../families/grid.js";
import type { Grid } from "./grid.js";
import { bitsOf } from "./sets.js";

type TableEntry = BoardTable["entries"][number][number];

/** What the cells of a house are called, by its sort. */
function placeWord(sort: string): string {
  return { row: "column", column: "row" }[sort] ?? "cell";
}

function tableOf(
  title: string,
  houses: readonly Group[],
  heads: readonly string[],
  symbols: readonly string[],
  entryOf: (house: Group, index: number) => TableEntry,
): BoardTable {
  const entries = houses.map((house) => heads.map((_, index) => entryOf(house, index)));
  const between = symbols.every((symbol) => symbol.length === 1) ? "" : ",";
  const write = (entry: TableEntry): string =>
    typeof entry === "number"
      ? `[${symbols[entry - 1]}]`
      : entry.map((member) => symbols[member - 1]).join(between) || ".";
  const rows = [["", ...heads], ...houses.map(({ name }, i) => [name, ...entries[i].map(write)])];
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const lines = rows.map((row) =>
    row
      .map((text, i) => text.padEnd(widths[i]))
      .join("  ")
      .trimEnd(),
  );
  return {
    title,
    houses: houses.map(({ name }) => name),
    entries,
    text: [title, ...lines].join("\n"),
  };
}

/** The digits in each cell, and then for each sort of house, the places of each digit. */
export function extendedBoard(grid: Grid): BoardTable[] {
  const { size, symbols, groups } = grid.layout;
  const numbers = range(size).map((i) => String(i + 1));
  const sorts = [...new Set(groups.map(sortOf))].filter((sort) => sort !== "cage");
  const housesOf = (sort: string): Group[] => groups.filter((group) => sortOf(group) === sort);

  const across = placeWord(sorts[0]);
  const cellHeads = numbers.map((number) => `c${number}`);
  const digits = tableOf(
    `digits by ${sorts[0]} and ${across}`,
    housesOf(sorts[0]),
    cellHeads,
    symbols,
    ({ cells }, i) => grid.digits[cells[i]] || bitsOf(grid.marks[cells[i]]),
  );
  const digitHeads = symbols.map((symbol) => `n${symbol}`);
  const placesOf = ({ cells }: Group, i: number): TableEntry =>
    cells.findIndex((cell) => grid.digits[cell] === i + 1) + 1 ||
    bitsOf(grid.placesOf(i + 1, cells) << 1);
  return [
    digits,
    ...sorts.map((sort) =>
      tableOf(
        `${placeWord(sort)}s by ${sort} and digit`,
        housesOf(sort),
        digitHeads,
        numbers,
        placesOf,
      ),
    ),
  ];
}
