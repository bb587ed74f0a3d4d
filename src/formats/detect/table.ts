// Layouts with a row of CSV for each puzzle.
import { InputError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { cellsOfTokens, isShort } from "../cells/cells.js";
import { SCIENTIFIC } from "../cells/damage.js";
import { cellsOfField } from "../cells/read.js";
import { fitsLength, likelyShape, SAMURAI_CELLS } from "../cells/shape.js";
import { KIND_NAME, RULE_FIELDS } from "../json/rules.js";
import { isResult, plainName, PUZZLE_NAMES, SOLUTION_NAMES } from "../json/value.js";
import type { LinesLayout, TableLayout } from "../layout.js";
import { tableReader } from "../table/read.js";
import { type Row, rowsOf } from "../table/rows.js";
import { FieldFinder } from "../text/fields.js";
import { plainLayout } from "./lines.js";
import {
  best,
  commonest,
  isMost,
  mayBeCells,
  type Sample,
  SAMPLE_RECORDS,
  type Trial,
  tryLayout,
  tryShapes,
} from "./sample.js";

const SEPARATORS = [",", "\t", ";", "|"];
/** Tried only when a column is asked for. */
const RARE_SEPARATORS = [":", " "];
const RESULT_FIELDS = ["puzzle", "verdict", "note", "reason"];
const FEWEST_CELL_COLUMNS = 36;

interface Table {
  readonly separator: string;
  /** The header, or failing that the last title. */
  readonly header?: Row;
  /** The header's fields, in lower case. */
  readonly names: readonly string[];
  readonly rows: readonly Row[];
  readonly width: number;
  /** Whether the header names the puzzle column. */
  readonly isNamed: boolean;
}

type Plan = Omit<TableLayout, "form" | "options" | "separator" | "headerLine">;

const nameOf = (field: string): string => plainName(field.replace(/^#/, ""));

function holdsGrid(field: string = ""): boolean {
  const cells = cellsOfField(field);
  return mayBeCells(cells) && (cells.length > 40 || fitsLength(cells, likelyShape(cells, {})));
}

function splitTable({ bytes, options }: Sample, separator: string): Table {
  const wanted = [...PUZZLE_NAMES, plainName(String(options.column ?? "puzzle"))].filter(
    (name) => !/^\d+$/.test(name),
  );
  const isNamed = ({ fields }: Row): boolean =>
    fields.some((field) => wanted.includes(nameOf(field)));
  const isData = ({ fields }: Row): boolean =>
    fields.some(holdsGrid) ||
    (fields.filter(isShort).length >= FEWEST_CELL_COLUMNS &&
      !fields.join().includes(",10,11,12,13,14,15,16,17,"));
  const isComment = (row: Row): boolean =>
    /^#(\s|[^\s.#]{1,8}\s)/.test(row.text) && !(row.fields.length > 1 && isNamed(row));

  const above: Row[] = [];
  const rows: Row[] = [];
  for (const row of rowsOf({ bytes, line: 1 }, separator)) {
    if (row.fields.every((field) => field === "") || isComment(row)) continue;
    if (rows.length === 0 && (!isData(row) || isNamed(row))) above.push(row);
    else if (rows.push(row) === SAMPLE_RECORDS) break;
  }
  const named = above.findLast(isNamed);
  if (named)
    rows.unshift(...above.filter(({ line }) => line > named.line).slice(0, SAMPLE_RECORDS));
  const width = commonest(rows.map(({ fields }) => fields.length))[0]?.value ?? 0;
  // A row above the first puzzle that has numbers is no header, but a row that lost its puzzle.
  const isHeader = ({ fields }: Row): boolean =>
    fields.length === width &&
    width > 1 &&
    (width >= FEWEST_CELL_COLUMNS || !fields.some((f) => /^[\d.]+$/.test(f) || SCIENTIFIC.test(f)));
  const naming = named ?? above.findLast(isHeader);
  const header = naming ?? above.findLast(({ fields }) => fields.length < width);
  const names = naming?.fields.map(nameOf) ?? [];
  return { separator, header, names, rows, width, isNamed: named !== undefined };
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

function planGridColumns(table: Table, { options }: Sample): Plan | undefined {
  const { names, rows, width } = table;
  const isFull = (field: string): boolean => {
    const cells = cellsOfField(field);
    return new FieldFinder(likelyShape(cells, options), options).isFull(cells);
  };
  const columns = range(Math.min(width, 1000)).map((column) => {
    const grids = rows.map(({ fields }) => fields[column]).filter(holdsGrid);
    return {
      column,
      grids,
      full: grids.slice(0, 10).filter(isFull).length,
      length: grids[0]?.length ?? 0,
    };
  });
  const named = (wanted: string[]): number | undefined =>
    wanted.map((name) => names.indexOf(name)).find((column) => column >= 0);
  const likeliest = best(
    columns.filter(({ grids }) => grids.length > 0),
    ({ grids, full, length }) => [
      Number(2 * full < Math.min(10, grids.length)),
      Number(isMost(grids, rows)),
      length,
    ],
  );
  const first =
    options.column === undefined
      ? (named(PUZZLE_NAMES) ?? likeliest?.column)
      : chosenColumn(table, options.column, "--column");
  if (first === undefined) return undefined;

  const has = (name: string): boolean => names.includes(name);
  const isResults = has("puzzle") && isResult(names) && !has("solution");
  const hasKinds = rows.some(({ fields }) => KIND_NAME.test(fields[names.indexOf("kind")] ?? ""));
  const carried = [
    ...RULE_FIELDS.filter((name) => name !== "kind" || hasKinds),
    ...(isResults ? RESULT_FIELDS : []),
  ];
  const fields = Object.fromEntries(carried.filter(has).map((name) => [name, names.indexOf(name)]));

  const holdsCounts = (column: number): boolean =>
    names[column] === "solutions" &&
    rows.every((row) => /^\d{0,9}\+?$/.test(row.fields[column] ?? ""));
  const filled = columns.find(
    ({ column, grids, full }) =>
      column !== first &&
      2 * full > Math.min(10, rows.length) &&
      cellsOfField(grids[0]).length >= Math.min(81, columns[first]?.length ?? 0),
  );
  const likelyLabel = [named(SOLUTION_NAMES), filled?.column].find(
    (column) => column !== undefined && column !== first && !holdsCounts(column) && !isResults,
  );
  const label =
    options.solutionColumn === undefined
      ? likelyLabel
      : chosenColumn(table, options.solutionColumn, "--solution-column");
  const solution = label === undefined ? undefined : { first: label, count: 1 };
  return {
    puzzle: { first, count: 1 },
    solution,
    puzzleName: names[first] || undefined,
    fields,
    isResults,
  };
}

/** A column for each cell, perhaps as many again for the solution, and notes on either side. */
function planCellColumns({ names, rows, width }: Table): Plan | undefined {
  const isCell = (column: number): boolean =>
    (names.length === 0 || /\d/.test(names[column] ?? "")) &&
    isMost(
      rows.filter(({ fields }) => isShort(fields[column] ?? "")),
      rows,
    );
  const cells = width < FEWEST_CELL_COLUMNS || width > 2000 ? [] : range(width).filter(isCell);
  if (cells.length < FEWEST_CELL_COLUMNS) return undefined;
  const isPuzzle = (count: number): boolean =>
    Number.isInteger(Math.sqrt(count)) || count === SAMURAI_CELLS;
  const isSpare = (column: number): boolean => rows.every(({ fields }) => !fields[column]);
  const isNumbering = (column: number): boolean =>
    rows.length > 2 &&
    rows.every(({ fields }, i) => Number(fields[column]) === Number(rows[0].fields[column]) + i);
  const fits = (): boolean => isPuzzle(cells.length) || isPuzzle(cells.length / 2);
  if (!fits() && isNumbering(cells[0])) cells.shift();
  if (!fits() && isSpare(cells.at(-1)!)) cells.pop();
  const count = !isPuzzle(cells.length) && fits() ? cells.length / 2 : cells.length;
  const solution = count < cells.length ? { first: cells[count], count } : undefined;
  return { puzzle: { first: cells[0], count }, solution, fields: {}, width };
}

function tryPlan(plan: Plan, table: Table, sample: Sample): Trial<TableLayout> {
  const { bytes, options } = sample;
  const { separator, header, rows } = table;
  const base: TableLayout = {
    form: "table",
    options,
    separator,
    headerLine: header?.line ?? 0,
    ...plan,
  };
  if (Object.keys(plan.fields).length > 0) return tryLayout(base, tableReader, bytes);
  const { first, count } = plan.puzzle;
  const texts = rows.map(({ fields }) => {
    const cells =
      count > 1
        ? cellsOfTokens(fields.slice(first, first + count))
        : cellsOfField(fields[first] ?? "");
    return typeof cells === "string" ? cells : cells.join(" ");
  });
  const trial = tryShapes(texts, options, (shape, hasMixedSizes) =>
    tryLayout({ ...base, shape, hasMixedSizes }, tableReader, bytes),
  );
  const plain = first === 0 && count === 1 ? plainLayout(sample, trial) : undefined;
  const isPlain = plan.solution
    ? plan.solution.first === 1 && plain?.labelSeparator === separator
    : !plain?.labelSeparator;
  return { ...trial, layout: { ...trial.layout, plain: isPlain ? plain : undefined } };
}

/**
 * The best table layout, if the options or a header call for one, or it reads the sample as well
 * as `asLines` does.
 * @throws InputError if the table lacks a column that the options ask for.
 */
export function tryTable(
  sample: Sample,
  asLines: Trial<LinesLayout>,
): Trial<TableLayout> | undefined {
  const { column, solutionColumn, from } = sample.options;
  const hasChoice = (column ?? solutionColumn) !== undefined;
  const tables = [...SEPARATORS, ...(hasChoice ? RARE_SEPARATORS : [])].map((separator) =>
    splitTable(sample, separator),
  );
  const table = best(tables, ({ isNamed, names, rows, width, separator }) => [
    Number(isNamed && names.length > 1),
    Number(
      width > 1 &&
        SEPARATORS.includes(separator) &&
        rows.some(({ fields }) => fields.some(holdsGrid)),
    ),
    Number(width > 1),
    rows.filter(({ fields }) => fields.some(holdsGrid)).length,
    width,
  ])!;
  if (table.rows.length === 0 && asLines.records.length === 0) return undefined;
  const cellColumns = hasChoice ? undefined : planCellColumns(table);
  const plan = cellColumns ?? planGridColumns(table, sample);
  if (!plan) return undefined;
  const trial = tryPlan(plan, table, sample);
  const hasNamedColumns = table.isNamed && table.names.length > 1 && table.width > 1;
  const isTable = (table.isNamed || table.width > 1) && trial.records.length > 0;
  const isAsGood = isTable && trial.puzzles.length >= asLines.puzzles.length;
  return hasChoice || from === "csv" || hasNamedColumns || isAsGood ? trial : undefined;
}
