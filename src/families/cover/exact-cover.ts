// Exact-cover problems in the caller's own terms.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { CoverBuilder } from "./builder.js";
import { type Cover, cover, type CoverData } from "./cover.js";

type Name = string | number;

type Items = readonly (Name | { readonly name: Name; readonly color: Name })[];

interface CoverOption<Data> {
  readonly items: Items;
  /** What a solution gives back for this option. */
  readonly data: Data;
  /** A whole number from 0, which is the default. `solve` heeds it with `cheapest`. */
  readonly cost?: number;
}

export interface CoverSpec<Data, List = never> {
  /** Items covered once, or `min` to `max` times. `max` defaults to `min`, and may be Infinity. */
  readonly primary: Iterable<
    Name | { readonly name: Name; readonly min: number; readonly max?: number }
  >;
  /** Items that are covered at most once, or by options that agree on a colour. */
  readonly secondary?: Iterable<Name>;
  /** One that is a plain list has its index as its data. One with no primary item is in no solution. */
  readonly options: Iterable<CoverOption<Data> | List>;
}

/**
 * A problem for `check`, `count`, `solve` and `solutions`. It can be searched many times. It is a
 * plain object, so `postMessage` can send it to a worker.
 */
export interface ExactCover<Data> {
  /** @internal */
  readonly packed: CoverData;
  /** Each option's data, in the order given. */
  readonly data: readonly Data[];
}

const covers = new WeakMap<CoverData, Cover>();

/** @internal */
export function coverOf({ packed }: ExactCover<unknown>): Cover {
  if (!covers.has(packed)) covers.set(packed, cover.fromData(packed));
  return covers.get(packed)!;
}

/** No JSON passes for one, since it holds typed arrays. @internal */
export function isExactCover(input: unknown): input is ExactCover<unknown> {
  return ArrayBuffer.isView((input as ExactCover<unknown> | undefined)?.packed?.problem?.entries);
}

function built<Data>(builder: CoverBuilder, data: readonly Data[]): ExactCover<Data> {
  return { packed: cover.toData(builder.build()), data };
}

function nameOf(item: Name | { readonly name: Name }): string {
  const name = typeof item === "object" ? item?.name : item;
  if (typeof name === "string" || typeof name === "number") return String(name);
  throw new PuzzleError("an item must be a string or a number, or have one as its name");
}

/** A misspelt key would otherwise change the answer in silence. */
function checkKeys(object: unknown, what: string, known: readonly string[]): void {
  if (typeof object !== "object" || object === null || Array.isArray(object)) return;
  for (const key in object) {
    if (known.includes(key) || (object as Record<string, unknown>)[key] === undefined) continue;
    throw new PuzzleError(`${what} has the unknown key "${key}"; use ${known.join(", ")}`);
  }
}

function listed<T>(name: string, values: Iterable<T>): Iterable<T> {
  if (typeof values === "object" && values !== null && Symbol.iterator in values) return values;
  throw new PuzzleError(`${name} must be a list`);
}

function addOption(builder: CoverBuilder, items: Items, cost?: number): void {
  const names: string[] = [];
  const colors: (string | undefined)[] = [];
  for (const item of listed("items", items)) {
    names.push(nameOf(item));
    checkKeys(item, "an item", ["name", "color"]);
    colors.push(typeof item === "object" ? item.color?.toString() : undefined);
  }
  builder.addOption(names, colors, cost);
}

function isItems(option: unknown): option is Items {
  return Array.isArray(option);
}

/**
 * Builds a problem from named items and options.
 * @throws PuzzleError if it is malformed, and InputError past a limit.
 */
export function exactCover<Data = number>(
  spec: CoverSpec<Data, number extends Data ? Items : never>,
): ExactCover<Data> {
  const { primary, secondary = [], options } = spec ?? {};
  checkKeys(spec, "the problem", ["primary", "secondary", "options"]);
  const builder = new CoverBuilder();
  for (const item of listed("primary", primary)) {
    const name = nameOf(item);
    checkKeys(item, "a primary item", ["name", "min", "max"]);
    if (typeof item !== "object") builder.addPrimary(name);
    else builder.addPrimary(name, item.min, item.max);
  }
  for (const item of listed("secondary", secondary)) {
    checkKeys(item, "a secondary item", ["name"]);
    builder.addSecondary(nameOf(item));
  }
  const data: Data[] = [];
  for (const option of listed<CoverOption<Data> | Items>("options", options)) {
    try {
      checkKeys(option, "the option", ["items", "data", "cost"]);
      if (isItems(option)) addOption(builder, option);
      else addOption(builder, option?.items, option?.cost);
    } catch (error) {
      throw error instanceof PuzzleError
        ? new PuzzleError(`options[${data.length}]: ${error.message}`)
        : error;
    }
    data.push(isItems(option) ? (data.length as Data) : option.data);
  }
  return built(builder, data);
}

/** The names of the columns in which a row has a 1. */
function onesOf(row: ArrayLike<unknown>, index: number, names: readonly string[]): string[] {
  if (row.length !== names.length) {
    throw new PuzzleError(`row ${index} has ${row.length} entries, but row 0 has ${names.length}`);
  }
  const ones: string[] = [];
  for (let column = 0; column < row.length; column++) {
    const entry = row[column];
    if (entry === 1 || entry === true) ones.push(names[column]);
    else if (entry !== 0 && entry !== false)
      throw new PuzzleError(`row ${index}, column ${column} is neither 0 nor 1`);
  }
  return ones;
}

/**
 * Builds a problem from a 0/1 matrix, whose rows are options and whose columns are items. A
 * solution is a list of row indexes. Rows, and the `secondary` columns, count from 0.
 */
export function exactCoverOfMatrix(
  rows: readonly ArrayLike<number | boolean>[],
  layout: { readonly secondary?: readonly number[] } = {},
): ExactCover<number> {
  checkKeys(layout, "the matrix", ["secondary"]);
  const { secondary = [] } = layout;
  if (!Array.isArray(rows)) throw new PuzzleError("the matrix must be a list");
  const names = range(rows[0]?.length).map(String);
  const stray = secondary.find((column) => !(column in names));
  if (stray !== undefined) throw new PuzzleError(`the matrix has no column ${stray}`);
  const builder = new CoverBuilder();
  const isSecondary = new Set(secondary.map(String));
  for (const name of names) if (!isSecondary.has(name)) builder.addPrimary(name);
  for (const column of secondary) builder.addSecondary(String(column));
  const indexes = range(rows.length);
  for (const index of indexes) builder.addOption(onesOf(rows[index], index, names));
  return built(builder, indexes);
}
