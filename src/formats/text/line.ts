// One line of text to a record, or to the reason why it is none.
import { readField } from "../cells/read.js";
import { readJson } from "../json/value.js";
import type { TextContext } from "../layout.js";
import {
  BLANK,
  COMMENTED_OUT,
  invalid,
  type Reading,
  SKIPPED,
  withNote,
  withWarning,
} from "../record.js";
import type { InputRecord } from "../types.js";
import { type Field, FieldFinder, type Found } from "./fields.js";

export const JSON_START = /^(\{\s*["'}]|\[\s*([[{]|"[^"]*"\s*[,:\]]|(\d\d?|null)\s*,))/;
const JSON_MEMBER = /["']\s*:/;
const NUMBERED = /^#\d{1,15}[\s;,:]/;
const PADDED_ID = /^0{8}/;
const SEPARATORS = " \t;,:";
const WRAPPERS = "\"'`|()[]<>";

export function trimNote(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && SEPARATORS.includes(text[start])) start++;
  while (end > start && SEPARATORS.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

/** The line without these fields and the quotes or brackets around them. */
function noteAround(line: string, fields: readonly Field[]): string {
  const pieces: string[] = [];
  let from = 0;
  for (const { start, text } of fields) {
    const end = start + text.length;
    const wrap = Number(
      start > 0 &&
        end < line.length &&
        WRAPPERS.includes(line[start - 1]) &&
        WRAPPERS.includes(line[end]),
    );
    pieces.push(trimNote(line.slice(from, start - wrap)));
    from = end + wrap;
  }
  pieces.push(trimNote(line.slice(from)));
  return pieces.filter((piece) => piece !== "").join(" ");
}

export class LineReader {
  readonly finder: FieldFinder;

  constructor(private readonly context: TextContext) {
    this.finder = new FieldFinder(context.shape, context.options);
  }

  read(text: string): Reading {
    const line = text.trim();
    if (line === "") return BLANK;
    if (this.isComment(line)) return this.readComment(line);
    if (JSON_START.test(line)) return this.readJsonLine(line);
    const found = this.finder.find(line);
    if (found) return this.readFound(line, found);
    const hasSpacesForBlanks = text.length === 81 && /^[1-9 ]+$/.test(text);
    return hasSpacesForBlanks
      ? invalid('spaces cannot be blanks; use "."', text)
      : this.readShort(line);
  }

  /** In a Str8ts file, `#` is also a black cell. */
  isComment(line: string): boolean {
    if (line.startsWith("//")) return true;
    if (line[0] !== "#" || NUMBERED.test(line)) return false;
    if (this.context.shape.kind === "sudoku") return true;
    const word = /^[^\s;,:]+/.exec(line)![0];
    if (this.finder.isRecordLike(word) || /^(?=.*\.)[#.1-9a-i]{4,}$/i.test(word)) return false;
    const found = this.finder.find(line);
    return found?.puzzle.start !== 0 || !/^#(\s\S){8}/.test(line);
  }

  readComment(line: string): Reading {
    const rest = line.replace(/^[#/]+\s*/, "");
    const isPuzzle = this.finder.find(rest) !== undefined;
    return isPuzzle ? COMMENTED_OUT : SKIPPED;
  }

  /** A tab may follow the value, and then a note. */
  private readJsonLine(line: string): Reading {
    const { options } = this.context;
    const whole = readJson(line.endsWith(",") ? line.slice(0, -1) : line, options);
    const tab = line.indexOf("\t");
    if (whole.type === "puzzle" || tab < 0) return whole;
    const record = readJson(line.slice(0, tab), options);
    return withNote(record, trimNote(`${record.note ?? ""} ${trimNote(line.slice(tab))}`));
  }

  private readFound(line: string, { puzzle, label, hasRival, isFull }: Found): InputRecord {
    const fields = label ? [puzzle, label].sort((a, b) => a.start - b.start) : [puzzle];
    const isAlone = puzzle.text.length === line.length;
    const note = isAlone ? "" : noteAround(line, fields);
    if (
      JSON_MEMBER.test(line.slice(0, puzzle.start)) ||
      (line[puzzle.start - 1] === '"' && JSON_MEMBER.test(note))
    ) {
      return invalid("this is not valid JSON: an object starts with {", line);
    }
    if (isFull && !label && !isAlone && this.context.isLabelled) {
      return invalid("the line has a solution, but no puzzle", line);
    }
    const record = readField(puzzle.text, label?.cells, this.context);
    const doubt = "a second puzzle on the line was kept as a note; --column picks another";
    return withNote(withWarning(record, hasRival ? doubt : undefined), note);
  }

  /** Under half a puzzle is prose, unless it has a puzzle's dots or starts like a Str8ts. */
  private readShort(line: string): Reading {
    const found = this.finder.findSmaller(line);
    const word = found?.puzzle.text ?? "";
    const isId = /^\d+$/.test(word) && (!this.context.hasMixedSizes || PADDED_ID.test(word));
    const record = found && !isId ? this.readFound(line, found) : undefined;
    if (record && (record.type === "puzzle" || word.includes(".."))) return record;
    if (line[0] !== "#" || NUMBERED.test(line)) return SKIPPED;
    return readField(/^[^\s;,:]+/.exec(line)![0], undefined, this.context);
  }
}
