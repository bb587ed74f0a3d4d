// A value to a record: a string, a list of cells or of rows, or the named fields of a JSON object or
// of a table's row, which give rules or make the note.
import { messageOf, PuzzleError, unlessMalformed } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { isKind, type Kind, KINDS } from "../../families/index.js";
import { MAX_SIZE } from "../../families/sudoku/rules.js";
import { MAX_JSON_DEPTH, TOO_DEEP } from "../limits.js";
import { fromFPuzzles, isFPuzzles } from "../notations/f-puzzles.js";
import { readField } from "../notations/index.js";
import { fromSudokuMaker, isSudokuMaker } from "../notations/sudokumaker.js";
import {
  invalid,
  tryRead,
  withDoubt,
  withFields,
  withFurtherNote,
  withGrade,
  withNote,
  withWarning,
} from "../record.js";
import type { Context, Fields, InputRecord, ReadOptions } from "../types.js";
import { type Cells, type Label, textOf } from "./cells.js";
import {
  exactValueOfJson,
  givesRule,
  isIgnored,
  isList,
  isObject,
  isRuleField,
  jsonOf,
  KIND_NAME,
  optionsWithRules,
  plainName,
  unreadDoubt,
  valueOfJson,
} from "./rules.js";
import { readCells, READERS, usualShape, withLabel } from "./shape.js";
import { cellsOfRow, cellsOfTokens, GROUPS, joinRows, labelOfField } from "./tokens.js";

export const PUZZLE_NAMES = ["puzzle", "quizzes", "question", "initial_board"];
export const SOLUTION_NAMES = ["solution", "solutions", "answer"];
/** What our results have beside the puzzle, that could be taken for a rule. */
const ANSWER_FIELD =
  /^(solutions|differs|exact|estimate|bycell\w*|candidates|possible|forced|unknown|items|minimal|spare(rules)?|add|conflict(rules)?|hint|steps|board|backdoorcells|unrated|warnings|givens|fields|duplicateof|(label)?reason|file|note)$/;

/** What may stand beside a family's own fields, and makes the note. */
const REMARK_KEY = /^(id|name|title|note|comment|source|author)$/i;

/** One of our results that was invalid, or was for exact cover, holds no puzzle. */
export function readLostResult(text: unknown, reason?: unknown): InputRecord {
  const echo = typeof text === "string" ? text : undefined;
  if (typeof reason !== "string") return invalid("this result holds no puzzle", echo);
  return invalid(`this was invalid when first read (${reason})`, echo);
}

/** Whether these are the field names of our own results. */
export function isResult(names: readonly string[]): boolean {
  const has = (name: string): boolean => names.includes(name);
  if (has("solution")) return false;
  if (has("kind")) return ["verdict", "line", "count", "from"].some(has);
  return has("verdict") && (has("line") || has("reason"));
}

/** How a record's puzzle is read under its rules, and how its other fields are written: as a note, and by name. */
interface Reading {
  readonly echo: string | undefined;
  puzzle(context: Context): InputRecord;
  note(places: readonly number[]): string;
  fields(places: readonly number[]): string;
}

export class NamedFields {
  readonly isResult: boolean;
  readonly isRule: readonly boolean[];
  private readonly plain: readonly string[];

  constructor(
    readonly names: readonly string[],
    readonly context: Context,
  ) {
    this.plain = names.map((name) => (isIgnored(name, context.options) ? "" : plainName(name)));
    this.isRule = this.plain.map(isRuleField);
    this.isResult = isResult(names);
  }

  /** Where the first of these names is, unless it is ignored. */
  find(names: readonly string[]): number | undefined {
    return names.map((name) => this.plain.indexOf(name)).find((at) => at >= 0);
  }

  /** `others` are the places of the values that are neither the puzzle nor its solution. */
  read(values: readonly unknown[], others: readonly number[], reading: Reading): InputRecord {
    const { names, plain, isResult: isOurs } = this;
    const [rules, noted]: number[][] = [[], []];
    for (const at of others) {
      const name = plain[at];
      const namesKind = name === "kind" && KIND_NAME.test(values[at] as string);
      (namesKind || (this.isRule[at] && givesRule(name, values[at])) ? rules : noted).push(at);
    }
    const valueOf = (name: string): unknown => values[plain.indexOf(name)];
    const record = tryRead(reading.echo, () => {
      if (isOurs && valueOf("verdict") === "invalid")
        return readLostResult(reading.echo, valueOf("reason"));
      let { context } = this;
      if (rules.length > 0) {
        const own = Object.fromEntries(rules.map((at) => [plain[at], values[at]]));
        context = { options: optionsWithRules(context.options, own), readText: context.readText };
      }
      const unread = isOurs ? noted.filter((at) => !ANSWER_FIELD.test(plain[at])) : noted;
      const fields = unread.map((at) => [names[at] || `${at + 1}`, values[at]] as const);
      const doubt = unreadDoubt(fields, context.options);
      return withDoubt(reading.puzzle(context), doubt);
    });
    if (!isOurs)
      return withFields(withFurtherNote(record, reading.note(noted)), () => reading.fields(noted));
    const [note, fields] = [valueOf("note"), valueOf("fields")];
    withFields(record, () => {
      const own = typeof fields === "string" ? valueOfJson(fields) : fields;
      return jsonOf(isObject(own) ? own : {});
    });
    return withGrade(withNote(record, typeof note === "string" ? note : ""), valueOf("grade"));
  }
}

