import type { Puzzle } from "../families/index.js";
import type { PuzzleFamily } from "../families/puzzle.js";
import type { Result } from "../families/result.js";
import type { InputRecord } from "../read/types.js";

/** The fields that come from the record itself: those before the answer, and those after. */
export function recordFields(record: InputRecord, dropsLabel: boolean = false): [Result, Result] {
  const after: Result = {};
  if (record.type === "puzzle" && record.label && !dropsLabel) {
    after.label = record.puzzle.accepts(record.label) ? "right" : "wrong";
    if (after.label === "wrong")
      after.labelReason = (record.puzzle as PuzzleFamily).fault?.(record.label);
  }
  if (record.note) after.note = record.note;
  if (record.type === "invalid") return [record.text ? { puzzle: record.text } : {}, after];
  if (record.warnings) after.warnings = record.warnings.map(({ cause }) => cause);
  return [record.puzzle.fields(), after];
}

export function invalidAnswer(reason: string): Result {
  return { verdict: "invalid", reason };
}

/** For a command that makes puzzles and has none: the old one must not be taken for its work. */
export function withoutPuzzle(old: Puzzle, answer: Result): Result {
  return { puzzle: undefined, from: old.fields().puzzle, ...answer };
}

/** Fixes the order of a result's fields. */
export function resultOf(
  file: string | undefined,
  line: number,
  before: Result,
  answer: Result,
  after: Result,
): Result {
  return Object.assign(file === undefined ? { line } : { file, line }, before, answer, after);
}
