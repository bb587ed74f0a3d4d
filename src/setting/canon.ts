// The families' `canon` parts.
import parts from "../families/generated/canon.js";
import type { GridPuzzle, Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { CanonPart } from "./parts.js";

const PARTS: Readonly<Record<string, CanonPart>> = parts;

export function noFormReason(): string {
  const scopes = Object.values(PARTS).map(({ scope }) => scope);
  return `only ${scopes.join(", or ")}, has a canonical form`;
}

export function hasCanonicalForm(puzzle: Puzzle): puzzle is GridPuzzle {
  return PARTS[puzzle.kind]?.takes(puzzle) ?? false;
}

export function canonicalLine(puzzle: GridPuzzle, solution?: Solution): string {
  return PARTS[puzzle.kind].line(puzzle, solution);
}
