// A table with a puzzle in each row: in one column, or in a column for each cell.
import { PuzzleError } from "../../core/errors.js";
import { MAX_RECORD_BYTES, overLimit } from "../limits.js";
import {
  CLASSIC,
  isRounded,
  ROUNDED,
  SCIENTIFIC,
  textOf,
  TURNED_INTO_NUMBER,
} from "../puzzle/cells.js";
import { NamedFields, readPuzzleField } from "../puzzle/object.js";
import { mayNameRule, plainName, valueOfJson } from "../puzzle/rules.js";
import { FILLED, hasHashCells, isFull, readCells, SYMBOLS } from "../puzzle/shape.js";
import { cellsOfField, labelOfField } from "../puzzle/tokens.js";
import { BLANK, entryAt, HEADER, invalid, type Reading, SKIPPED } from "../record.js";
import type { Context, Form, InputRecord, Layout } from "../types.js";
import { cellsAt, tableMarks } from "./csv-marks.js";
import { type CsvRow, endOfRows, rowsOf } from "./csv-rows.js";
import { LineReader, trimNote } from "./lines.js";
import { fieldName, rowSkeleton } from "./skeletons.js";

const SHEET_ERROR = /^#([A-Z/0]+[!?]|N\/A|FORMULA)/;
const WORD = RegExp(`^[${SYMBOLS}]{8,}$`, "i");
const CELLS = RegExp(`[\\d.${FILLED}]{8}`);
/** In a plain table, such a row has all after the puzzle as its note, as a plain line has. */
const PLAIN_ROW = /^[\d.]{81}[ \t;,:][^"]{0,39}$/;

function tableReader(layout: Layout<"csv"> & Context): (row: CsvRow) => Reading {
  const { table, headerLine, shape = CLASSIC } = layout;
  const { names, width, puzzle, solution, cellColumns } = table;
  const [lines, named] = [new LineReader(layout), new NamedFields(names, layout)];
  const hasRules = names.some(mayNameRule);
  const isIn = (at: number, first: number = Infinity): boolean =>
    at >= first && at < first + cellColumns;

  function isComment(text: string, [first]: readonly string[]): boolean {
    if (text[0] !== "#") return text.startsWith("// ");
    if (SHEET_ERROR.test(text) || named.isResult) return false;
    if (puzzle > 0 || (layout.shape && !hasHashCells(shape))) return lines.isComment(text);
    // The row may be a puzzle whose first cell is `#`.
    return cellColumns > 1 ? first !== "#" : !WORD.test(first) || /^#+$/.test(text);
  }

  /** A Markdown fence, the header again, or prose. Under a header, any other row is a record. */
  function isRemark({ line, text, fields }: CsvRow): boolean {
    if (text.startsWith("```")) return true;
    const field: string | undefined = fields[puzzle];
    if (field?.length === names[puzzle]?.length && plainName(field ?? "") === names[puzzle])
      return cellColumns === 1 || plainName(fields.join()) === names.join();
    const isCutShort = field === undefined || fields.length < cellColumns / 2;
    const mayBeProse = isCutShort || (names.length === 0 && cellColumns === 1);
    return mayBeProse && !CELLS.test(text) && lines.read(text, line).type === "skipped";
  }

  /** A rule as JSON would hold it. Our results guard some fields against spreadsheets with a `'`. */
  function valueOf(field: string, at: number): unknown {
    if (named.isRule[at]) return (field[0] === "[" && valueOfJson(field)) || field;
    return named.isResult ? field.replace(/^'(?=[-=+@\t\r\n])/, "") : field;
  }

  function readPuzzle({ text: line, fields }: CsvRow, text: string, context: Context): InputRecord {
    // A decimal comma has split the number in two.
    if (text.length === 1 && SCIENTIFIC.test(line)) return invalid(TURNED_INTO_NUMBER, line);
    // A field too few or too many has moved the others, or is part of a rule.
    const length = cellColumns > 1 ? width : names.length;
    const isOff = length > 0 && (fields.length < length || fields.slice(length).some(Boolean));
    const isLabel = (): boolean => text !== "" && isFull(cellsOfField(text), shape, layout.options);
    if (isOff && (cellColumns > 1 || hasRules || isLabel()))
      throw new PuzzleError(`${fields.length} columns, but the table has ${length}`);
    if (cellColumns > 1) {
      const label = solution === undefined ? undefined : cellsAt(fields, solution, table);
      return readCells(cellsAt(fields, puzzle, table), label, context);
    }
    if (text === "") return invalid("the puzzle column is empty");
    if (isRounded(text.replace(/\.0$/, ""))) return invalid(ROUNDED, text);
    const label = solution === undefined ? undefined : labelOfField(fields[solution]);
    return readPuzzleField(text, label, context);
  }

  return (row) => {
    const { line, text, fields } = row;
    if (row.isBroken) {
      const last = line + text.split("\n").length - 1;
      const lost = last > line ? `, so the lines up to ${last} are not read` : "";
      return invalid(`a quote is missing, or out of place${lost}`, text);
    }
    if (fields.every((field) => field === "")) return BLANK;
    if (line <= headerLine) return line === headerLine ? HEADER : SKIPPED;
    if (isComment(text.trim(), fields)) return lines.readComment(text.trim());
    if (isRemark(row)) return lines.readHeader(text) ?? SKIPPED;

    const isPlain = layout.plain && solution === undefined && PLAIN_ROW.test(text);
    const own = cellColumns > 1 ? textOf(cellsAt(fields, puzzle, table)) : (fields[puzzle] ?? "");
    const echo = isPlain ? text.slice(0, 81) : own;
    const values = hasRules || named.isResult ? fields.map(valueOf) : fields;
    const others = fields
      .map((_, at) => at)
      .filter((at) => !isIn(at, puzzle) && !isIn(at, solution));
    const filled = others.filter((at) => fields[at]);
    return named.read(values, filled, {
      echo,
      puzzle: (context) => readPuzzle(row, echo, context),
      note: (places) =>
        trimNote(isPlain ? text.slice(81) : places.map((at) => fields[at]).join(table.separator)),
      fields(places) {
        const isShown = (at: number): boolean =>
          fields[at] ? places.includes(at) : !named.isRule[at];
        const pairs = others.filter(isShown).map((at) => [fieldName(table, at), fields[at]]);
        return JSON.stringify(Object.fromEntries(pairs));
      },
    });
  };
}

export const csv: Form<"csv"> = {
  recognize: tableMarks,

  reader(layout) {
    const read = tableReader(layout);
    return function* (text) {
      for (const row of rowsOf(text, layout.table.separator)) yield entryAt(row, read(row));
    };
  },

  skeleton: rowSkeleton,
  endOfRecords: (text, { table }) => endOfRows(text, table.separator),
  limit: {
    bytes: MAX_RECORD_BYTES,
    cause: `a quoted field is ${overLimit(MAX_RECORD_BYTES)}; its closing quote may be missing`,
  },
};
