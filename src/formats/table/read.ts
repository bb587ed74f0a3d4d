import { type Cells, cellsOfTokens, textOf } from "../cells/cells.js";
import { SCIENTIFIC, TURNED_INTO_NUMBER } from "../cells/damage.js";
import { cellsOfField, readCells, readField } from "../cells/read.js";
import { CLASSIC } from "../cells/shape.js";
import { KIND_NAME, RULE_FIELDS, withRules } from "../json/rules.js";
import { plainName, readLostResult } from "../json/value.js";
import type { Columns, TableLayout } from "../layout.js";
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
import { LineReader, trimNote } from "../text/line.js";
import type { InputRecord, ShardReader } from "../types.js";
import { type Row, rowsOf } from "./rows.js";

type Fields = readonly string[];

const SHEET_ERROR = /^#([A-Z/0]+[!?]|N\/A)/;
/** A row that the bulk path reads, with all after the puzzle as its note. */
const PLAIN_ROW = /^[\d.]{81}[ \t;,:][^"]{0,39}$/;

function isIn(column: number, columns: Columns | undefined): boolean {
  return columns !== undefined && column >= columns.first && column < columns.first + columns.count;
}

/** A rule as JSON would hold it. Text that is no JSON stays, for the check of its type to refuse. */
function ruleValue(name: string, text: string | undefined): unknown {
  if (name === "kind") return KIND_NAME.exec(text ?? "")?.[0];
  if (text === undefined || (name !== "houses" && name !== "cages")) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

class TableReader {
  private readonly lines: LineReader;
  private readonly namedColumns: readonly number[];

  constructor(private readonly layout: TableLayout) {
    this.lines = new LineReader({ ...layout, shape: layout.shape ?? CLASSIC });
    this.namedColumns = Object.values(layout.fields);
  }

  read({ line, text, fields }: Row): Reading {
    const { headerLine, puzzle, puzzleName, plain, solution } = this.layout;
    if (fields.every((field) => field === "")) return BLANK;
    if (line <= headerLine) return line === headerLine ? HEADER : SKIPPED;
    if (plain && !solution && PLAIN_ROW.test(text)) return this.lines.read(text);
    if (this.isComment(text.trim(), fields)) return this.lines.readComment(text.trim());
    const field: string | undefined = fields[puzzle.first];
    const isHeaderAgain =
      field?.length === puzzleName?.length && plainName(field ?? "") === puzzleName;
    if (isHeaderAgain || text.startsWith("```")) return SKIPPED;
    const isCutShort = field === undefined || fields.length < puzzle.count / 2;
    if (isCutShort && !this.lines.finder.find(text)) return SKIPPED;
    const record = puzzle.count > 1 ? this.readCellColumns(fields) : this.readRow(text, fields);
    return withNote(record, this.noteOf(fields));
  }

  private isComment(text: string, fields: Fields): boolean {
    const { shape, puzzle, isResults } = this.layout;
    if (text.startsWith("// ")) return true;
    if (text[0] !== "#" || SHEET_ERROR.test(text) || (isResults && fields.length > 2)) return false;
    if (puzzle.first > 0 || shape?.kind === "sudoku") return this.lines.isComment(text);
    // The row may be a Str8ts that starts with a black cell.
    return puzzle.count > 1
      ? fields[0] !== "#"
      : !/^[#.\da-i]{8,}$/i.test(fields[0]) || /^#+$/.test(text);
  }

  /** A field of a JSON record. Our results guard some against spreadsheets with a `'`. */
  private named(fields: Fields, name: string): string | undefined {
    return fields[this.layout.fields[name]]?.replace(/^'(?=[-=+@\t\r\n])/, "") || undefined;
  }

  private noteOf(fields: Fields): string {
    const { puzzle, solution, separator, isResults } = this.layout;
    if (isResults) return this.named(fields, "note") ?? "";
    const isNote = (field: string, column: number): boolean =>
      field !== "" &&
      !isIn(column, puzzle) &&
      !isIn(column, solution) &&
      !this.namedColumns.includes(column);
    return trimNote(fields.filter(isNote).join(separator));
  }

  private readRow(line: string, fields: Fields): InputRecord {
    const { layout } = this;
    const text = fields[layout.puzzle.first] ?? "";
    if (layout.isResults && this.named(fields, "verdict") === "invalid") {
      return readLostResult(this.named(fields, "puzzle"), this.named(fields, "reason"));
    }
    if (text === "") return invalid("the puzzle column is empty");
    // A decimal comma has split the number in two.
    if (text.length === 1 && SCIENTIFIC.test(line)) return invalid(TURNED_INTO_NUMBER, line);
    const solution = layout.solution && fields[layout.solution.first];
    const label = solution ? cellsOfField(solution) : undefined;
    if (layout.shape) return readField(text, label, layout);
    return attempt(text, () => {
      const rules = RULE_FIELDS.map((name) => [name, ruleValue(name, this.named(fields, name))]);
      return readField(text, label, {
        options: withRules(layout.options, Object.fromEntries(rules)),
      });
    });
  }

  private readCellColumns(fields: Fields): InputRecord {
    const { puzzle, solution, width } = this.layout;
    const cellsIn = ({ first, count }: Columns): Cells =>
      cellsOfTokens(fields.slice(first, first + count));
    const cells = cellsIn(puzzle);
    if (fields.length !== width) {
      return invalid(`${fields.length} columns, but the other rows have ${width}`, textOf(cells));
    }
    return attempt(textOf(cells), () =>
      readCells(cells, solution && cellsIn(solution), this.layout),
    );
  }
}

export function tableReader(layout: TableLayout): ShardReader {
  const reader = new TableReader(layout);
  return function* (shard) {
    for (const row of rowsOf(shard, layout.separator)) yield entryAt(row, reader.read(row));
  };
}
