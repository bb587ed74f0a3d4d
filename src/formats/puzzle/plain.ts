// The usual puzzle: a classic 9×9 Sudoku in digits and dots. A file may hold millions, so it has a
// short way of its own. Whatever is not surely such a puzzle is left to `readCells`.
import { type Rules, sudokuRules } from "../../puzzles/sudoku/rules.js";
import { Sudoku } from "../../puzzles/sudoku/sudoku.js";
import type { Context, PuzzleRecord } from "../types.js";
import { newCells } from "./cells.js";
import type { RuleOptions } from "./sudoku.js";

const CELLS = 81;
/** A spreadsheet keeps 15 digits, so a puzzle with no given from here on may have been rounded. */
const LATE_CELL = 42;
/** From `.` to `9`. One range needs no branch, but takes in `/`, which must be ruled out apart. */
export const PLAIN_CELL = "[.-9]";
const PLAIN_LINE = RegExp(`^${PLAIN_CELL}*$`);

const encoder = new TextEncoder();
const words = new Int32Array(Math.ceil(CELLS / 4));
/** Fill this with a grid's characters, and then call `plainRecord`. */
export const plainCells = new Uint8Array(words.buffer, 0, CELLS);
let classic: Rules | undefined;

export function expectsPlain({ options, shape }: Context): boolean {
  const { kind, variant, box, symbols, regions, houses, cages } = options as RuleOptions;
  if (kind === "str8ts" || (variant ?? box ?? symbols ?? regions ?? houses ?? cages) !== undefined)
    return false;
  return !shape || (shape.kind === "sudoku" && shape.size === 9 && !shape.isSamurai);
}

export function plainRecord(): PuzzleRecord | undefined {
  // Four cells at a time: a digit has the bit 0x10, and a dot does not.
  const cells = words;
  for (let i = 0; i < cells.length; i++) cells[i] &= ((cells[i] >> 4) & 0x01010101) * 15;
  let last = CELLS - 1;
  while (last >= LATE_CELL && plainCells[last] === 0) last--;
  if (last < LATE_CELL) return undefined;
  const givens = newCells(CELLS);
  givens.set(plainCells);
  return {
    type: "puzzle",
    puzzle: new Sudoku((classic ??= sudokuRules({ size: 9 })), givens),
    note: undefined,
  };
}

export function readPlain(text: string, context: Context): PuzzleRecord | undefined {
  if (
    text.length !== CELLS ||
    !expectsPlain(context) ||
    !PLAIN_LINE.test(text) ||
    text.includes("/")
  )
    return undefined;
  encoder.encodeInto(text, plainCells);
  return plainRecord();
}
