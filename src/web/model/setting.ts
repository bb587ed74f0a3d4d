// A setter's changes to a grid. Each gives a new puzzle.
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
