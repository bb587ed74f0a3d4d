// Changes to a grid. A setter's give a new puzzle, and a player's digits lie beside it.
import { rulesIn } from "../../families/fields.js";
import type { GridPuzzle } from "../../families/index.js";
import { readPuzzle } from "../../read/read.js";
import { writeDraft } from "../../setting/generate/read-draft.js";
import { jsonLine } from "../../write/escape.js";
import type { GridChoice } from "../part.js";
import type { Play } from "./link.js";
import { partOf } from "./parts.js";

export function emptyGrid(choice: GridChoice): GridPuzzle {
  return partOf(choice).emptyGrid!(choice);
}

/** The digit 0 empties the cell, and lifts any pencil marks from it. */
export function withDigit(puzzle: GridPuzzle, cell: number, digit: number): GridPuzzle {
  const marks = digit === 0 ? 2 ** puzzle.size - 1 : 2 ** (digit - 1);
  return puzzle.withGivens(puzzle.givens.with(cell, digit), puzzle.candidates?.with(cell, marks));
}

/**
 * Text that reads back as this puzzle: its line if that is beyond doubt, and otherwise JSON. The note
 * is left out if a reader could take it for more.
 */
export function textOf(puzzle: GridPuzzle, note?: string): string {
  const fields = puzzle.fields();
  const isSure = (text: string): boolean => {
    const record = readPuzzle(text, {});
    if (record.type !== "puzzle" || record.warnings?.length || record.doubt) return false;
    return record.note === note && jsonLine(record.puzzle.fields()) === jsonLine(fields);
  };
  const rules = rulesIn(fields);
  const short = rules
    ? jsonLine({ puzzle: fields.puzzle, ...rules, note })
    : [fields.puzzle, note ?? []].flat().join(" ");
  if (isSure(short)) return short;
  const full = jsonLine({ ...writeDraft({ puzzle }), note });
  return note === undefined || isSure(full) ? full : textOf(puzzle);
}

/** Why a player cannot write in a cell, if that is so. */
export function fixedAs(puzzle: GridPuzzle, cell: number): "black" | "a given" | undefined {
  if (puzzle.isBlack(cell)) return "black";
  return puzzle.givens[cell] === 0 ? undefined : "a given";
}

/** An entry for each cell, with 0 for any that the puzzle has no room for. */
export function fitted(puzzle: GridPuzzle, { played, pencil }: Play): Play {
  const kept = (numbers: readonly number[], most: number): number[] =>
    Array.from(puzzle.givens, (_, cell) =>
      !fixedAs(puzzle, cell) && numbers[cell] > 0 && numbers[cell] <= most ? numbers[cell] : 0,
    );
  return { played: kept(played, puzzle.size), pencil: kept(pencil, 2 ** puzzle.size - 1) };
}

/** The puzzle as far as the player has come, with their digits as givens. */
export function withPlayed(puzzle: GridPuzzle, played: readonly number[]): GridPuzzle {
  return puzzle.withGivens(puzzle.givens.map((given, cell) => given || (played[cell] ?? 0)));
}

export function clashingCells(puzzle: GridPuzzle): Set<number> {
  return new Set(partOf(puzzle).clashingCells?.(puzzle));
}
