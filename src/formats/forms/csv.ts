// A table with a puzzle in each row: in one column, or in a column for each cell.
import { PuzzleError } from "../../core/errors.js";
import { RULE_FIELDS } from "../../core/result.js";
import { readField } from "../notations/index.js";
import { choosesColumn } from "../options.js";
import { type Cells, cellsOfField, cellsOfTokens, labelOfField, textOf } from "../puzzle/cells.js";
import { isResult, JSON_START, plainName, readJson, readLostResult } from "../puzzle/object.js";
import { readCells, SCIENTIFIC, TURNED_INTO_NUMBER, withLabel } from "../puzzle/read.js";
import { checkNote, givesRule, mayNameRule, unreadRule } from "../puzzle/unread.js";
import { KIND_NAME, optionsWithRules } from "../puzzle/rules.js";
import {
  tryRead,
  BLANK,
  entryAt,
  HEADER,
  invalid,
  type Reading,
  SKIPPED,
  withFurtherNote,
  withGrade,
  withNote,
} from "../record.js";
import type { Context, Form, Guess, InputRecord, Layout, Sample, Table } from "../types.js";
import { likelyShapes } from "../votes.js";
import { type Head, headOf, tableOf } from "./csv-columns.js";
import { endOfRows, type CsvRow, rowsOf } from "./csv-rows.js";
import { LineReader, trimNote } from "./line-reader.js";
import { plainLayout } from "./lines.js";

type RowFields = readonly string[];

