// A JSON value to a record.
import { messageOf } from "../../core/errors.js";
import { type Cells, textOf } from "../cells/cells.js";
import { readCells, readField } from "../cells/read.js";
import { MAX_JSON_DEPTH } from "../limits.js";
import { attempt, invalid, withNote, withWarning } from "../record.js";
import type { InputRecord, ReadOptions } from "../types.js";
import { cellsOfList, isList, labelOf } from "./lists.js";
import { isObject, KIND_NAME, RULE_FIELDS, withRules } from "./rules.js";

type JsonObject = Record<string, unknown>;

export const PUZZLE_NAMES = ["puzzle", "quizzes", "question"];
export const SOLUTION_NAMES = ["solution", "solutions", "answer"];
/** Keys that suggest a rule, which must not be passed over in silence. */
const UNKNOWN_RULE =
  /^(cage|region|house|variants$|constraint|rules$|diagonal|thermo|arrow|kropki|anti.?(knight|king))/i;

export function plainName(name: string): string {
  return name.trim().toLowerCase();
}

function readGrid(value: unknown, label: Cells | undefined, options: ReadOptions): InputRecord {
  if (typeof value === "string") return readField(value, label, { options });
  if (typeof value === "number") {
    return invalid("the puzzle is a number, which loses digits; put it in quotes", String(value));
  }
  if (!isList(value)) return invalid("a puzzle is a string, a list of cells, or a list of rows");
  return attempt(undefined, () => {
    const cells = cellsOfList(value);
    return attempt(textOf(cells), () => readCells(cells, label, { options }));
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
  if (has("kind")) return ["verdict", "line", "count", "from"].some(has);
  return has("verdict") && (has("line") || has("reason"));
}

function noteOf(rest: JsonObject): string {
  const keys = Object.keys(rest);
  if (keys.length === 1 && typeof rest.note === "string") return rest.note;
  const write = (_: string, value: unknown): unknown =>
    typeof value === "bigint" ? String(value) : value;
  return keys.length === 0 ? "" : JSON.stringify(rest, write);
}

function keyOf(
  object: JsonObject,
  chosen: string | number | undefined,
  names: string[],
): string | undefined {
  const keys = Object.keys(object);
  const wanted = chosen === undefined ? names : [plainName(String(chosen))];
  return wanted.map((name) => keys.find((key) => plainName(key) === name)).find(Boolean);
}

function readObject(object: JsonObject, options: ReadOptions): InputRecord {
  const rest = { ...object };
  const take = (key: string | undefined): unknown => {
    if (key === undefined) return undefined;
    delete rest[key];
    return object[key];
  };
  const puzzle = take(keyOf(object, options.column, PUZZLE_NAMES));
  const rules: JsonObject = {};
  for (const [key, value] of Object.entries(rest)) {
    const name = plainName(key);
    const isKind = typeof value === "string" && KIND_NAME.test(value);
    if (name === "kind" ? isKind : RULE_FIELDS.includes(name)) rules[name] = take(key);
  }
  const read = (label?: Cells): InputRecord =>
    attempt(typeof puzzle === "string" ? puzzle : undefined, () =>
      readGrid(puzzle, label, withRules(options, rules)),
    );

  if (isResult(Object.keys(object)) && !("solution" in object)) {
    const note = typeof object.note === "string" ? object.note : "";
    if (object.verdict === "invalid") return withNote(readLostResult(puzzle, object.reason), note);
    return withNote(puzzle === undefined ? readLostResult(puzzle, undefined) : read(), note);
  }
  if (puzzle === undefined) {
    const name = options.column ?? "puzzle";
    return invalid(`the object has no "${name}" field; --column names another`, noteOf(object));
  }
  const solutionKey = keyOf(rest, options.solutionColumn, SOLUTION_NAMES);
  const isCount = solutionKey !== undefined && Number.isSafeInteger(object[solutionKey]);
  const record = read(isCount ? undefined : labelOf(take(solutionKey)));
  const unknown = Object.keys(rest).find((key) => UNKNOWN_RULE.test(key) && rest[key]);
  const doubt = unknown && `"${unknown}" is not a known rule, and was kept only as a note`;
  return withNote(withWarning(record, doubt), noteOf(rest));
}

function isTooDeep(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** Each value is judged alone, since the records of JSON may differ in kind and size. */
export function readValue(value: unknown, options: ReadOptions): InputRecord {
  if (isTooDeep(value, MAX_JSON_DEPTH)) {
    return invalid(`the JSON is nested over ${MAX_JSON_DEPTH} deep, the limit`);
  }
  return isObject(value) ? readObject(value, options) : readGrid(value, undefined, options);
}

export function readJson(text: string, options: ReadOptions): InputRecord {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    return invalid(`this is not valid JSON: ${messageOf(error)}`, text);
  }
  return readValue(value, options);
}
