// Changes to a grid. A setter's give a new puzzle, and a player's digits lie beside it.
import type { GridPuzzle } from "../../families/index.js";
import { readPuzzle } from "../../read/read.js";
import { jsonLine } from "../../write/escape.js";
import { puzzleColumn } from "../../write/text.js";
import type { GridChoice } from "../part.js";
import { partOf } from "./read-as.js";

export function emptyGrid(choice: GridChoice): GridPuzzle {
  return partOf(choice).emptyGrid!(choice);
}

/** The digit 0 empties the cell, and lifts any pencil marks from it. */
export function withDigit(puzzle: GridPuzzle, cell: number, digit: number): GridPuzzle {
  const marks = digit === 0 ? 2 ** puzzle.size - 1 : 2 ** (digit - 1);
  return puzzle.withGivens(puzzle.givens.with(cell, digit), puzzle.candidates?.with(cell, marks));
}

/** Text that reads back as this puzzle: its line if that is beyond doubt, and otherwise JSON. */
export function textOf(puzzle: GridPuzzle): string {
  const fields = puzzle.fields();
  const line = puzzleColumn(fields)!;
  const record = readPuzzle(line, {});
  const isSure = record.type === "puzzle" && !record.warnings?.length;
  if (isSure && jsonLine(record.puzzle.fields()) === jsonLine(fields)) return line;
  return jsonLine(partOf(puzzle).fullFields?.(puzzle) ?? fields);
}

/** Why a player cannot write in a cell, if that is so. */
export function fixedAs(puzzle: GridPuzzle, cell: number): "black" | "a given" | undefined {
  if (puzzle.isBlack(cell)) return "black";
  return puzzle.givens[cell] === 0 ? undefined : "a given";
}

/** A digit for each cell, with 0 for any that the puzzle has no room for. */
export function fitted(puzzle: GridPuzzle, played: readonly number[]): number[] {
  return Array.from(puzzle.givens, (_, cell) =>
    !fixedAs(puzzle, cell) && played[cell] <= puzzle.size ? played[cell] : 0,
  );
}

/** The puzzle as far as the player has come, with their digits as givens. */
export function withPlayed(puzzle: GridPuzzle, played: readonly number[]): GridPuzzle {
  return puzzle.withGivens(puzzle.givens.map((given, cell) => given || (played[cell] ?? 0)));
}

export function clashingCells(puzzle: GridPuzzle): Set<number> {
  return new Set(partOf(puzzle).clashingCells?.(puzzle));
}
