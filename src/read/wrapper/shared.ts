// What a wrapper says of all its puzzles. That is copied into each of them, so that every record
// stands alone, in a shard and in the output of `--format input`.
import { InputError, PuzzleError } from "../../core/errors.js";
import { isGrid } from "../../families/index.js";
import { MAX_SIZE, MIN_SIZE } from "../../families/sudoku/rules.js";
import { readValue } from "../puzzle/object.js";
import {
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

/** @throws InputError if a member gives a size, or the name Samurai, that the first puzzles belie. */
export function checkSize(members: readonly Member[], list: List, context: Context): void {
  const puzzles = firstItems(list).flatMap((item) => {
    const record = readValue(item, context);
    return record.type === "puzzle" && isGrid(record.puzzle) ? [record.puzzle] : [];
  });
  for (const [key, value] of members) {
    const text = jsonOf(value);
    const size = /^(grid|board)?_?size$/i.test(key) ? Number(/^\D*(\d+)/.exec(text)?.[1]) : NaN;
    // A size may also be the number of puzzles, or of their cells, or a box's side.
    const sizes = [size, size ** 2, Math.sqrt(size)];
    const isSide = size >= MIN_SIZE && size <= MAX_SIZE && size !== list.items.length;
    const isBelied =
      (isSide && puzzles.some((puzzle) => !sizes.includes(puzzle.size))) ||
      (/^"samurai( sudoku)?"$/i.test(text) &&
        puzzles.some((puzzle) => puzzle.fields().puzzle!.length < SAMURAI_CELLS));
    if (isBelied)
      throw new InputError(`"${key}" is ${text}, but not all the puzzles are so`, ignoreCure(key));
  }
}

/**
 * An item of the list as a record of its own, on as many lines. A member that is given twice, and not
 * alike, goes into a field `wrapper`, which is not read.
 */
export function asRecord(item: string, shared: readonly Member[], { column }: ReadOptions): string {
  const parsed = valueOfJson(item);
  if (parsed === undefined) return item;
  const row = recordInRow(parsed);
  const lineEnds = row ? item.replace(/[^\n]+/g, "") : "";
  const text = row
    ? jsonOf(row)
    : isObject(parsed)
      ? item
      : `{${jsonOf(String(column ?? "puzzle"))}:${item}}`;
  const given = Object.entries(row ?? (isObject(parsed) ? parsed : {})).filter(
    ([, value]) => !isNothing(value),
  );
  const [added, unread]: Member[][] = [[], []];
  for (const [key, value] of shared) {
    const other = [...given, ...added].find(([name]) => plainName(name) === plainName(key));
    if (!other) added.push([key, value]);
    else if (jsonOf(other[1]) !== jsonOf(value)) unread.push([key, value]);
  }
  if (unread.length > 0) added.push(["wrapper", Object.fromEntries(unread)]);
  const members = added.map(([key, value]) => `,${jsonOf(key)}:${jsonOf(value)}`);
  return `${text.slice(0, -1)}${members.join("")}}${lineEnds}`;
}
