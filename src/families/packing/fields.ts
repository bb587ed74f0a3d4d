// A packing as files and programs write it.

/** A box such as `6x10` or `3x4x5`, rows of `#` and `.`, or a list of layers of such rows. */
export type Picture = string | readonly string[] | readonly (readonly string[])[];

export interface PackingPiece {
  /** Its first letter stands for it in a solution, unless another piece has that. */
  name?: string;
  shape: Picture;
  /** How many copies a solution has, or the least and the most. By default, 1. */
  count?: number | readonly [least: number, most: number];
  flip?: boolean;
}

/** Pieces that are to fill a board. */
export interface PackingPuzzle {
  kind: "packing";
  board: Picture;
  pieces: "tetrominoes" | "pentominoes" | "hexominoes" | "soma" | readonly PackingPiece[];
  /** False if the pieces may not be turned over. */
  flip?: boolean;
  note?: string;
}
