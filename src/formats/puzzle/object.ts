// A JSON value to a record: a string, a list of cells or of rows, or an object with named fields.
import { messageOf, PuzzleError } from "../../core/errors.js";
import { MAX_SIZE } from "../../puzzles/sudoku/rules.js";
import { MAX_JSON_DEPTH } from "../limits.js";
import { fromFPuzzles, isFPuzzles } from "../notations/f-puzzles.js";
import { readField } from "../notations/index.js";
import { tryRead, invalid, withGrade, withNote, withWarning } from "../record.js";
import type { Context, InputRecord, ReadOptions } from "../types.js";
import { type Cells, cellsOfRow, cellsOfTokens, labelOfField, textOf } from "./cells.js";
import { readCells } from "./read.js";
import { joinRows } from "./rows.js";
import { type Fields, isList, isObject, jsonOf, KIND_NAME, optionsWithRules } from "./rules.js";
import { usualShape } from "./shape.js";
import { checkNote, givesRule, isRuleField } from "./unread.js";

export const PUZZLE_NAMES = ["puzzle", "quizzes", "question", "initial_board"];
export const SOLUTION_NAMES = ["solution", "solutions", "answer"];
/** Those names as words of a line that may be a header. */
export const PUZZLE_WORD = /\b(puzzle|quizzes|question)\b/i;
export const SOLUTION_WORD = /\b(solutions?|answer)\b/i;
export const JSON_START = /^(\{\s*["'}]|\[\s*([[{]|"[^"]*"\s*[,:\]]|(-1|\d\d?|null)\s*,))/;

export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

function tokenOf(cell: unknown): string {
  const [key, ...others] = isObject(cell) ? Object.keys(cell) : [];
  const value = /^val(ue)?$/.test(key) && others.length === 0 ? (cell as Fields)[key] : cell;
  if (value === null || value === undefined) return ".";
  if (typeof value === "string" || typeof value === "number") return String(value).trim();
  throw new PuzzleError("a cell must be a number, a string or null; give one puzzle, not a list");
}

/** @throws PuzzleError */
function cellsOfList(list: readonly unknown[], options: ReadOptions): Cells {
  const { board, size } = usualShape(options);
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
    isList(row)
      ? Array.from(row, tokenOf)
      : cellsOfRow(tokenOf(row).match(/[^\s|]+/g) ?? [], board ? size : values.length);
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
  try {
    return cellsOfList(value, options);
  } catch (error) {
    if (error instanceof PuzzleError) return "";
    throw error;
  }
}

function readGrid(value: unknown, label: Cells | undefined, context: Context): InputRecord {
  if (typeof value === "string") return readField(value, label, context);
  if (typeof value === "number") {
    return invalid("the puzzle is a number, which loses digits; put it in quotes", String(value));
  }
  if (!isList(value)) return invalid("a puzzle is a string, a list of cells, or a list of rows");
  return tryRead(undefined, () => {
    const cells = cellsOfList(value, context.options);
    return tryRead(textOf(cells), () => readCells(cells, label, context));
  });
}

/** One of our results that was invalid, or was for exact cover, holds no puzzle. */
export function readLostResult(text: unknown, reason: unknown): InputRecord {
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

/** What each key of an object is for. */
interface Keys {
  readonly all: readonly string[];
  readonly context: Context;
  readonly puzzle?: string;
  readonly solution?: string;
  readonly kind?: string;
  readonly rules: readonly string[];
  readonly isResult: boolean;
}

/** A file's objects mostly have the same keys. */
let lastKeys: Keys | undefined;

function keysOf(object: Fields, context: Context): Keys {
  const all = Object.keys(object);
  const isSame = lastKeys?.context === context && lastKeys.all.length === all.length;
  if (isSame && lastKeys!.all.every((key, i) => key === all[i])) return lastKeys!;
  const named = (names: readonly string[], chosen?: string | number): string | undefined =>
    (chosen === undefined ? names : [plainName(String(chosen))])
      .map((name) => all.find((key) => plainName(key) === name))
      .find(Boolean);
  const puzzle = named(PUZZLE_NAMES, context.options.column);
  const solution = named(SOLUTION_NAMES, context.options.solutionColumn);
  const rules = all.filter((key) => key !== puzzle && isRuleField(plainName(key)));
  return (lastKeys = {
    all,
    context,
    puzzle,
    solution: solution === puzzle ? undefined : solution,
    kind: named(["kind"]),
    rules,
    isResult: isResult(all),
  });
}

function noPuzzleField(object: Fields, { options, readText }: Context): InputRecord {
  const holdsGrid = ([, value]: [string, unknown]): boolean =>
    readGrid(value, undefined, { options, readText }).type === "puzzle";
  const other = Object.entries(object).find(holdsGrid)?.[0];
  const cure = other === undefined ? "" : `; --column ${other} reads that field`;
  return invalid(`the object has no "${options.column ?? "puzzle"}" field${cure}`, jsonOf(object));
}

const isKind = (value: unknown): boolean => typeof value === "string" && KIND_NAME.test(value);

function readObject(object: Fields, context: Context): InputRecord {
  const keys = keysOf(object, context);
  const puzzle = keys.puzzle === undefined ? undefined : object[keys.puzzle];
  if (puzzle === undefined && !keys.isResult) return noPuzzleField(object, context);
  const kind = keys.kind && isKind(object[keys.kind]) ? keys.kind : undefined;
  const isOurs = keys.isResult && kind === keys.kind;
  const solution = keys.solution && object[keys.solution];
  // A number of solutions is a note.
  const labelKey = Number.isSafeInteger(solution) || isOurs ? undefined : keys.solution;
  const rules = keys.rules.filter((key) => givesRule(plainName(key), object[key]));
  const ruleKeys = kind ? [kind, ...rules] : rules;
  const noted = keys.all.filter(
    (key) => key !== keys.puzzle && key !== labelKey && !ruleKeys.includes(key),
  );

  const record = tryRead(typeof puzzle === "string" ? puzzle : undefined, () => {
    const isLost = isOurs && object.verdict === "invalid";
    if (isLost || puzzle === undefined) return readLostResult(puzzle, isLost && object.reason);
    const options =
      ruleKeys.length === 0
        ? context.options
        : optionsWithRules(
            context.options,
            Object.fromEntries(ruleKeys.map((key) => [plainName(key), object[key]])),
          );
    for (const key of noted) checkNote(key, object[key], options, isOurs);
    const label = labelKey === undefined ? undefined : labelOf(solution, options);
    return readGrid(puzzle, label, { options, readText: context.readText });
  });
  const note = typeof object.note === "string" ? object.note : undefined;
  if (isOurs) return withGrade(withNote(record, note ?? ""), object.grade);
  const hasOnlyNote = noted.length === 1 && note !== undefined && noted[0] === "note";
  return withNote(record, hasOnlyNote ? note : noteOf(object, noted));
}

/** These fields as JSON. */
function noteOf(object: Fields, keys: readonly string[]): string {
  let members = "";
  for (const key of keys) {
    const value = object[key];
    const text: string | undefined = Number.isFinite(value) ? `${value as number}` : jsonOf(value);
    if (text !== undefined) members += `,${/^\w*$/.test(key) ? `"${key}"` : jsonOf(key)}:${text}`;
  }
  return members && `{${members.slice(1)}}`;
}

function isTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** Each value is judged alone, since the records of JSON may differ in kind and size. */
export function readValue(value: unknown, context: Context): InputRecord {
  if (isTooDeep(value, MAX_JSON_DEPTH)) {
    return invalid(`the JSON is nested over ${MAX_JSON_DEPTH} deep, the limit`);
  }
  if (!isObject(value)) return readGrid(value, undefined, { ...context, shape: undefined });
  if (!isFPuzzles(value)) return readObject(value, context);
  return tryRead(undefined, () => {
    const { fields, ruleWords, warning } = fromFPuzzles(value);
    const options = { ...context.options, column: undefined, ruleWords };
    return withWarning(readObject(fields, { options, readText: context.readText }), warning);
  });
}

export function readJson(text: string, context: Context): InputRecord {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return invalid(`this is not valid JSON: ${messageOf(error)}`, text);
  }
  return readValue(value, context);
}
