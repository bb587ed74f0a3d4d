// The skeletons of lines, of JSON Lines and of tables. Each must make the note and the fields that its form's reader makes.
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
import type { Context, Layout, ReadOptions, Table } from "../types.js";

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
    ...BARE,
    line: [PUZZLE, TAIL],
    isRemark: (text) => !NOT_ASCII.test(text) && isNote(text),
  };
}

// Lines

/** JSON, rules in the words of ISS, or a word that may be taken for the puzzle, since it has dots and is as long as a small one. */
const NO_NOTE = /^\{|~|\.[A-Z][a-z]|(?=[^\s;,:/=]{16})[^\s;,:/=]*\./;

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
  const fields = noted.length > 0 ? [...note, "}"] : BARE.fields;
  return {
    line: [...line, close],
    note: isJustNote ? [STRING] : noted.length > 0 ? fields : [],
    fields,
    isRemark: (value, index) =>
      !value.includes("\\") && isPlainValue(noted[index], value, context.options),
  };
}

// Tables

const COMMENT = /^[#/`]/;

/** Room is set aside for the names on every row. */
const MAX_NAMES_LENGTH = 2000;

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

/** A column's name among a record's fields. One with no title of its own goes by its number. */
export function fieldName({ titles }: Table, at: number): string {
  return titles[at] && titles.indexOf(titles[at]) === at ? titles[at] : `${at + 1}`;
}

/** Undefined unless the writers would put just this text around the cells, and in this order. */
function fieldsTemplate(names: readonly string[]): Part[] | undefined {
  const order = Object.keys(Object.fromEntries(names.map((name) => [name, ""]))).join("\\");
  const isPlain = names.every((name) => !NOT_VERBATIM.test(name) && !name.includes("\\"));
  if (!isPlain || order !== names.join("\\") || order.length > MAX_NAMES_LENGTH) return undefined;
  const members = names.flatMap((name, i): Part[] => [`${i > 0 ? "," : ""}"${name}":"`, CELL, '"']);
  return ["{", ...members, "}"];
}

export function rowSkeleton(
  row: string,
  { table, plain, options }: Layout<"csv">,
  withFields: boolean,
): Skeleton | undefined {
  const { separator, names, width, puzzle, solution, cellColumns } = table;
  if (cellColumns > 1 || puzzle === solution || isResult(names)) return undefined;
  const isPlain = plain && solution === undefined && !row.includes('"') && !FULL.test(row);
  if (isPlain && !withFields) return plainRowSkeleton(separator);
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
  const named = withFields ? fieldsTemplate(noted.map((at) => fieldName(table, at))) : [];
  // The cells of a plain row make its note only if none is indented or empty.
  if (!named || (isPlain && fields.some(({ before }) => before))) return undefined;
  return {
    line,
    note: noted.flatMap(() => [separator, CELL]),
    fields: named,
    isRemark(value, index) {
      const at = noted[index];
      if (value === "") return !isPlain;
      if (withFields && value.includes("\\")) return false;
      if (!fields[at].isQuoted && value.includes(separator)) return false;
      return !(at < puzzle && COMMENT.test(value)) && isPlainValue(keyOf(at), value, options);
    },
  };
}
