// The option `draft`: a puzzle that is to get givens.
import { misuse, UsageError, worded } from "../../core/errors.js";
import { familyOf, type GridPuzzle, isGrid, type PuzzleObject } from "../../families/index.js";
import type { Solution } from "../../families/puzzle.js";
import { checkReadOptions } from "../../read/options.js";
import { readPuzzle } from "../../read/read.js";
import type { PuzzleRecord, ReadOptions } from "../../read/types.js";

export interface GivenDraft {
  readonly puzzle: GridPuzzle;
  /** The one to leave, if the input gave a right one. */
  readonly solution?: Solution;
}

/** The options that only say how to read a draft. */
export type DraftReading = Pick<ReadOptions, "kind" | "variant" | "box" | "symbols">;

/** @throws UsageError */
export function draftIn({ puzzle, label }: PuzzleRecord): GivenDraft {
  if (isGrid(puzzle))
    return { puzzle, solution: label && puzzle.accepts(label) ? label : undefined };
  const { title } = familyOf(puzzle.kind);
  throw misuse((option) => `${option("draft")} takes a Sudoku or a Str8ts, and not ${title}`);
}

/** @throws UsageError */
export function readDraft(input: unknown, reading: DraftReading): GivenDraft {
  checkReadOptions(reading);
  const record = readPuzzle(input, reading);
  // With a rule unread, the givens would be set for another puzzle.
  const fault = record.type === "invalid" ? record.fault : record.doubt;
  if (!fault) return draftIn(record as PuzzleRecord);
  const cure = fault.cure && fault.cure.option in reading ? fault.cure : undefined;
  throw new UsageError(`draft: ${worded({ ...fault, cure }, "library")}`);
}

/** As JSON data that reads back as just this draft. */
export function writeDraft({ puzzle, solution }: GivenDraft): PuzzleObject {
  const written: PuzzleObject = puzzle.fields();
  // A few givens may not show their alphabet.
  const symbols = puzzle.symbols.join("");
  if (puzzle.kind === "sudoku" && Array.from(symbols).length === puzzle.size)
    written.symbols = symbols;
  if (solution) written.solution = puzzle.write(solution);
  return written;
}
