// The options that say how to read an input.
import { misuse, PuzzleError, UsageError } from "../core/errors.js";
import {
  checkObject,
  inGroup,
  oneOf,
  type Option,
  type OptionTable,
  text,
} from "../core/options.js";
import { KINDS } from "../families/index.js";
import { MAX_SIZE, MIN_SIZE, parseBox } from "../families/sudoku/rules.js";
import { boardNameOf, VARIANTS } from "../families/sudoku/variants.js";
import type { ReadOptions } from "./types.js";

function nameOrNumber(help: string): Option<string | number> {
  return {
    help,
    argument: "name",
    check(name, value) {
      const isNumber = typeof value === "number" && Number.isInteger(value) && value >= 1;
      const isName = typeof value === "string" && !/^\s*0*$/.test(value);
      if (!isNumber && !isName)
        throw misuse((option) => `${option(name)} must be a name, or a number from 1`);
    },
  };
}

const ignore: Option<string | readonly string[]> = {
  help: "fields, columns or parts of a link that are no part of the puzzle",
  argument: "names",
  parse: (names, earlier = []) => [earlier, names.split(",")].flat(),
  check(name, value) {
    if (![value].flat().every((field) => typeof field === "string"))
      throw new UsageError(`${name} must be a list of names`);
  },
};

export const READ_OPTIONS = inGroup("Input:", {
  kind: {
    ...oneOf("kind", ["auto", ...KINDS], "what the input holds"),
    usual: "auto",
  },
  from: oneOf("form", ["lines", "grid", "csv", "json", "xlsx", "parquet"], "the form of the input"),
  column: nameOrNumber("a table's puzzle column, by name or number"),
  solutionColumn: nameOrNumber("a table's solution column"),
  sheet: nameOrNumber("a workbook's sheet, by name or number"),
  ignore,
  variant: text("names", `Sudoku rules: ${VARIANTS.join(", ")}; join by commas`),
  box: text("RxC", "the shape of a Sudoku's boxes, such as 3x2"),
  symbols: text("ABC", "a Sudoku's alphabet"),
} satisfies Record<keyof ReadOptions, Option<unknown>>);

function checkSize(size: number, name: string, value: string, verb: string): void {
  if (size >= MIN_SIZE && size <= MAX_SIZE) return;
  throw misuse(
    (option) =>
      `${option(name, value)} ${verb} ${size} digits, but a Sudoku has ${MIN_SIZE} to ${MAX_SIZE}`,
  );
}

function checkRules({ kind = "auto", variant, box, symbols }: ReadOptions): void {
  if ((variant ?? box ?? symbols) === undefined) return;
  if (kind !== "auto" && kind !== "sudoku") {
    const name = variant !== undefined ? "variant" : box !== undefined ? "box" : "symbols";
    throw misuse(
      (option) => `${option(name)} is for Sudoku, and does not go with ${option("kind", kind)}`,
    );
  }
  if (variant !== undefined) boardNameOf({ variant });
  const { rows, columns } = box === undefined ? { rows: 0, columns: 0 } : parseBox(box);
  if (box !== undefined) checkSize(rows * columns, "box", box, "makes");
  if (symbols === undefined) return;
  const size = Array.from(symbols).length;
  checkSize(size, "symbols", symbols, "gives");
  if (new Set(symbols).size < size || /[\s.,;:|/"#]/.test(symbols)) {
    throw misuse(
      (option) =>
        `${option("symbols")} must all differ, and cannot be spaces or any of . , ; : | / " #`,
    );
  }
  if (box !== undefined && rows * columns !== size)
    throw misuse((option) => `${option("box", box)} needs ${rows * columns} symbols, not ${size}`);
}

/** @throws UsageError if an option is malformed, or two do not go together. */
export function checkReadOptions(options: ReadOptions): void {
  for (const name in options) {
    const value = options[name as keyof ReadOptions];
    if (value !== undefined) (READ_OPTIONS as OptionTable)[name]?.check?.(name, value);
  }
  const { kind, from, column, solutionColumn, sheet } = options;
  if (kind === "cover" && (from ?? column ?? solutionColumn ?? sheet) !== undefined) {
    throw misuse(
      (option) => `${option("kind", kind)} reads one problem, which has no form, column or sheet`,
    );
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
  const read: Partial<T> = {};
  const rest: Partial<T> = {};
  for (const name in options)
    (Object.hasOwn(READ_OPTIONS, name) ? read : rest)[name] = options[name];
  checkReadOptions(read);
  return [read, rest as T];
}
