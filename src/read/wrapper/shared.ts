// What a wrapper says of all its puzzles. That is copied into each of them, so that every record
// stands alone, in a shard and in the output of `--format input`.
import { InputError, PuzzleError } from "../../core/errors.js";
import { type GridPuzzle, isGrid } from "../../families/index.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import { readValue } from "../puzzle/object.js";
import {
  exactValueOfJson,
  givesRule,
  ignoreCure,
  isList,
  isNothing,
  isObject,
  isRuleField,
  jsonOf,
  KIND_NAME,
  plainName,
  unreadDoubt,
  unreadRule,
  valueOfJson,
} from "../puzzle/rules.js";
import { SAMURAI_CELLS } from "../puzzle/cells.js";
import type { Context, ReadOptions } from "../types.js";
import { firstItems, type Member, recordInRow } from "./members.js";
import { ABRIDGED, type List } from "./outline.js";

/** A member that only raises a doubt is cut to this many characters. */
const LONGEST_COPY = 80;

/** The names and types of the columns, as Hugging Face and pandas list them. */
function isSchema([key, value]: Member): boolean {
  if (key === "features") return isList(value) && isObject(value[0]) && "feature_idx" in value[0];
  return key === "schema" && isObject(value) && "pandas_version" in value;
}

function isRule([key, value]: Member): boolean {
  const name = plainName(key);
  if (name === "kind") return KIND_NAME.test(value as string);
  if (name === "variant") return unreadRule(key, value) !== undefined;
  return isRuleField(name) && givesRule(name, value) && !isNothing(value);
}

function abridged(value: unknown): unknown {
  if (jsonOf(value).length <= LONGEST_COPY) return value;
  return typeof value === "string" ? `${value.slice(0, LONGEST_COPY)}…` : ABRIDGED;
}

/**
 * The members that are rules, or raise a doubt.
 * @throws InputError if one is surely a rule, and is not read.
 */
export function sharedMembers(members: readonly Member[], options: ReadOptions): Member[] {
  try {
    return members.flatMap((member): Member[] => {
      if (isRule(member)) return [member];
      const isDoubtful = !isSchema(member) && unreadDoubt([member], options);
      return isDoubtful ? [[member[0], abridged(member[1])]] : [];
    });
  } catch (error) {
    throw error instanceof PuzzleError ? new InputError(error.message, error.cure) : error;
  }
}

/** Whether a member gives a size, or the name Samurai, that does not fit the puzzle. */
function contradicts([key, value]: Member, puzzle: GridPuzzle): boolean {
  const text = jsonOf(value);
  if (/^"samurai( sudoku)?"$/i.test(text)) return puzzle.fields().puzzle!.length < SAMURAI_CELLS;
  const size = /^(grid|board)?_?size$/i.test(key) ? Number(/\d+/.exec(text)?.[0]) : NaN;
  // It may also be a box's side, or the number of cells.
  const fits = [size, size ** 2, Math.sqrt(size)].includes(puzzle.size);
  return size >= MIN_SIZE && size <= MAX_SIZE && !fits;
}

/** @throws InputError if a member contradicts one of the first puzzles. */
export function checkSize(members: readonly Member[], list: List, context: Context): void {
  const puzzles = firstItems(list).flatMap((item) => {
    const record = readValue(item, context);
    return record.type === "puzzle" && isGrid(record.puzzle) ? [record.puzzle] : [];
  });
  for (const [key, value] of members) {
    const isCount = value === list.items.length;
    if (isCount || !puzzles.some((puzzle) => contradicts([key, value], puzzle))) continue;
    const cause = `"${key}" is ${jsonOf(value)}, but not all the puzzles are so`;
    throw new InputError(cause, ignoreCure(key));
  }
}

/** What a record lacks. A member that is given twice, and not alike, goes into a field that is not read. */
function membersFor(record: object, shared: readonly Member[]): Member[] {
  const [added, unread]: Member[][] = [[], []];
  for (const [key, value] of shared) {
    const other = [...Object.entries(record), ...added].find(
      ([name, own]) => plainName(name) === plainName(key) && !isNothing(own),
    );
    if (!other) added.push([key, value]);
    else if (jsonOf(other[1]) !== jsonOf(value)) unread.push([key, value]);
  }
  return unread.length > 0 ? [...added, ["wrapper", Object.fromEntries(unread)]] : added;
}

/** An item of the list as a record of its own, on as many lines. Its text is kept, since parsing rounds long numbers. */
export function asRecord(item: string, shared: readonly Member[], { column }: ReadOptions): string {
  const value = valueOfJson(item);
  if (value === undefined) return item;
  const close = (record: object): string =>
    `${membersFor(record, shared)
      .map(([key, part]) => `,${jsonOf(key)}:${jsonOf(part)}`)
      .join("")}}`;
  if (!isObject(value)) return `{${jsonOf(String(column ?? "puzzle"))}:${item}${close({})}`;
  if (Object.keys(value).length === 0) return item;
  if (!recordInRow(value)) return item.slice(0, -1) + close(value);
  const row = recordInRow(exactValueOfJson(item))!;
  return jsonOf(row).slice(0, -1) + close(row) + item.replace(/[^\n]+/g, "");
}
