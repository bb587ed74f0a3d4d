// A setter's changes to a grid. Each gives a new puzzle.
import type { GridPuzzle } from "../../families/index.js";
import { Str8ts } from "../../families/str8ts/str8ts.js";
import { sudokuRules, withRules } from "../../families/sudoku/rules.js";
import { Sudoku } from "../../families/sudoku/sudoku.js";
import { isBoard } from "../../families/sudoku/variants.js";
import { readPuzzle } from "../../read/read.js";
import { jsonLine } from "../../write/escape.js";
import { puzzleColumn } from "../../write/text.js";

export interface GridChoice {
  readonly kind: GridPuzzle["kind"];
  readonly size: number;
  readonly variant?: string;
}

/** A Str8ts starts with two black corners. */
export function emptyGrid({ kind, size, variant }: GridChoice): GridPuzzle {
  if (kind === "str8ts") {
    const blank = new Uint8Array(size ** 2);
    return new Str8ts(size, blank, blank.with(0, 1).with(-1, 1));
  }
  const rules = sudokuRules({ size, variant });
  return new Sudoku(rules, new Uint8Array(rules.board.cellCount));
}

/** The digit 0 empties the cell, and lifts any pencil marks from it. */
export function withDigit(puzzle: GridPuzzle, cell: number, digit: number): GridPuzzle {
  const marks = digit === 0 ? 2 ** puzzle.size - 1 : 2 ** (digit - 1);
  return puzzle.withGivens(puzzle.givens.with(cell, digit), puzzle.candidates?.with(cell, marks));
}

/** Undefined for the last black cell, since no text reads as a Str8ts without one. */
export function withColorSwapped(puzzle: Str8ts, cell: number): Str8ts | undefined {
  const black = puzzle.black.with(cell, 1 - puzzle.black[cell]);
  return black.includes(1) ? new Str8ts(puzzle.size, puzzle.givens, black) : undefined;
}

/** Text that reads back as this puzzle: its line if that is beyond doubt, and otherwise JSON. */
export function textOf(puzzle: GridPuzzle): string {
  const fields = puzzle.fields();
  const line = puzzleColumn(fields)!;
  const record = readPuzzle(line, {});
  const isSure = record.type === "puzzle" && !record.warnings?.length;
  if (isSure && jsonLine(record.puzzle.fields()) === jsonLine(fields)) return line;
  const hasAlphabet = puzzle.kind === "sudoku" && !fields.puzzle!.includes(" ");
  return jsonLine(hasAlphabet ? { ...fields, symbols: puzzle.rules.symbols.join("") } : fields);
}

/** The text with no variant of its own, so that "Read as" can choose one. */
export function textWithoutVariant(puzzle: Sudoku): string {
  const variant = puzzle.rules.variants.filter(isBoard).join() || undefined;
  const rules = withRules(puzzle.rules, { variant });
  return textOf(new Sudoku(rules, puzzle.givens, puzzle.candidates));
}
