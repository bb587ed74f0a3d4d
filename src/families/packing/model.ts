// Boards and pieces. A flat one has a single layer.
import { groupBy } from "../../core/collections.js";

/** The cells of a picture, with its blanks. */
export const MAX_CELLS = 4096;
/** The cells of all placements, added up, as if the board had no blanks. */
export const MAX_PLACED_CELLS = 4_000_000;
/** A piece has one of these, so there are at most as many pieces. */
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export type Point = readonly [layer: number, row: number, column: number];

/** Cells in reading order, within a box. */
export interface Figure {
  readonly box: Point;
  readonly cells: readonly Point[];
}

export interface Piece {
  readonly name: string;
  readonly letter: string;
  /** Its cells join face to face. */
  readonly shape: Figure;
  /** The ways in which it may lie. There are none if it has no copies. */
  readonly poses: readonly Figure[];
  /** How many copies a solution has. */
  readonly least: number;
  readonly most: number;
  /** Always set on a board of several layers. */
  readonly flips: boolean;
}

export interface Model {
  readonly board: Figure;
  readonly pieces: readonly Piece[];
}

/** A solution has a tag for each cell of the board. The cells of one copy of a piece share theirs. */
export function tagOf(piece: number, firstCell: number): number {
  return firstCell * LETTERS.length + piece;
}

export function pieceOf(tag: number): number {
  return tag % LETTERS.length;
}

/** The cells of each copy, by its tag. */
export function copiesIn(solution: readonly number[]): Map<number, number[]> {
  return groupBy(solution.keys(), (cell) => solution[cell]);
}