/** The puzzle column's names, as words of a line that may be a header. */
export const PUZZLE_WORD = /\b(puzzle|quizzes|question)\b/i;
export const JSON_START =
  /^(\{\s*(["'}]|[a-z]+:)|\[\s*([[{]|"[^"]*"\s*[,:\]]|(-1|\d\d?|null)\s*,))/;

function tokenOf(cell: unknown): string {
  if (cell === null || cell === undefined) return ".";
  if (typeof cell === "string" || typeof cell === "number") return String(cell).trim();
  throw new PuzzleError("a cell must be a number, a string or null; give one puzzle, not a list");
}

/** @throws PuzzleError */
function cellsOfList(list: readonly unknown[], options: ReadOptions): Cells {
  const { board } = usualShape(options);
  const isLayer = (value: unknown): value is unknown[] =>
    isList(value) && (isList(value[0]) || String(value[0]).length > 2);
  const all = Array.from(list);
  const values = board ? all.flatMap((value) => (isLayer(value) ? value : [value])) : all;
  const isRow = (value: unknown): boolean =>
    isList(value) ||
    (typeof value === "string" &&
      (board ? value.length > 2 : value.length > 3 && values.length <= MAX_SIZE));
  if (!values.some(isRow)) return cellsOfTokens(values.map(tokenOf));
  const rowOf = (row: unknown): readonly string[] =>
    isList(row) ? Array.from(row, tokenOf) : cellsOfRow(tokenOf(row).match(GROUPS) ?? []);
  return joinRows(values.map(rowOf), options);
}

/** A solution that cannot be read has no cells. Of several, the first is taken. */
function labelOf(value: unknown, options: ReadOptions): Cells | undefined {
  if (value === undefined || value === null || Number.isNaN(value)) return undefined;
  if (typeof value === "string") return labelOfField(value);
  if (!isList(value)) return "";
  const isSeveral =
    typeof value[0] === "string" && (value.length < 4 || value[0].length > 3 * MAX_SIZE);
  if (value.length === 0 || isSeveral) return labelOf(value[0], options);
  return unlessMalformed(() => cellsOfList(value, options)) ?? "";
}

/** A field that holds a puzzle and nothing else, which may be as JSON. */
export function readPuzzleField(text: string, label: Label, context: Context): InputRecord {
  if (!/^\{\s*"/.test(text)) return readField(text, label, context);
  // The options name the outer fields or columns, and not those of this object.
  const options = { ...context.options, column: undefined, solutionColumn: undefined };
  return withLabel(readJson(text, { ...context, options }), label);
}

function readGrid(value: unknown, label: Cells | undefined, context: Context): InputRecord {
  if (typeof value === "string") return readPuzzleField(value, label, context);
  if (typeof value === "number" || typeof value === "bigint") {
    return invalid("the puzzle is a number, which loses digits; put it in quotes", String(value));
  }
  if (!isList(value)) return invalid("a puzzle is a string, a list of cells, or a list of rows");
  return tryRead(undefined, () => {
    const cells = cellsOfList(value, context.options);
    return tryRead(textOf(cells), () => readCells(cells, label, context));
  });
}

function noPuzzleField(object: Fields, { options, readText }: Context): InputRecord {
  const holdsGrid = ([, value]: [string, unknown]): boolean =>
    readGrid(value, undefined, { options, readText }).type === "puzzle";
  const other = Object.entries(object).find(holdsGrid)?.[0];
  const cure = other ? { option: "column", value: other, effect: `reads "${other}"` } : undefined;
  return invalid(`the object has no "${options.column ?? "puzzle"}" field`, jsonOf(object), cure);
}

/** A file's objects mostly have the same keys. */
let last: { named: NamedFields; puzzle?: number; solution?: number } | undefined;

/** Where an object with these keys has its puzzle and its solution. */
export function fieldsOf(keys: readonly string[], context: Context): NonNullable<typeof last> {
  const isSame = last?.named.context === context && last.named.names.length === keys.length;
  if (isSame && last!.named.names.every((key, i) => key === keys[i])) return last!;
  const named = new NamedFields(keys, context);
  const find = (names: string[], chosen?: string | number): number | undefined =>
    named.find(chosen === undefined ? names : [plainName(String(chosen))]);
  const puzzle = find(PUZZLE_NAMES, context.options.column);
  const solution = find(SOLUTION_NAMES, context.options.solutionColumn);
  return (last = { named, puzzle, solution: solution === puzzle ? undefined : solution });
}

function readObject(object: Fields, context: Context): InputRecord {
  const [keys, values] = [Object.keys(object), Object.values(object)];
  const { named, puzzle, solution } = fieldsOf(keys, context);
  const grid = values[puzzle!];
  if (grid === undefined && !named.isResult) return noPuzzleField(object, context);
  // A number of solutions is a note.
  const label = named.isResult || Number.isSafeInteger(values[solution!]) ? undefined : solution;
  const others = keys.map((_, at) => at).filter((at) => at !== puzzle && at !== label);
  return named.read(values, others, {
    echo: typeof grid === "string" ? grid : undefined,
    puzzle: ({ options, readText }) =>
      grid === undefined
        ? readLostResult(grid)
        : readGrid(grid, labelOf(values[label!], options), { options, readText }),
    note: (places) => noteOf(object, keys, places),
    fields: (places) => jsonOfFields(object, keys, places),
  });
}

/** These fields as JSON, unless they are just a note. */
function noteOf(object: Fields, names: readonly string[], places: readonly number[]): string {
  if (places.length === 1 && names[places[0]] === "note" && typeof object.note === "string")
    return object.note;
  const json = jsonOfFields(object, names, places);
  return json === "{}" ? "" : json;
}

function jsonOfFields(object: Fields, names: readonly string[], places: readonly number[]): string {
  let members = "";
  for (const key of places.map((at) => names[at])) {
    const value = object[key];
    const text: string | undefined = Number.isFinite(value) ? `${value as number}` : jsonOf(value);
    if (text !== undefined) members += `,${/^\w*$/.test(key) ? `"${key}"` : jsonOf(key)}:${text}`;
  }
  return `{${members.slice(1)}}`;
}

function isTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (room === 0) return true;
  const parts = Array.isArray(value) ? value : Object.values(value);
  return parts.some((part) => typeof part === "object" && isTooDeep(part, room - 1));
}

/** The family that reads this object itself, if one does. One that has a "puzzle" only wraps it, as results do. */
function ownKindOf(object: Fields, options: ReadOptions): Kind | undefined {
  if (object.puzzle !== undefined) return undefined;
  const stated = statedKind(object) ?? options.kind;
  if (isKind(stated)) return READERS[stated].readObject && stated;
  return KINDS.find((kind) => READERS[kind].key && READERS[kind].key in object);
}

function statedKind({ kind }: Fields): unknown {
  return typeof kind === "string" ? plainName(kind) || undefined : kind;
}

function readOwnObject(object: Fields, kind: Kind, options: ReadOptions): InputRecord {
  const keys = Object.keys(object).filter((key) => key !== "kind");
  const isRemark = (key: string): boolean => REMARK_KEY.test(key) || isIgnored(key, options);
  const own = Object.fromEntries(
    keys.filter((key) => !isRemark(key)).map((key) => [key, object[key]]),
  );
  const record = tryRead(undefined, () => {
    if ((statedKind(object) ?? kind) !== kind)
      throw new PuzzleError(`"kind" must be one of ${KINDS.join(", ")}`);
    // It throws if the options ask for another kind.
    optionsWithRules(options, { kind });
    return READERS[kind].readObject!(own);
  });
  const noted = range(keys.length).filter((at) => isRemark(keys[at]));
  withFields(record, () => jsonOfFields(object, keys, noted));
  return withNote(record, noteOf(object, keys, noted));
}

/** Each value is judged alone, since the records of JSON may differ in kind and size. */
export function readValue(value: unknown, context: Context): InputRecord {
  if (isTooDeep(value, MAX_JSON_DEPTH)) return invalid(`the JSON is ${TOO_DEEP}`);
  if (!isObject(value)) return readGrid(value, undefined, { ...context, shape: undefined });
  const kind = ownKindOf(value, context.options);
  if (kind) return readOwnObject(value, kind, context.options);
  const convert = isFPuzzles(value) ? fromFPuzzles : isSudokuMaker(value) && fromSudokuMaker;
  if (!convert) return readObject(value, context);
  return tryRead(undefined, () => {
    const { fields, warning } = convert(value, context.options);
    const options = { ...context.options, column: undefined };
    return withWarning(readObject(fields, { options, readText: context.readText }), warning);
  });
}

/** An ID may have 64 bits, and is of no use once it is rounded. */
function restoreLongIntegers(object: Fields, text: string): void {
  let exact: Fields | undefined;
  for (const key in object) {
    if (typeof object[key] !== "number" || Math.abs(object[key]) <= Number.MAX_SAFE_INTEGER)
      continue;
    const digits = (exact ??= exactValueOfJson(text) as Fields)[key];
    if (typeof digits === "string") object[key] = BigInt(digits);
  }
}

export function readJson(text: string, context: Context): InputRecord {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return invalid(`this is not valid JSON: ${messageOf(error)}`, text);
  }
  if (isObject(value)) restoreLongIntegers(value, text);
  return readValue(value, context);
}
