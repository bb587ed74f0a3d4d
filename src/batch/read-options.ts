import { checkObject } from "../core/options.js";
import { checkReadOptions } from "../formats/options.js";
import type { ReadOptions } from "../formats/types.js";

/** Checks the options that are the reader's, and parts them from the rest. */
export function takeReadOptions<T extends ReadOptions>(
  options: T,
): [ReadOptions, Omit<T, keyof ReadOptions>] {
  checkObject(options);
  const { kind, from, column, solutionColumn, sheet, variant, box, symbols, ...rest } = options;
  const read = { kind, from, column, solutionColumn, sheet, variant, box, symbols };
  checkReadOptions(read);
  return [read, rest];
}
