// The skeletons of lines, of JSON Lines and of tables. Each must make the note that its form's reader makes.
import { fieldsOf, isResult, readJson } from "../puzzle/object.js";
import { holdsRemarks, isRemark, mayBeMap, valueOfJson } from "../puzzle/rules.js";
import {
  BARE,
  CELL,
  LABEL,
  NUMBER,
  type Part,
  PUZZLE,
  type Skeleton,
  STRING,
  TAIL,
} from "../skeleton.js";
import type { Context, Layout, ReadOptions } from "../types.js";

export const LABELLED_LINE = /^[\d.]{81}([ \t;,:])[1-9]{81}$/;
export const NOTED_LINE = /^[\d.]{81}([ \t;,:].{0,39})?$/;
const CELLS = /^[\d.]{81}$/;
const FULL = /^[1-9]{81}$/;
const NOT_ASCII = /[^\t -~]/;
/** What did not come as UTF-8, what a writer would escape, and what a reader would unquote or trim. */
const NOT_VERBATIM = /[\ufffd\p{Cc}\p{Cf}\u2028\u2029"]|^[\s;,:]|[\s;,:]$/u;

/** The scan looks for a map of regions in the bytes, which are its cells only in ASCII. */
function isPlainValue(key: string, text: string, options: ReadOptions): boolean {
  if (NOT_VERBATIM.test(text) || (NOT_ASCII.test(text) && mayBeMap(text))) return false;
  return isRemark(key, text, options);
}

function notedSkeleton(isNote: (text: string) => boolean): Skeleton {
  return {
    line: [PUZZLE, TAIL],
    note: [],
    isRemark: (text) => !NOT_ASCII.test(text) && isNote(text),
  };
}

// Lines

/** JSON, or a word that may be taken for the puzzle, since it has dots and is as long as a small one. */
const NO_NOTE = /^\{|(?=[^\s;,:/=]{16})[^\s;,:/=]*\./;

export function lineSkeleton(
  text: string,
  layout: Layout<"lines"> & Context,
): Skeleton | undefined {
  if (text[0] === "{") return objectSkeleton(text, layout);
  if (!layout.plain) return undefined;
  const separator = LABELLED_LINE.exec(text)?.[1];
  if (separator) return { ...BARE, line: [PUZZLE, separator, LABEL] };
  if (FULL.test(text)) return layout.isLabelled ? undefined : BARE;
  if (!NOTED_LINE.test(text)) return undefined;
  const isPart = (part: string): boolean => isRemark("note", part, layout.options);
  return notedSkeleton((note) => !NO_NOTE.test(note) && note.split(/[#,;\t|]/).every(isPart));
}

// JSON Lines

/** What leads to a value, with its key, and then that value. Keys that are numbers would change places. */
const MEMBER = /((?:^\{| *,) *"([a-z_][\w -]*)" *: *)(?:"([^"\\]*)"|[-\d.]+|null)/giy;

function objectSkeleton(text: string, context: Context): Skeleton | undefined {
  const members = Array.from(text.matchAll(MEMBER));
  const close = text.slice(members.reduce((length, [whole]) => length + whole.length, 0));
  const record = /^ *\}$/.test(close) ? readJson(text, context) : undefined;
  if (record?.type !== "puzzle" || record.puzzle.kind !== "sudoku") return undefined;
  const keys = Object.keys(valueOfJson(text)!);
  const { named, puzzle, solution } = fieldsOf(keys, context);
  if (keys.length !== members.length || named.isResult || keys.includes("kind")) return undefined;

  const [line, note, noted]: [Part[], Part[], string[]] = [[], [], []];
  for (const [at, [, lead, key, string]] of members.entries()) {
    if (at === puzzle || at === solution) {
      if (!CELLS.test(string ?? "")) return undefined;
      line.push(lead, '"', at === puzzle ? PUZZLE : LABEL, '"');
      continue;
    }
    if (!holdsRemarks(key, context.options)) return undefined;
    const value: Part[] = string === undefined ? [NUMBER] : ['"', STRING, '"'];
    line.push(lead, ...value);
    note.push(noted.length === 0 ? "{" : ",", `"${key}":`, ...value);
    noted.push(key);
  }
  const isJustNote = noted.join() === "note" && note.includes(STRING);
  return {
    line: [...line, close],
    note: isJustNote ? [STRING] : noted.length > 0 ? [...note, "}"] : [],
    isRemark: (value, index) =>
      !value.includes("\\") && isPlainValue(noted[index], value, context.options),
  };
}

// Tables

const COMMENT = /^[#/`]/;

interface Field {
  /** Its quote, or its indent. */
  readonly before: string;
  readonly text: string;
  readonly isQuoted: boolean;
}

/** Undefined if a quote is anywhere but around a field. */
function fieldsIn(row: string, separator: string): Field[] | undefined {
  const field = RegExp(`(?:"([^"]*)"|( *)([^"${separator}]*))[${separator}]`, "gy");
  const matches = Array.from((row + separator).matchAll(field));
  if (matches.map(([whole]) => whole).join("") !== row + separator) return undefined;
  return matches.map(([, quoted, indent, bare]) =>
    quoted === undefined
      ? { before: indent, text: bare, isQuoted: false }
      : { before: '"', text: quoted, isQuoted: true },
  );
}

/** All after the puzzle is its note, so any part of that may be of any column. */
function plainRowSkeleton(separator: string): Skeleton {
  return notedSkeleton((note) => {
    const parts = note.split(separator).map((part) => part.trim());
    if (note.includes('"') || (parts.length > 1 && parts.some(mayBeMap))) return false;
    return parts.every((part) => isRemark("", part, {}));
  });
}

export function rowSkeleton(
  row: string,
  { table, plain, options }: Layout<"csv">,
): Skeleton | undefined {
  const { separator, names, width, puzzle, solution, cellColumns } = table;
  if (cellColumns > 1 || puzzle === solution || isResult(names)) return undefined;
  if (plain && solution === undefined && !row.includes('"') && !FULL.test(row))
    return plainRowSkeleton(separator);
  const fields = separator === " " ? undefined : fieldsIn(row, separator);
  if (fields?.length !== (names.length || width) || puzzle >= fields.length) return undefined;

  const [line, noted]: [Part[], number[]] = [[], []];
  const keyOf = (at: number): string => names[at] || `${at + 1}`;
  for (const [at, { before, text, isQuoted }] of fields.entries()) {
    const slot = at === puzzle ? PUZZLE : at === solution ? LABEL : CELL;
    if (slot === CELL ? !holdsRemarks(keyOf(at), options) : !CELLS.test(text)) return undefined;
    line.push(at > 0 ? separator : "", before, slot, isQuoted ? '"' : "");
    if (slot === CELL) noted.push(at);
  }
  return {
    line,
    note: noted.flatMap(() => [separator, CELL]),
    isRemark(value, index) {
      const at = noted[index];
      if (!fields[at].isQuoted && value.includes(separator)) return false;
      return !(at < puzzle && COMMENT.test(value)) && isPlainValue(keyOf(at), value, options);
    },
  };
}
