// Settles what each column of a table holds.
import { InputError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { isShort } from "../cells/cells.js";
import { cellsOfField } from "../cells/read.js";
import { likelyShape, SAMURAI_CELLS } from "../cells/shape.js";
import { KIND_NAME, RULE_FIELDS } from "../json/rules.js";
import { isResult, plainName, PUZZLE_NAMES, SOLUTION_NAMES } from "../json/value.js";
import type { TableLayout } from "../layout.js";
import { FieldFinder } from "../text/fields.js";
import type { ReadOptions } from "../types.js";
import { FEWEST_CELL_COLUMNS, holdsGrid, type Table } from "./header.js";
import { best, isMost } from "./sample.js";

const RESULT_FIELDS = ["puzzle", "verdict", "note", "reason"];
/** Room for the cells of a 25×25 puzzle and its solution. */
const MOST_COLUMNS = 1500;
const ROWS_EXAMINED = 10;

export type Plan = Omit<TableLayout, "form" | "options" | "separator" | "headerLine">;

interface GridColumn {
  readonly column: number;
  /** Of its first grid. */
  readonly length: number;
  readonly isCommon: boolean;
  /** Whether most of its grids have no blank. */
  readonly isFull: boolean;
}

/** @throws InputError if the table lacks the column that an option asks for. */
function chosenColumn({ names, width }: Table, chosen: string | number, option: string): number {
  const named = typeof chosen === "string" ? names.indexOf(plainName(chosen)) : -1;
  const column = named < 0 && /^\d+$/.test(String(chosen)) ? Number(chosen) - 1 : named;
  if (column >= 0 && column < Math.max(width, names.length)) return column;
  const choice = names.length > 0 ? `one of ${names.slice(0, 20).join(", ")}, or ` : "";
  throw new InputError(
    `there is no column "${chosen}"; give ${option} ${choice}a number up to ${width}`,
  );
}

function namedColumn({ names }: Table, wanted: readonly string[]): number | undefined {
  return wanted.map((name) => names.indexOf(name)).find((column) => column >= 0);
}

function gridColumns({ rows, width }: Table, options: ReadOptions): GridColumn[] {
  const first = rows.slice(0, ROWS_EXAMINED);
  return range(Math.min(width, MOST_COLUMNS)).flatMap((column) => {
    const grids = first
      .map(({ fields }) => fields[column])
      .filter(holdsGrid)
      .map(cellsOfField);
    if (grids.length === 0) return [];
    const finder = new FieldFinder(likelyShape(grids[0], options), options);
    const isFull = isMost(
      grids.filter((cells) => finder.isFull(cells)),
      grids,
    );
    return { column, length: grids[0].length, isCommon: isMost(grids, first), isFull };
  });
}

/** The column that is named as the solution, or else one of full grids. */
function likelySolution(
  table: Table,
  grids: readonly GridColumn[],
  puzzle: number,
): number | undefined {
  const named = namedColumn(table, SOLUTION_NAMES);
  const holdsCounts = (column: number): boolean =>
    table.names[column] === "solutions" &&
    table.rows.every(({ fields }) => /^\d{0,9}\+?$/.test(fields[column] ?? ""));
  if (named !== undefined && named !== puzzle && !holdsCounts(named)) return named;
  const least = Math.min(81, grids.find(({ column }) => column === puzzle)?.length ?? 0);
  return grids.find(
    ({ column, length, isCommon, isFull }) =>
      column !== puzzle && isCommon && isFull && length >= least,
  )?.column;
}

/** The columns that hold a record's rules, and in our own results its verdict and note. */
function fieldColumns({ names, rows }: Table, isResults: boolean): Plan["fields"] {
  const hasKinds = rows.some(({ fields }) => KIND_NAME.test(fields[names.indexOf("kind")] ?? ""));
  const rules = RULE_FIELDS.filter((name) => name !== "kind" || hasKinds);
  const present = [...rules, ...(isResults ? RESULT_FIELDS : [])].filter((name) =>
    names.includes(name),
  );
  return Object.fromEntries(present.map((name) => [name, names.indexOf(name)]));
}

/**
 * A column of puzzles: the one asked for, the one named so, or the one with blanks.
 * @throws InputError if the table lacks a column that the options ask for.
 */
export function planGridColumns(table: Table, options: ReadOptions): Plan | undefined {
  const { names } = table;
  const grids = gridColumns(table, options);
  const likeliest = best(grids, (grid) => [
    Number(!grid.isFull),
    Number(grid.isCommon),
    grid.length,
  ]);
  const first =
    options.column === undefined
      ? (namedColumn(table, PUZZLE_NAMES) ?? likeliest?.column)
      : chosenColumn(table, options.column, "--column");
  if (first === undefined) return undefined;

  const isResults = names.includes("puzzle") && isResult(names) && !names.includes("solution");
  let label = isResults ? undefined : likelySolution(table, grids, first);
  if (options.solutionColumn !== undefined) {
    label = chosenColumn(table, options.solutionColumn, "--solution-column");
  }
  return {
    puzzle: { first, count: 1 },
    solution: label === undefined ? undefined : { first: label, count: 1 },
    puzzleName: names[first] || undefined,
    fields: fieldColumns(table, isResults),
    isResults,
  };
}

/** A column for each cell, perhaps as many again for the solution, and notes on either side. */
export function planCellColumns({ names, rows, width }: Table): Plan | undefined {
  const isCell = (column: number): boolean =>
    (names.length === 0 || /\d/.test(names[column] ?? "")) &&
    isMost(
      rows.filter(({ fields }) => isShort(fields[column] ?? "")),
      rows,
    );
  const columns = width > MOST_COLUMNS ? [] : range(width).filter(isCell);
  if (columns.length < FEWEST_CELL_COLUMNS) return undefined;

  let [first, count] = [columns[0], columns.at(-1)! + 1 - columns[0]];
  const isPuzzle = (cells: number): boolean =>
    Number.isInteger(Math.sqrt(cells)) || cells === SAMURAI_CELLS;
  const fits = (): boolean => isPuzzle(count) || isPuzzle(count / 2);
  const ids = rows.map(({ fields }) => Number(fields[first]));
  if (!fits() && ids.length > 2 && ids.every((id, i) => id === ids[0] + i))
    [first, count] = [first + 1, count - 1];
  if (!fits() && rows.every(({ fields }) => !fields[first + count - 1])) count--;
  if (isPuzzle(count) || !fits()) return { puzzle: { first, count }, fields: {}, width };
  count /= 2;
  return { puzzle: { first, count }, solution: { first: first + count, count }, fields: {}, width };
}
