// Tells a wrapper from a record, and parts its lists of puzzles from its other members.
import { PUZZLE_NAMES, readValue, SOLUTION_NAMES } from "../puzzle/object.js";
import {
  isIgnored,
  isNothing,
  isObject,
  mayNameRule,
  plainName,
  valueOfJson,
} from "../puzzle/rules.js";
import type { Context, ReadOptions } from "../types.js";
import { isMost } from "../votes.js";
import { List, Outline, plainValue } from "./outline.js";

/** Longer than any row of a grid, in characters. */
const LONG_ITEM = 76;
const SAMPLE_ITEMS = 100;

export type Member<T = unknown> = readonly [key: string, value: T];

interface Wrapper {
  /** Each under the outermost key that is its alone. */
  readonly lists: readonly Member<List>[];
  /** The other members of the objects that hold them. */
  readonly members: readonly Member[];
}

/** Whether an object with this key is a record itself. Only a plural may name a list of puzzles. */
export function namesPuzzle(key: string, options: ReadOptions): boolean {
  const names = options.column === undefined ? PUZZLE_NAMES : [plainName(String(options.column))];
  return names.includes(plainName(key)) && plainName(key) !== "quizzes" && !isIgnored(key, options);
}

/** Hugging Face puts each record in a `row`, and names any of its cells that it has cut. */
export function recordInRow(item: unknown): object | undefined {
  if (!isObject(item) || !("row_idx" in item) || !isObject(item.row)) return undefined;
  const { row, truncated_cells: cut, ...rest } = item;
  return { ...rest, ...row, ...(!isNothing(cut) && { truncated_cells: cut }) };
}

export function firstItems({ items }: List): unknown[] {
  return items
    .slice(0, SAMPLE_ITEMS)
    .map(valueOfJson)
    .map((item) => recordInRow(item) ?? item);
}

/** A faulty record counts, and so does one whose puzzle has another name. */
function listsPuzzles(list: List, context: Context): boolean {
  if (readValue(plainValue(list), context).type === "puzzle") return false;
  const areRecords = firstItems(list).map((item) => {
    if (isObject(item) && Object.keys(item).some((key) => namesPuzzle(key, context.options)))
      return true;
    const record = readValue(item, context);
    return record.type === "puzzle" || record.fault.cure?.option === "column";
  });
  const isSure = (isRecord: boolean, at: number): boolean =>
    isRecord && list.items[at].length > LONG_ITEM;
  return areRecords.some(isSure) || isMost(areRecords, Boolean);
}

/** Undefined unless the object has a list of puzzles, at any depth, and no puzzle of its own. */
export function wrapperOf(outline: Outline, context: Context): Wrapper | undefined {
  const { options } = context;
  const [lists, members]: [Member<List>[], Member[]] = [[], []];
  for (const [key, value] of outline.members) {
    if (namesPuzzle(key, options)) return undefined;
    if (isIgnored(key, options)) continue;
    const inner = value instanceof Outline && wrapperOf(value, context);
    if (inner) {
      lists.push(...(inner.lists.length > 1 ? inner.lists : [[key, inner.lists[0][1]] as const]));
      members.push(...inner.members);
    } else if (value instanceof List && listsPuzzles(value, context)) lists.push([key, value]);
    else members.push([key, plainValue(value)]);
  }
  const isPuzzle = ([key, value]: Member): boolean =>
    !mayNameRule(key) && !isObject(value) && readValue(value, context).type === "puzzle";
  const hasPuzzles = lists.some(([key]) => !SOLUTION_NAMES.includes(plainName(key)));
  return hasPuzzles && !members.some(isPuzzle) ? { lists, members } : undefined;
}
