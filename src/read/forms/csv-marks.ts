// The marks of a table: its separator, its header, and what each column holds.
import { InputError } from "../../core/errors.js";
import { RULE_FIELDS } from "../../families/fields.js";
import { MAX_SIZE } from "../../families/sudoku/rules.js";
import { findNotation } from "../notations/index.js";
import { choosesColumn } from "../options.js";
import { type Cells, isRegionMap, SAMURAI_CELLS, SCIENTIFIC } from "../puzzle/cells.js";
import { isResult, JSON_START, PUZZLE_NAMES, SOLUTION_NAMES } from "../puzzle/object.js";
import { isIgnored, KIND_NAME, mayNameRule, plainName } from "../puzzle/rules.js";
import { expectedOf, FILLED, isFull, likelyShape, mayBeGrid } from "../puzzle/shape.js";
import { cellsOfField, cellsOfTokens, isShort } from "../puzzle/tokens.js";
import type { Marks, ReadOptions, Sample, Table } from "../types.js";
import { commonest, isMost } from "../votes.js";
import { type CsvRow, rowsOf } from "./csv-rows.js";
import { countsUp, isGiven } from "./grid-rows.js";
import { arePlain } from "./lines.js";
import { LABELLED_LINE, NOTED_LINE } from "./skeletons.js";

/** Fewer columns with a cell each are the rows of a grid. */
const FEWEST_CELL_COLUMNS = 36;
/** Room for the cells of a 25×25 puzzle and its solution. */
const MOST_COLUMNS = 1500;
const COMMENT = RegExp(`^(#|//)(\\s|[^\\s.${FILLED}]{1,8}\\s)`);

/** The start of a table. */
interface Head extends Pick<Table, "separator" | "names" | "titles" | "width"> {
  /** The header's line, or failing that the last title's, or 0. */
  readonly headerLine: number;
  /** From the first that holds a puzzle. */
  readonly rows: readonly CsvRow[];
  /** Whether the header names the puzzle column, and is not just a title with a comma. */
  readonly isNamed: boolean;
}

type Columns = Pick<Table, "puzzle" | "solution" | "cellColumns">;

export function cellsAt(fields: readonly string[], first: number, { cellColumns }: Columns): Cells {
  if (cellColumns === 1) return cellsOfField(fields[first] ?? "");
  return cellsOfTokens(fields.slice(first, first + cellColumns));
}

function holdsGrid(field: string = ""): boolean {
  if (field.length < 15 || field[0] === "{") return field.includes('"puzzle"');
  return mayBeGrid(cellsOfField(field)) || !!findNotation(field);
}

function isData({ fields }: CsvRow): boolean {
  if (fields.some((field) => holdsGrid(field) || /^[\d.]{20}/.test(field))) return true;
  const isHeader = countsUp(fields.filter(isGiven).slice(0, FEWEST_CELL_COLUMNS));
  // A far note pads a grid's rows with empty fields.
  const reach = fields.findLastIndex(isGiven);
  return fields.filter(isShort).length >= FEWEST_CELL_COLUMNS && reach > MAX_SIZE && !isHeader;
}

