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

/** Nine characters for each cell of a 9×9 grid. */
export function writeMarks(allows: (cell: number, digit: number) => boolean): string {
  return range(729)
    .map((at) => (allows(Math.floor(at / 9), (at % 9) + 1) ? (at % 9) + 1 : "."))
    .join("");
}

/** Each cell's connected area, by its first cell. `areJoined` is asked with the lower cell first. */
export function connectedAreas(
  size: number,
  areJoined: (cell: number, next: number) => boolean,
): number[] {
  const areas = range(size * size);
  for (const cell of range(size * size)) {
    for (const before of [cell % size > 0 ? cell - 1 : -1, cell - size]) {
      if (before < 0 || !areJoined(before, cell)) continue;
      const [kept, merged] = [areas[before], areas[cell]].sort((a, b) => a - b);
      areas.forEach((area, other) => (areas[other] = area === merged ? kept : area));
    }
  }
  return areas;
}

/** @throws PuzzleError unless just one cell of each area has a sum. */
export function cagesOf(areas: readonly number[], sums: readonly number[], size: number): Fields[] {
  return [...new Set(areas)].map((area) => {
    const cells = range(areas.length).filter((cell) => areas[cell] === area);
    const given = cells.map((cell) => sums[cell]).filter(Boolean);
    if (given.length === 1) return { sum: given[0], cells: cells.map((c) => placeName(c, size)) };
    throw new PuzzleError(`the cage at ${placeName(area, size)} has ${given.length} sums, not one`);
  });
}
