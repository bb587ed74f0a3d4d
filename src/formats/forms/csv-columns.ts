// Settles a table's separator, its header, and what each column holds.
import { InputError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { findNotation } from "../notations/index.js";
import { choosesColumn } from "../options.js";
import { cellsOfField, isShort, mayBeCells } from "../puzzle/cells.js";
import { isResult, plainName, PUZZLE_NAMES, SOLUTION_NAMES } from "../puzzle/object.js";
import { SCIENTIFIC } from "../puzzle/read.js";
import { isFull, isWhole, likelyShape, SAMURAI_CELLS } from "../puzzle/shape.js";
import { isRegionMap } from "../puzzle/sudoku.js";
import type { ReadOptions, Sample, Table } from "../types.js";
import { commonest, isMost } from "../votes.js";
import { type CsvRow, rowsOf } from "./csv-rows.js";
import { countsUp } from "./grid-styles.js";

const SEPARATORS = [",", "\t", ";", "|"];
/** Tried only when a column is asked for. */
const RARE_SEPARATORS = [":", " "];
/** Fewer columns with a cell each are the rows of a grid. */
const FEWEST_CELL_COLUMNS = 36;
/** Room for the cells of a 25×25 puzzle and its solution. */
const MOST_COLUMNS = 1500;
const COMMENT = /^(#|\/\/)(\s|[^\s.#]{1,8}\s)/;

/** The start of a table. */
export interface Head extends Pick<Table, "separator" | "names" | "width"> {
  /** The header's line, or failing that the last title's, or 0. */
  readonly headerLine: number;
  /** From the first that holds a puzzle. */
  readonly rows: readonly CsvRow[];
  /** How many of them have a whole grid in one field. */
  readonly gridRows: number;
  /** Whether the header names the puzzle column. */
  readonly isNamed: boolean;
}

const nameOf = (field: string): string => plainName(field.replace(/^#/, ""));

function holdsGrid(field: string = ""): boolean {
  if (field.length < 15) return false;
  const cells = cellsOfField(field);
  return (
    (mayBeCells(cells) && (cells.length > 40 || isWhole(cells, {}))) ||
    findNotation(field) !== undefined
  );
}

function holdsCellColumns({ fields }: CsvRow): boolean {
  const short = fields.filter(isShort);
  const isTitle = short.length < fields.length && short.filter(Boolean).length < 4;
  const numbers = fields.filter((field) => /^\d+$/.test(field)).slice(0, FEWEST_CELL_COLUMNS);
  const isHeader = numbers.length === FEWEST_CELL_COLUMNS && countsUp(numbers);
  return short.length >= FEWEST_CELL_COLUMNS && !isTitle && !isHeader;
}

/** Whether a row above the first puzzle names the columns. One with numbers has lost its puzzle. */
function namesColumns({ fields }: CsvRow, width: number): boolean {
  if (fields.length !== width || width < 2) return false;
  if (width >= FEWEST_CELL_COLUMNS) return isMost(fields.filter(Boolean), fields);
  return !fields.some((field) => /^[\d.]+$/.test(field) || SCIENTIFIC.test(field));
}

function headWith(separator: string, { bytes, options }: Sample): Head {
  const chosen = plainName(String(options.column ?? ""));
  const wanted = /\D/.test(chosen) ? [...PUZZLE_NAMES, chosen] : PUZZLE_NAMES;
  const isNamed = ({ fields }: CsvRow): boolean =>
    fields.some((field) => wanted.includes(nameOf(field)));
  const [above, rows]: CsvRow[][] = [[], []];
  for (const row of rowsOf({ bytes, line: 1 }, separator)) {
    const isComment = COMMENT.test(row.text) && !(row.fields.length > 1 && isNamed(row));
    if (isComment || row.fields.every((field) => field === "")) continue;
    const isData =
      rows.length > 0 ||
      row.fields.some((field) => holdsGrid(field) || /^[\d.]{20}/.test(field)) ||
      holdsCellColumns(row);
    if ((isData ? rows : above).push(row) === (isData ? 100 : 1000)) break;
  }
  const named = above.findLast(isNamed);
  const below = rows.length > 0 ? rows : above.filter(({ line }) => named && line > named.line);
  const [width = 0] = commonest(below.map(({ fields }) => fields.length));
  const header = named ?? above.findLast((row) => namesColumns(row, width));
  const isTitle = ({ fields }: CsvRow): boolean =>
    fields.length < width || width >= FEWEST_CELL_COLUMNS;
  const headerLine = (header ?? above.findLast(isTitle))?.line ?? 0;
  return {
    separator,
    headerLine,
    names: header?.fields.map(nameOf) ?? [],
    rows,
    gridRows: rows.filter(({ fields }) => fields.some(holdsGrid)).length,
    width,
    isNamed: !!named,
  };
}

/** The separator is one that parts a named header, or else one that leaves most grids whole. */
export function headOf(sample: Sample): Head {
  const { lines, options } = sample;
  const heads = [...SEPARATORS, ...(choosesColumn(options) ? RARE_SEPARATORS : [])]
    .filter((separator) => lines.slice(0, 200).some(({ text }) => text.includes(separator)))
    .map((separator) => headWith(separator, sample));
  heads.sort((a, b) => b.gridRows - a.gridRows || b.width - a.width);
  return (
    heads.find(({ isNamed, names }) => isNamed && names.length > 1) ??
    heads.find(
      (head) => head.width > 1 && SEPARATORS.includes(head.separator) && head.gridRows > 0,
    ) ??
    heads.find(({ width }) => width > 1) ??
    heads[0] ??
    headWith(",", sample)
  );
}

/** @throws InputError if the table lacks the column that an option asks for. */
function chosenColumn({ names, width }: Head, chosen: string | number, option: string): number {
  const named = typeof chosen === "string" ? names.indexOf(plainName(chosen)) : -1;
  const column = named < 0 && /^\d+$/.test(String(chosen)) ? Number(chosen) - 1 : named;
  if (column >= 0 && column < Math.max(width, names.length)) return column;
  const choice = names.length > 0 ? `one of ${names.slice(0, 20).join(", ")}, or ` : "";
  throw new InputError(
    `there is no column "${chosen}"; give ${option} ${choice}a number up to ${width}`,
  );
}

type Columns = Pick<Table, "puzzle" | "solution" | "cellColumns">;

/** The puzzles are in the column that is asked for, or is named so, or has grids with blanks. */
function gridColumns(head: Head, options: ReadOptions): Columns | undefined {
  const { names, width } = head;
  const rows = head.rows.slice(0, 10);
  const named = (wanted: readonly string[]): number | undefined =>
    wanted.map((name) => names.indexOf(name)).find((column) => column >= 0);
  const columns = range(Math.min(width, MOST_COLUMNS)).flatMap((column) => {
    const grids = rows
      .map(({ fields }) => fields[column])
      .filter(holdsGrid)
      .map(cellsOfField)
      .filter((cells) => !isRegionMap(cells));
    if (grids.length === 0) return [];
    const full = grids.filter((cells) => isFull(cells, likelyShape(grids[0], options), options));
    return {
      column,
      length: grids[0].length,
      isCommon: isMost(grids, rows),
      areFull: isMost(full, grids),
    };
  });
  const [likeliest] = columns.toSorted(
    (a, b) => +a.areFull - +b.areFull || +b.isCommon - +a.isCommon || b.length - a.length,
  );
  const puzzle =
    options.column === undefined
      ? (named(PUZZLE_NAMES) ?? likeliest?.column)
      : chosenColumn(head, options.column, "--column");
  if (puzzle === undefined) return undefined;
  if (options.solutionColumn !== undefined) {
    return {
      puzzle,
      solution: chosenColumn(head, options.solutionColumn, "--solution-column"),
      cellColumns: 1,
    };
  }
  const label = named(SOLUTION_NAMES);
  const isCount =
    names[label!] === "solutions" &&
    head.rows.every(({ fields }) => /^\d{0,9}\+?$/.test(fields[label!] ?? ""));
  const least = Math.min(81, columns.find(({ column }) => column === puzzle)?.length ?? 0);
  const full = columns.find(
    ({ column, length, isCommon, areFull }) =>
      column !== puzzle && isCommon && areFull && length >= least,
  );
  const solution = label !== undefined && label !== puzzle && !isCount ? label : full?.column;
  return { puzzle, solution: isResult(names) ? undefined : solution, cellColumns: 1 };
}

/** A column for each cell, perhaps as many again for the solution, and notes on either side. */
function cellColumns({ names, rows, width }: Head): Columns | undefined {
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
  if (isPuzzle(count) || !fits()) return { puzzle: first, cellColumns: count };
  return { puzzle: first, solution: first + count / 2, cellColumns: count / 2 };
}

/** @throws InputError if the table lacks a column that the options ask for. */
export function tableOf(head: Head, options: ReadOptions): Table | undefined {
  const { separator, names, width } = head;
  const columns =
    (choosesColumn(options) ? undefined : cellColumns(head)) ?? gridColumns(head, options);
  return columns && { separator, names, width, ...columns };
}
