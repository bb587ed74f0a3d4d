// Exact-cover problems in the caller's own terms.
import { PuzzleError } from "../core/errors.js";
import { CoverBuilder } from "../puzzles/cover/builder.js";
import type { Cover } from "../puzzles/cover/cover.js";

type Name = string | number;

export interface CoverSpec<Data> {
  /** Items that each solution covers once, or `min` to `max` times. `max` defaults to `min`. */
  readonly primary: Iterable<
    Name | { readonly name: Name; readonly min: number; readonly max?: number }
  >;
  /** Items that are covered at most once, or by options that agree on a colour. */
  readonly secondary?: Iterable<Name>;
  /** An option with no primary item is never part of a solution. */
  readonly options: Iterable<{
    readonly items: readonly (Name | { readonly name: Name; readonly color: Name })[];
    /** What a solution gives back for this option. */
    readonly data: Data;
    /** A whole number from 0, which is the default. `solve` heeds it with `cheapest`. */
    readonly cost?: number;
  }>;
}

/** A problem for `check`, `count`, `solve` and `solutions`. It can be searched many times. */
export class ExactCover<Data> {
  /** @internal */
  readonly puzzle: Cover;
  /** Each option's data, in the order given. */
  readonly data: readonly Data[];

  /** @internal */
  constructor(puzzle: Cover, data: readonly Data[]) {
    this.puzzle = puzzle;
    this.data = data;
  }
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

function addOption(
  builder: CoverBuilder,
  items: Iterable<Name | { name: Name; color: Name }>,
  cost: number | undefined,
): void {
  const names: string[] = [];
  const colors: (string | undefined)[] = [];
  for (const item of listed("items", items)) {
    names.push(nameOf(item));
    checkKeys(item, "an item", ["name", "color"]);
    colors.push(typeof item === "object" ? item.color?.toString() : undefined);
  }
  builder.addOption(names, colors, cost);
}

/**
 * Builds a problem from named items and options.
 * @throws PuzzleError if it is malformed, and InputError past a limit.
 */
export function exactCover<Data>(spec: CoverSpec<Data>): ExactCover<Data> {
  const { primary, secondary = [], options } = spec ?? {};
  checkKeys(spec, "the problem", ["primary", "secondary", "options"]);
  const builder = new CoverBuilder();
  for (const item of listed("primary", primary)) {
    const name = nameOf(item);
    checkKeys(item, "a primary item", ["name", "min", "max"]);
    if (typeof item === "object") builder.addPrimary(name, item.min, item.max);
    else builder.addPrimary(name);
  }
  for (const item of listed("secondary", secondary)) {
    checkKeys(item, "a secondary item", ["name"]);
    builder.addSecondary(nameOf(item));
  }
  const data: Data[] = [];
  for (const option of listed("options", options)) {
    try {
      checkKeys(option, "the option", ["items", "data", "cost"]);
      addOption(builder, option?.items, option?.cost);
    } catch (error) {
      throw error instanceof PuzzleError
        ? new PuzzleError(`options[${data.length}]: ${error.message}`)
        : error;
    }
    data.push(option.data);
  }
  return new ExactCover(builder.build(), data);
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
  listed("the matrix", rows);
  const columns = Array.from(rows[0] ?? [], (_, column) => column);
  const stray = secondary.find((column) => !(column in columns));
  if (stray !== undefined) throw new PuzzleError(`the matrix has no column ${stray}`);
  const options = rows.map((row, index) => {
    if (row.length !== columns.length) {
      throw new PuzzleError(
        `row ${index} has ${row.length} entries, but row 0 has ${columns.length}`,
      );
    }
    const bad = columns.find((column) => ![0, 1, false, true].includes(row[column]));
    if (bad !== undefined) throw new PuzzleError(`row ${index}, column ${bad} is neither 0 nor 1`);
    return { items: columns.filter((column) => row[column]), data: index };
  });
  const isSecondary = new Set(secondary);
  return exactCover({
    primary: columns.filter((column) => !isSecondary.has(column)),
    secondary,
    options,
  });
}