function headWith(separator: string, { bytes, options }: Sample): Head {
  const chosen = plainName(String(options.column ?? ""));
  const wanted = /^\d*$/.test(chosen) ? PUZZLE_NAMES : [...PUZZLE_NAMES, chosen];
  const titlesOf = (row?: CsvRow): string[] =>
    row?.fields.map((field) => field.replace(/^#\s*/, "")) ?? [];
  const hasName = (row: CsvRow): boolean =>
    titlesOf(row).some((title) => wanted.includes(plainName(title)));
  const isComment = (row: CsvRow): boolean =>
    COMMENT.test(row.text) && !(row.fields.length > 1 && hasName(row));
  const all = Array.from(rowsOf({ bytes, line: 1 }, separator))
    .slice(0, 1100)
    .filter((row) => row.fields.some(Boolean) && !isComment(row));
  const first = all.findIndex(isData);
  const [above, rows] =
    first < 0 ? [all, []] : [all.slice(0, first), all.slice(first, first + 100)];
  const named = above.findLast(hasName);
  const below = first < 0 ? above.slice(above.indexOf(named!) + 1) : rows;
  const width = commonest(below.map(({ fields }) => fields.length)) ?? 0;
  const isWide = width >= FEWEST_CELL_COLUMNS;
  // A row with numbers has lost its puzzle.
  const isNumber = (field: string): boolean => /^[\d.]+$/.test(field) || SCIENTIFIC.test(field);
  const namesColumns = ({ fields }: CsvRow): boolean =>
    fields.length === width &&
    width > 1 &&
    (isWide ? isMost(fields, Boolean) : !fields.some(isNumber));
  const header = named ?? above.findLast(namesColumns);
  const title = above.findLast(({ fields }) => fields.length < width || isWide);
  const titles = titlesOf(header);
  const names = titles.map(plainName);
  const isNamed = !!named && (width !== 1 || names.length === 1 || names.some(mayNameRule));
  const headerLine = (header ?? title)?.line ?? 0;
  return { separator, names, titles, width, rows, isNamed, headerLine };
}

/** @throws InputError if the table lacks the column that an option asks for. */
function chosenColumn({ names, width }: Head, chosen: string | number): number {
  const named = typeof chosen === "string" ? names.indexOf(plainName(chosen)) : -1;
  const column = named < 0 && /^\d+$/.test(String(chosen)) ? Number(chosen) - 1 : named;
  if (column >= 0 && column < Math.max(width, names.length)) return column;
  const choice = names.length > 0 ? `one of ${names.slice(0, 20).join(", ")}, or ` : "";
  throw new InputError(`there is no column "${chosen}"; give ${choice}a number up to ${width}`);
}

/** The puzzles are in the column that is asked for, or is named so, or has grids with blanks. */
function gridColumns(head: Head, options: ReadOptions): Columns | undefined {
  const { names } = head;
  const rows = head.rows.slice(0, 10);
  const isRead = (at: number): boolean => at >= 0 && !isIgnored(names[at] ?? `${at + 1}`, options);
  const named = (wanted: string[]): number | undefined =>
    wanted.map((name) => names.indexOf(name)).find(isRead);
  const columns = [...Array(Math.min(head.width, MOST_COLUMNS)).keys()]
    .filter(isRead)
    .flatMap((at) => {
      const fields = rows.map((row) => row.fields[at]).filter(holdsGrid);
      const grids = fields.map(cellsOfField).filter((cells) => !isRegionMap(cells));
      const areFull = isMost(grids, (cells) =>
        isFull(cells, likelyShape(grids[0], options), options),
      );
      return grids.length > 0
        ? { at, length: grids[0].length, isCommon: 2 * grids.length > rows.length, areFull }
        : [];
    });
  columns.sort(
    (a, b) => +a.areFull - +b.areFull || +b.isCommon - +a.isCommon || b.length - a.length,
  );
  const { column, solutionColumn } = options;
  const puzzle =
    column === undefined ? (named(PUZZLE_NAMES) ?? columns[0]?.at) : chosenColumn(head, column);
  if (puzzle === undefined) return undefined;
  if (column === undefined && SOLUTION_NAMES.includes(names[puzzle]) && columns[0].areFull) {
    const cure = { option: "column", value: names[puzzle], effect: "reads those as puzzles" };
    throw new InputError("the table has solutions, but no puzzles", cure);
  }
  if (solutionColumn !== undefined)
    return { puzzle, solution: chosenColumn(head, solutionColumn), cellColumns: 1 };
  const label = named(SOLUTION_NAMES);
  const isCount =
    names[label!] === "solutions" &&
    head.rows.every(({ fields }) => /^\d{0,9}\+?$/.test(fields[label!] ?? ""));
  const least = Math.min(81, columns.find(({ at }) => at === puzzle)?.length ?? 0);
  const full = columns.find(
    (other) => other.at !== puzzle && other.isCommon && other.areFull && other.length >= least,
  );
  const solution = label !== undefined && label !== puzzle && !isCount ? label : full?.at;
  return { puzzle, solution: isResult(names) ? undefined : solution, cellColumns: 1 };
}

/** A column for each cell, perhaps as many again for the solution, and notes on either side. */
function cellColumns({ names, rows, width }: Head): Columns | undefined {
  const isCell = (at: number): boolean =>
    /\d/.test(names[at] ?? "0") && isMost(rows, ({ fields }) => isShort(fields[at] ?? ""));
  const columns = width > MOST_COLUMNS ? [] : [...Array(width).keys()].filter(isCell);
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

/** A header names the puzzle column, or most rows have a grid in one field or in many. */
export function tableMarks(sample: Sample): Marks<"csv"> {
  const { options } = sample;
  const texts = sample.lines.slice(0, 200).map(({ text }) => text);
  const heads = Array.from(choosesColumn(options) ? ",\t;|: " : ",\t;|")
    .filter((separator) => separator === "," || texts.some((text) => text.includes(separator)))
    .map((separator) => headWith(separator, sample));
  const hasGrids = ({ rows }: Head): boolean => isMost(rows, (row) => row.fields.some(holdsGrid));
  const isAskedFor = options.from === "csv" || choosesColumn(options);
  const head =
    heads.find(({ isNamed, names }) => isNamed && names.length > 1) ??
    heads.find((one) => one.width > 1 && one.rows[0] && (hasGrids(one) || cellColumns(one))) ??
    heads.find((one) => isAskedFor || (one.isNamed && hasGrids(one)));
  const isJson = texts.some((text) => JSON_START.test(text) && !/""\w+""/.test(text));
  if (!head || (!head.isNamed && (isJson || head.rows.length === 0))) return undefined;
  const columns =
    (choosesColumn(options) ? undefined : cellColumns(head)) ?? gridColumns(head, options);
  if (!columns) return undefined;

  const { separator, names, titles, width, rows, headerLine } = head;
  const table = { separator, names, titles, width, ...columns };
  const hasRules = RULE_FIELDS.some((name) => names.includes(name) && !isIgnored(name, options));
  const hasKinds = rows.some(({ fields }) => KIND_NAME.test(fields[names.indexOf("kind")] ?? ""));
  if (hasRules || hasKinds || isResult(names)) return { headerLine, table };
  const expected = expectedOf(
    rows.map(({ fields }) => cellsAt(fields, table.puzzle, table)),
    options,
  );
  const { puzzle, solution = 1 } = table;
  const mayBePlain =
    puzzle === 0 && solution === 1 && table.cellColumns === 1 && !names.some(mayNameRule);
  const line = table.solution === undefined ? NOTED_LINE : LABELLED_LINE;
  const plain = mayBePlain && arePlain(rows, { ...expected, options }, line);
  return { ...expected, headerLine, table, plain };
}
