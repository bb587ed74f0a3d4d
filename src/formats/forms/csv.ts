// A table with a puzzle in each row: in one column, or in a column for each cell.
import { readField } from "../notations/index.js";
import { type Cells, cellsOfField, cellsOfTokens, labelOfField, textOf } from "../puzzle/cells.js";
import { isResult, JSON_START, plainName, readLostResult } from "../puzzle/object.js";
import { readCells, SCIENTIFIC, TURNED_INTO_NUMBER } from "../puzzle/read.js";
import { checkNote, KIND_NAME, RULE_FIELDS, unreadRule, withRules } from "../puzzle/rules.js";
import {
  attempt,
  BLANK,
  entryAt,
  HEADER,
  invalid,
  type Reading,
  SKIPPED,
  withNote,
} from "../record.js";
import type { Context, Form, Guess, InputRecord, Layout, Sample, Table } from "../types.js";
import { likelyShapes } from "../votes.js";
import { type Head, headOf, holdsGrid, tableOf } from "./csv-columns.js";
import { endOfRows, type Row, rowsOf } from "./csv-rows.js";
import { LineReader, plainLayout, trimNote } from "./lines.js";

type Fields = readonly string[];

const SHEET_ERROR = /^#([A-Z/0]+[!?]|N\/A)/;
/** A row that the bulk path reads, with all after the puzzle as its note. */
const PLAIN_ROW = /^[\d.]{81}[ \t;,:][^"]{0,39}$/;

function cellsAt(fields: Fields, first: number, { cellColumns }: Table): Cells {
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

  read({ line, text, fields }: Row): Reading {
    const { headerLine = 0 } = this.layout;
    const { puzzle, names, cellColumns } = this.table;
    if (fields.every((field) => field === "")) return BLANK;
    if (line <= headerLine) return line === headerLine ? HEADER : SKIPPED;
    if (/^\s*[#/]/.test(text) && this.isComment(text.trim(), fields))
      return this.lines.readComment(text.trim());
    const field: string | undefined = fields[puzzle];
    const isHeaderAgain =
      field &&
      field.length === names[puzzle]?.length &&
      (cellColumns > 1
        ? plainName(fields.join()) === names.join()
        : plainName(field) === names[puzzle]);
    if (isHeaderAgain || (text[0] === "`" && text.startsWith("```"))) return SKIPPED;
    const isCutShort =
      field === undefined ||
      fields.length < cellColumns / 2 ||
      (names.length === 0 && fields.length === 1);
    // With no header to say that every row is a record, a row of words is a remark.
    const isWords =
      names.length === 0 &&
      cellColumns === 1 &&
      /^[^\d.#]+$/.test(field ?? "") &&
      !holdsGrid(field);
    if ((isCutShort || isWords) && this.lines.read(text, line).type === "skipped") return SKIPPED;

    const notes = this.noteColumns(fields);
    const isPlain = this.layout.plain && this.table.solution === undefined && PLAIN_ROW.test(text);
    const shown = cellColumns > 1 ? textOf(cellsAt(fields, puzzle, this.table)) : field;
    const record = attempt(shown, () => {
      const context = this.rules.length === 0 ? this.layout : this.withRules(fields);
      for (const column of notes)
        checkNote(names[column] || `column ${column + 1}`, fields[column], context.options);
      return this.readGrid(text, isPlain ? [text.slice(0, 81)] : fields, context);
    });
    if (this.isResults) return withNote(record, this.named(fields, "note") ?? "");
    return withNote(
      record,
      trimNote(
        isPlain ? text.slice(81) : notes.map((column) => fields[column]).join(this.table.separator),
      ),
    );
  }

  private withRules(fields: Fields): Context {
    const rules = this.rules.map((name) => [name, ruleValue(name, this.named(fields, name))]);
    return { ...this.layout, options: withRules(this.layout.options, Object.fromEntries(rules)) };
  }

  private noteColumns(fields: Fields): number[] {
    const columns: number[] = [];
    for (let column = 0; column < fields.length && !this.isResults; column++) {
      const name = this.table.names[column];
      const isRule =
        this.rules.includes(name) && (name !== "kind" || KIND_NAME.test(fields[column]));
      if (fields[column] !== "" && !isRule && !isGridColumn(column, this.table))
        columns.push(column);
    }
    return columns;
  }

  private isComment(text: string, fields: Fields): boolean {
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
  private named(fields: Fields, name: string): string | undefined {
    return fields[this.table.names.indexOf(name)]?.replace(/^'(?=[-=+@\t\r\n])/, "") || undefined;
  }

  private readGrid(line: string, fields: Fields, context: Context): InputRecord {
    const { table } = this;
    const { puzzle, solution, width, names, cellColumns } = table;
    if (this.isResults && this.named(fields, "verdict") === "invalid") {
      return readLostResult(this.named(fields, "puzzle"), this.named(fields, "reason"));
    }
    // A rule with a separator in it, and no quotes around it, would be read in part.
    const hasSpilt =
      this.rules.length > 0 && !this.isResults && fields.slice(names.length).some(Boolean);
    if (hasSpilt)
      return invalid(
        `${fields.length} columns, but the header has ${names.length}`,
        fields[puzzle],
      );
    if (cellColumns > 1) {
      const cells = cellsAt(fields, puzzle, table);
      if (fields.length !== width)
        return invalid(`${fields.length} columns, but the other rows have ${width}`, textOf(cells));
      return readCells(
        cells,
        solution === undefined ? undefined : cellsAt(fields, solution, table),
        context,
      );
    }
    const text = fields[puzzle] ?? "";
    if (text === "") return invalid("the puzzle column is empty");
    // A decimal comma has split the number in two.
    if (text.length === 1 && SCIENTIFIC.test(line)) return invalid(TURNED_INTO_NUMBER, line);
    return readField(
      text,
      solution === undefined ? undefined : labelOfField(fields[solution]),
      context,
    );
  }
}

/** Whether some column bears on the answers, so that reading the rows as lines would be wrong. */
function hasRules({ rows, names }: Head, table: Table): boolean {
  const isRule = (field: string, column: number): boolean =>
    !isGridColumn(column, table) && unreadRule(names[column] ?? "", field, false) !== undefined;
  return ruleColumns(table, false).length > 0 || rows.some(({ fields }) => fields.some(isRule));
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
  const isAsked =
    options.from === "csv" || (options.column ?? options.solutionColumn) !== undefined;
  if (!table || !(isAsked || isNamed || width > 1)) return { guesses: [], isCertain: false };

  const isRuled = hasRules(head, table);
  const isCertain =
    rows.length > 0 && (isAsked || (width > 1 && ((isNamed && names.length > 1) || isRuled)));
  const hasKinds = rows.some(({ fields }) => KIND_NAME.test(fields[names.indexOf("kind")] ?? ""));
  if (ruleColumns(table, hasKinds).length > 0 || isResult(names))
    return { guesses: [{ headerLine, table }], isCertain };
  const grids = rows.map(({ fields }) => cellsAt(fields, table.puzzle, table));
  const guesses = likelyShapes(grids, options).map((guess) => {
    const plain =
      table.puzzle === 0 && table.cellColumns === 1
        ? plainLayout(
            rows.map(({ text }) => text),
            guess,
            sample,
          )
        : undefined;
    const isPlain =
      table.solution === undefined
        ? !plain?.labelSeparator
        : table.solution === 1 && plain?.labelSeparator === table.separator;
    const mayHaveRules = names.some(
      (name) => unreadRule(name, "x", false) ?? unreadRule(name, "true", false),
    );
    return {
      ...guess,
      headerLine,
      table,
      plain: isPlain && !isRuled && !mayHaveRules ? plain : undefined,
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
