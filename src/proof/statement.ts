// A puzzle as a header states it, by way of its family's part.
import { PuzzleError, UsageError } from "../core/errors.js";
import type { PuzzleFields } from "../families/fields.js";
import parts from "../families/generated/proof.js";
import { familyOf, isKind, type Kind, type Puzzle } from "../families/index.js";
import { type FamilyProof, isText, shaped } from "./family.js";

export const PROOFS: Partial<Record<Kind, FamilyProof<Puzzle, object>>> = parts;

/** @throws UsageError if the family has no such part. */
export function proofOf({ kind }: Puzzle): FamilyProof<Puzzle, object> {
  if (PROOFS[kind]) return PROOFS[kind];
  throw new UsageError(`CNF and proofs do not apply to ${familyOf(kind).title}`);
}

/** @throws PuzzleError, or InputError past a limit. */
export function puzzleOf(statement: unknown): Puzzle {
  const { kind } = Object(statement) as { kind?: unknown };
  const part = isKind(kind) && PROOFS[kind];
  if (part && shaped({ kind: isText, ...part.fields })(statement))
    return part.read(statement as object);
  throw new PuzzleError("it has a field that is missing, unknown or of the wrong type");
}

/** A line that reads as another puzzle would let a proof pass for that one's, so it is not shown. */
export function shownFields(puzzle: Puzzle): PuzzleFields<Kind> {
  const { kind } = puzzle;
  return proofOf(puzzle).fitsLine?.(puzzle) ? { ...puzzle.fields(), kind } : { kind };
}
