// Parts the start of a table into titles, header and rows.
import { isShort } from "../cells/cells.js";
import { SCIENTIFIC } from "../cells/damage.js";
import { cellsOfField } from "../cells/read.js";
import { fitsLength, likelyShape } from "../cells/shape.js";
import { plainName, PUZZLE_NAMES } from "../json/value.js";
import { type Row, rowsOf } from "../table/rows.js";
import { commonest, isMost, mayBeCells, type Sample, SAMPLE_RECORDS } from "./sample.js";

/** Fewer columns with a cell each are the rows of a grid. */
export const FEWEST_CELL_COLUMNS = 36;
const COMMENT = /^(#|\/\/)(\s|[^\s.#]{1,8}\s)/;

export interface Table {
  readonly separator: string;
  /** The header's line, or failing that the last title's, or 0. */
  readonly headerLine: number;
  /** The header's fields, in lower case. */
  readonly names: readonly string[];
  readonly rows: readonly Row[];
  readonly width: number;
  /** Whether the header names the puzzle column. */
  readonly isNamed: boolean;
}

const nameOf = (field: string): string => plainName(field.replace(/^#/, ""));

export function holdsGrid(field: string = ""): boolean {
  const cells = cellsOfField(field);
  return mayBeCells(cells) && (cells.length > 40 || fitsLength(cells, likelyShape(cells, {})));
}

function holdsCellColumns({ fields }: Row): boolean {
  const short = fields.filter(isShort);
  const isTitle = short.length < fields.length && short.filter(Boolean).length < 4;
  const isNumbering = fields.join().includes(",24,25,26,27,");
  return short.length >= FEWEST_CELL_COLUMNS && !isTitle && !isNumbering;
}

/** Whether a row above the first puzzle names the columns. One with numbers has lost its puzzle. */
function namesColumns({ fields }: Row, width: number): boolean {
  if (fields.length !== width || width < 2) return false;
  if (width >= FEWEST_CELL_COLUMNS) return isMost(fields.filter(Boolean), fields);
  return !fields.some((field) => /^[\d.]+$/.test(field) || SCIENTIFIC.test(field));
}

export function splitTable({ bytes, options }: Sample, separator: string): Table {
  const chosen = plainName(String(options.column ?? ""));
  const wanted = /\D/.test(chosen) ? [...PUZZLE_NAMES, chosen] : PUZZLE_NAMES;
  const isNamed = ({ fields }: Row): boolean =>
    fields.some((field) => wanted.includes(nameOf(field)));

  const above: Row[] = [];
  const rows: Row[] = [];
  for (const row of rowsOf({ bytes, line: 1 }, separator)) {
    const isComment = COMMENT.test(row.text) && !(row.fields.length > 1 && isNamed(row));
    if (isComment || row.fields.every((field) => field === "")) continue;
    const isData = rows.length > 0 || row.fields.some(holdsGrid) || holdsCellColumns(row);
    if (!isData) above.push(row);
    else if (rows.push(row) === SAMPLE_RECORDS) break;
  }
  const named = above.findLast(isNamed);
  if (named && rows.length === 0) {
    rows.push(...above.filter(({ line }) => line > named.line).slice(0, SAMPLE_RECORDS));
  }
  const width = commonest(rows.map(({ fields }) => fields.length))[0]?.value ?? 0;
  const header = named ?? above.findLast((row) => namesColumns(row, width));
  const isTitle = ({ fields }: Row): boolean =>
    fields.length < width || width >= FEWEST_CELL_COLUMNS;
  const headerLine = (header ?? above.findLast(isTitle))?.line ?? 0;
  const names = header?.fields.map(nameOf) ?? [];
  return { separator, headerLine, names, rows, width, isNamed: named !== undefined };
}
