// What notations have in common.
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { placeName } from "../../families/grid.js";
import { defaultSymbols } from "../../families/sudoku/rules.js";
import type { Cells, Label } from "../puzzle/cells.js";
import { optionsWithRules } from "../puzzle/rules.js";
import { readCells } from "../puzzle/shape.js";
import type { Context, Fields, InputRecord, PuzzleRecord } from "../types.js";

export interface Notation {
  /** A quick test that spares most texts a slow pattern. */
  readonly mark?: RegExp;
  /** Matches the puzzle alone. What is around it is the note. */
  readonly pattern: RegExp;
  /** Whether it may give the rules of cells that stand beside it, and so is never their note. */
  readonly mayBePart?: boolean;
  /** @throws PuzzleError */
  readonly read: (match: RegExpExecArray, label: Label, context: Context) => InputRecord;
}

/** Another program's JSON, in our own fields. */
export interface Converted {
  readonly fields: Fields;
  readonly warning: string | false;
}

/** Where a word may begin, in a line of text. */
export const WORD_START = "(?<![^\\s,;:\"'`|([<])";

export const HAS_PLAYED = "it also holds a player's digits, and only the givens were checked";

/** Reads cells that bring their own kind and rules, whatever their neighbours are. */
export function readWith(
  fields: Fields,
  cells: Cells,
  label: Label,
  { options }: Context,
): PuzzleRecord {
  return readCells(cells, label, {
    options: optionsWithRules(options, { kind: "sudoku", ...fields }),
  });
}

/** A Sudoku's digits, with 0 for a blank, in the usual symbols. */
export function writeDigits(digits: readonly number[], size: number): string {
  const symbols = [".", ...defaultSymbols(size)];
  const stray = digits.findIndex((digit) => symbols[digit] === undefined);
  if (stray < 0) return digits.map((digit) => symbols[digit]).join("");
  throw new PuzzleError(
    `${placeName(stray, size)} holds ${digits[stray]}, in a grid of 1 to ${size}`,
  );
}

/** The `symbols` field for what `writeDigits` wrote. Past 9×9, the alphabet would otherwise be inferred. */
export function symbolsField(size: number): string | undefined {
  return size > 9 ? defaultSymbols(size).join("") : undefined;
}

/** Nine characters for each cell of a 9×9 grid. */
export function writeMarks(allows: (cell: number, digit: number) => boolean): string {
  return range(729)
    .map((at) => (allows(Math.floor(at / 9), (at % 9) + 1) ? (at % 9) + 1 : "."))
    .join("");
}
