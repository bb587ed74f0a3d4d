import type { Rules } from "./rules.js";

export interface SudokuModel {
  readonly rules: Rules;
  /** Each cell's digit from 1, or 0 for a blank. */
  readonly givens: Uint8Array;
  /** Pencil marks: bit `d - 1` is set where digit `d` may go. They hold beside the givens. */
  readonly candidates?: Uint32Array | undefined;
}

/** The digits that a cell's given and pencil marks allow, as bits. */
export function allowedDigits({ rules, givens, candidates }: SudokuModel, cell: number): number {
  const marks = candidates?.[cell] ?? (1 << rules.size) - 1;
  return givens[cell] === 0 ? marks : marks & (1 << (givens[cell] - 1));
}
