// Checks the options that say how to read an input.
import { PuzzleError, UsageError } from "../core/errors.js";
import { checkObject, checkOneOf } from "../core/options.js";
import { MAX_SIZE, MIN_SIZE, parseBox } from "../families/sudoku/rules.js";
import { boardNameOf } from "../families/sudoku/variants.js";
import type { ReadOptions } from "./types.js";

export const KIND_CHOICES = ["auto", "sudoku", "str8ts", "cover"];
export const FROM_CHOICES = ["lines", "grid", "csv", "json", "xlsx"];

function checkNameOrNumber(name: string, value: unknown): void {
  if (value === undefined) return;
  const isNumber = typeof value === "number" && Number.isInteger(value) && value >= 1;
  const isName = typeof value === "string" && !/^\s*0*$/.test(value);
  if (!isNumber && !isName) throw new UsageError(`${name} must be a name, or a number from 1`);
}

function checkSize(size: number, what: string): void {
  if (size >= MIN_SIZE && size <= MAX_SIZE) return;
  throw new UsageError(`${what} ${size} digits, but a Sudoku has ${MIN_SIZE} to ${MAX_SIZE}`);
}

function checkRules({ kind, variant, box, symbols }: ReadOptions): void {
  for (const [name, value] of Object.entries({ variant, box, symbols })) {
    if (value === undefined) continue;
    if (typeof value !== "string") throw new UsageError(`--${name} must be text`);
    if (kind === "str8ts" || kind === "cover")
      throw new UsageError(`--${name} is for Sudoku, and does not go with --kind ${kind}`);
  }
  if (variant !== undefined) boardNameOf({ variant });
  const { rows, columns } = box === undefined ? { rows: 0, columns: 0 } : parseBox(box);
  if (box !== undefined) checkSize(rows * columns, `--box ${box} makes`);
  if (symbols === undefined) return;
  const size = Array.from(symbols).length;
  checkSize(size, `--symbols ${symbols} gives`);
  if (new Set(symbols).size < size || /[\s.,;:|/"#]/.test(symbols)) {
    throw new UsageError(
      `--symbols must all differ, and cannot be spaces or any of . , ; : | / " #`,
    );
  }
  if (box !== undefined && rows * columns !== size) {
    throw new UsageError(`--box ${box} needs ${rows * columns} symbols, not ${size}`);
  }
}

/** @throws UsageError if an option is malformed, or two do not go together. */
export function checkReadOptions(options: ReadOptions): void {
  const { kind, from, column, solutionColumn, sheet, ignore } = options;
  checkOneOf("--kind", kind, KIND_CHOICES);
  checkOneOf("--from", from, FROM_CHOICES);
  checkNameOrNumber("--column", column);
  checkNameOrNumber("--solution-column", solutionColumn);
  checkNameOrNumber("--sheet", sheet);
  if (ignore !== undefined && ![ignore].flat().every((name) => typeof name === "string"))
    throw new UsageError("--ignore must be a list of names");
  if (kind === "cover" && (from ?? column ?? solutionColumn ?? sheet) !== undefined) {
    throw new UsageError("--kind cover reads one problem, which has no form, column or sheet");
  }
  try {
    checkRules(options);
  } catch (error) {
    throw error instanceof PuzzleError ? new UsageError(error.message) : error;
  }
}

export function choosesColumn({ column, solutionColumn }: ReadOptions): boolean {
  return (column ?? solutionColumn) !== undefined;
}

/** Checks the options that are the reader's, and parts them from the rest. */
export function takeReadOptions<T extends ReadOptions>(
  options: T,
): [ReadOptions, Omit<T, keyof ReadOptions>] {
  checkObject(options);
  const { kind, from, column, solutionColumn, sheet, variant, box, symbols, ignore, ...rest } =
    options;
  const read = { kind, from, column, solutionColumn, sheet, variant, box, symbols, ignore };
  checkReadOptions(read);
  // An option that is added to the type, but not above, fails to compile.
  return [read satisfies Record<keyof ReadOptions, unknown>, rest];
}
