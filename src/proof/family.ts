// What a family's `proof` part gives, and is built from.
import { range } from "../core/range.js";
import type { Encoding, Solution } from "../families/puzzle.js";

/**
 * A puzzle's encoding as the formula sees it: option `o` is variable `o + 1`. This numbering is
 * part of the proof format. The proofs in test/fixtures fail if an encoder moves it.
 */
export interface Matrix extends Pick<Encoding, "problem" | "taken" | "refused"> {
  /** Options that are all in a cover exactly when that cover is this solution. */
  optionsOf(solution: Solution): number[];
  /** What a reader needs to turn a model back into a solution, with a line for each comment. */
  legend(): string[];
}

/**
 * A statement is a puzzle as the JSON of a header, after its kind. Nothing in it is detected or
 * guessed, so that a proof means the same whatever the readers of puzzle files come to accept.
 */
export interface FamilyProof<P, Statement> {
  readonly fields: Record<string, Predicate>;
  state(puzzle: P): Statement;
  /** Its fields have passed their tests. @throws PuzzleError, or InputError past a limit. */
  read(statement: Statement): P;
  /** The inverse of `puzzle.write`. It does not check the rules. */
  readSolution(puzzle: P, written: unknown): Solution | undefined;
  /** @throws UsageError if clauses cannot state the puzzle. */
  matrix(puzzle: P): Matrix;
  /** Whether its fields read back as the same puzzle. A statement can hold more than they can. */
  fitsLine?(puzzle: P): boolean;
  /** The user's own, for Knuth's format. */
  itemNames?(puzzle: P): readonly string[];
}

type Predicate = (value: unknown) => boolean;
export const isText: Predicate = (value) => typeof value === "string";
export const isWhole: Predicate = Number.isInteger;
export const listOf =
  (test: Predicate): Predicate =>
  (value) =>
    Array.isArray(value) && value.every((part) => test(part));
export const optional =
  (test: Predicate): Predicate =>
  (value) =>
    value === undefined || test(value);
export const shaped =
  (shape: Record<string, Predicate>): Predicate =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    Object.keys(value).every((key) => Object.hasOwn(shape, key)) &&
    Object.entries(shape).every(([key, test]) => test((value as Record<string, unknown>)[key]));
export const isNames = listOf(isText);

/** `placements` are what the encoding's first options place. */
export function gridMatrix(
  encoding: Encoding,
  placements: readonly { readonly cell: number; readonly digit: number }[],
  nameOf: (cell: number) => string,
): Matrix {
  return {
    ...encoding,
    optionsOf: (digits) =>
      range(placements.length).filter((o) => digits[placements[o].cell] === placements[o].digit),
    legend: () =>
      placements.map(({ cell, digit }, o) => `variable ${o + 1} ${nameOf(cell)}=${digit}`),
  };
}