const SHEET_ERROR = /^#([A-Z/0]+[!?]|N\/A)/;
const JSON_OBJECT = /^\{\s*"/;
/** A row that the bulk path reads, with all after the puzzle as its note. */
const PLAIN_ROW = /^[\d.]{81}[ \t;,:][^"]{0,39}$/;

function cellsAt(fields: RowFields, first: number, { cellColumns }: Table): Cells {
  return cellColumns > 1
    ? cellsOfTokens(fields.slice(first, first + cellColumns))
    : cellsOfField(fields[first] ?? "");
}

/** A rule as JSON would hold it. Text that is no JSON stays, for the check of its type to refuse. */
function ruleValue(name: string, text: string | undefined): unknown {
  if (name === "kind") return KIND_NAME.exec(text ?? "")?.[0];
  try {
    return text?.[0] === "[" ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

/** A `kind` column gives the kind only where the layout leaves that to each record. */
function ruleColumns({ names }: Table, hasKinds: boolean): string[] {
  return [...RULE_FIELDS, ...(hasKinds ? ["kind"] : [])].filter((name) => names.includes(name));
}

function isGridColumn(
  column: number,
  { puzzle, solution = Infinity, cellColumns }: Table,
): boolean {
  return (
    (column >= puzzle && column < puzzle + cellColumns) ||
    (column >= solution && column < solution + cellColumns)
  );
}

class TableReader {
  private readonly lines: LineReader;
  private readonly table: Table;
  private readonly rules: readonly string[];
  private readonly isResults: boolean;

  constructor(private readonly layout: Layout & Context) {
    this.lines = new LineReader(layout);
    this.table = layout.table!;
    this.rules = ruleColumns(this.table, !layout.shape);
    this.isResults = this.table.names.includes("puzzle") && isResult(this.table.names);
  }

  read(row: CsvRow): Reading {
    const { line, text, fields } = row;
    const { headerLine = 0, plain } = this.layout;
    if (fields.every((field) => field === "")) return BLANK;
    if (line <= headerLine) return line === headerLine ? HEADER : SKIPPED;
    if (/^\s*[#/]/.test(text) && this.isComment(row)) return this.lines.readComment(text.trim());
    if (this.isRemark(row)) return this.lines.readHeader(text) ?? SKIPPED;

    const notes = this.noteColumns(fields);
    const isPlain = plain && this.table.solution === undefined && PLAIN_ROW.test(text);
    const record = this.readPuzzle(
      text,
      isPlain ? [text.slice(0, 81), ...fields.slice(1)] : fields,
      notes,
    );
    if (this.isResults) {
      const noted = withNote(record, this.named(fields, "note") ?? "");
      return withGrade(noted, this.named(fields, "grade"));
    }
    const note = isPlain
      ? text.slice(81)
      : notes.map((column) => fields[column]).join(this.table.separator);
    return withFurtherNote(record, trimNote(note));
  }

  /** The header again, a Markdown fence, or prose that lacks the shape of a row. */
  private isRemark({ line, text, fields }: CsvRow): boolean {
    const { puzzle, names, cellColumns } = this.table;
    const field: string | undefined = fields[puzzle];
    const isName =
      field && field.length === names[puzzle]?.length && plainName(field) === names[puzzle];
    if (isName && (cellColumns === 1 || plainName(fields.join()) === names.join())) return true;
    if (text[0] === "`") return text.startsWith("```");
    const isCutShort = field === undefined || fields.length < cellColumns / 2;
    // Under a header, every row that has the puzzle's column is a record.
    const mayBeProse =
      names.length === 0 &&
      cellColumns === 1 &&
      (fields.length === 1 || /^[^\d.#]+$/.test(field ?? ""));
    return (isCutShort || mayBeProse) && this.lines.read(text, line).type === "skipped";
  }

  private readPuzzle(line: string, fields: RowFields, notes: readonly number[]): InputRecord {
    const { table, layout } = this;
    const cells = table.cellColumns > 1 ? cellsAt(fields, table.puzzle, table) : undefined;
    const shown = cells === undefined ? fields[table.puzzle] : textOf(cells);
    if (this.isResults && this.named(fields, "verdict") === "invalid") {
      return readLostResult(this.named(fields, "puzzle"), this.named(fields, "reason"));
    }
    return tryRead(shown, () => {
      const context = this.rules.length === 0 ? layout : this.contextOf(fields);
      for (const column of notes) {
        // With no header, the name of one cell is likelier a remark than a rule.
        if (table.names.length === 0 && fields[column].length < 9) continue;
        checkNote(
          table.names[column] || `column ${column + 1}`,
          fields[column],
          context.options,
          this.isResults,
        );
      }
      return cells === undefined
        ? this.readColumn(line, fields, context)
        : this.readCellColumns(cells, fields, context);
    });
  }

  private contextOf(fields: RowFields): Context {
    const { length } = this.table.names;
    // A rule with a separator in it, and no quotes around it, would be read in part.
    if (fields.slice(length).some(Boolean)) {
      throw new PuzzleError(`${fields.length} columns, but the header has ${length}`);
    }
    const rules = this.rules
      .filter((name) => givesRule(name, this.named(fields, name)))
      .map((name) => [name, ruleValue(name, this.named(fields, name))]);
    return {
      ...this.layout,
      options: optionsWithRules(this.layout.options, Object.fromEntries(rules)),
    };
  }

  private noteColumns(fields: RowFields): number[] {
    const columns: number[] = [];
    for (let column = 0; column < fields.length; column++) {
      const name = this.table.names[column];
      const isRule =
        this.rules.includes(name) &&
        (name === "kind" ? KIND_NAME.test(fields[column]) : givesRule(name, fields[column]));
      if (fields[column] !== "" && !isRule && !isGridColumn(column, this.table))
        columns.push(column);
    }
    return columns;
  }

  private isComment({ text: whole, fields }: CsvRow): boolean {
    const text = whole.trim();
    const { puzzle, cellColumns } = this.table;
    if (text[0] !== "#") return text.startsWith("// ");
    if (SHEET_ERROR.test(text) || (this.isResults && fields.length > 2)) return false;
    if (puzzle > 0 || this.layout.shape?.kind === "sudoku") return this.lines.isComment(text);
    // The row may be a Str8ts that starts with a black cell.
    return cellColumns > 1
      ? fields[0] !== "#"
      : !/^[#.\da-i]{8,}$/i.test(fields[0]) || /^#+$/.test(text);
  }

  /** Our results guard some fields against spreadsheets with a `'`. */
  private named(fields: RowFields, name: string): string | undefined {
    return fields[this.table.names.indexOf(name)]?.replace(/^'(?=[-=+@\t\r\n])/, "") || undefined;
  }

  private readCellColumns(cells: Cells, fields: RowFields, context: Context): InputRecord {
    const { table } = this;
    if (fields.length !== table.width) {
      throw new PuzzleError(`${fields.length} columns, but the other rows have ${table.width}`);
    }
    const label = table.solution === undefined ? undefined : cellsAt(fields, table.solution, table);
    return readCells(cells, label, context);
  }

  private readColumn(line: string, fields: RowFields, context: Context): InputRecord {
    const { puzzle, solution } = this.table;
    const text = fields[puzzle] ?? "";
    if (text === "") return invalid("the puzzle column is empty");
    // A decimal comma has split the number in two.
    if (text.length === 1 && SCIENTIFIC.test(line)) return invalid(TURNED_INTO_NUMBER, line);
    const label = solution === undefined ? undefined : labelOfField(fields[solution]);
    if (!JSON_OBJECT.test(text)) return readField(text, label, context);
    // The options name the table's columns, and not the fields of this object.
    const options = { ...context.options, column: undefined, solutionColumn: undefined };
    return withLabel(readJson(text, { ...context, options }), label);
  }
}

/** Whether some column bears on the answers, so that reading the rows as lines would be wrong. */
function hasRules({ rows, names }: Head, table: Table): boolean {
  const isRule = (field: string, column: number): boolean =>
    !isGridColumn(column, table) && unreadRule(names[column] ?? "", field, {}) !== undefined;
  return ruleColumns(table, false).length > 0 || rows.some(({ fields }) => fields.some(isRule));
}

/** The bulk path takes all after the puzzle for its label or its note, whatever the header says. */
function suitsBulk(
  { puzzle, solution, cellColumns, separator, names }: Table,
  labelSeparator?: string,
): boolean {
  const hasSameLabel =
    solution === undefined ? !labelSeparator : solution === 1 && labelSeparator === separator;
  return puzzle === 0 && cellColumns === 1 && hasSameLabel && !names.some(mayNameRule);
}

function layoutsOf(sample: Sample): { guesses: Guess[]; isCertain: boolean } {
  const { options, lines } = sample;
  const head = headOf(sample);
  const { rows, names, width, headerLine, isNamed } = head;
  const isJson = lines
    .slice(0, 100)
    .some(({ text }) => JSON_START.test(text) && !text.includes('""'));
  const table =
    (rows.length > 0 || isNamed) && !(isJson && !isNamed) ? tableOf(head, options) : undefined;
  const isAsked = options.from === "csv" || choosesColumn(options);
  if (!table || !(isAsked || isNamed || width > 1)) return { guesses: [], isCertain: false };

  const isRuled = hasRules(head, table);
  const isCertain =
    rows.length > 0 && (isAsked || (width > 1 && ((isNamed && names.length > 1) || isRuled)));
  const hasKinds = rows.some(({ fields }) => KIND_NAME.test(fields[names.indexOf("kind")] ?? ""));
  if (ruleColumns(table, hasKinds).length > 0 || isResult(names))
    return { guesses: [{ headerLine, table }], isCertain };
  const grids = rows.map(({ fields }) => cellsAt(fields, table.puzzle, table));
  const guesses = likelyShapes(grids, options).map((guess) => {
    const plain = isRuled ? undefined : plainLayout(rows, { ...guess, options });
    return {
      ...guess,
      headerLine,
      table,
      plain: plain && suitsBulk(table, plain.labelSeparator) ? plain : undefined,
    };
  });
  return { guesses, isCertain };
}

export const csv: Form = {
  recognize(sample) {
    const { guesses, isCertain } = layoutsOf(sample);
    return isCertain ? guesses : undefined;
  },

  guess: (sample) => layoutsOf(sample).guesses,

  reader(layout) {
    const reader = new TableReader(layout);
    return function* (text) {
      for (const row of rowsOf(text, layout.table!.separator)) yield entryAt(row, reader.read(row));
    };
  },

  endOfRecords: (text, { table }) => endOfRows(text, table!.separator),
};
