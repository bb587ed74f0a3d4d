// The state of all 128 grids, as planes. Digits count from 0. Cells are stored box by box: a cell's
// *spot* is its place in its box, and its *slot* is box * 9 + spot.
//
//   CANDIDATES  [box][digit]    c0 c1 c2 | row0     c0 to c8: the digit may still go in that spot.
//                               c3 c4 c5 | row1     The *triads*, row0 to column2, are each the OR
//                               c6 c7 c8 | row2     of three spots.
//                               ---------+
//                               column0..2
//   CELLS       [slot]          What is known of the cell as a whole.
//   PLACED      [slot][digit]   The cell holds the digit. Unlike candidates, this outlives a dead end.
//   BANNED      [slot][digit]   Pencil marks rule the digit out.
import { or3, PLANE } from "./bits";

/** One digit in one box. */
@unmanaged
export class BoxDigit {
  c0: v128;
  c1: v128;
  c2: v128;
  c3: v128;
  c4: v128;
  c5: v128;
  c6: v128;
  c7: v128;
  c8: v128;
  row0: v128;
  row1: v128;
  row2: v128;
  column0: v128;
  column1: v128;
  column2: v128;
  /** Some cell of the box has no other digit, and the digit has left all the cells that have. */
  naked: v128;

  /** Sets the triads from the nine candidates, which the caller has at hand. */
  @inline
  setTriads(
    c0: v128,
    c1: v128,
    c2: v128,
    c3: v128,
    c4: v128,
    c5: v128,
    c6: v128,
    c7: v128,
    c8: v128,
  ): void {
    this.row0 = or3(c0, c1, c2);
    this.row1 = or3(c3, c4, c5);
    this.row2 = or3(c6, c7, c8);
    this.column0 = or3(c0, c3, c6);
    this.column1 = or3(c1, c4, c7);
    this.column2 = or3(c2, c5, c8);
  }
}


@unmanaged
export class Cell {
  /** It has two candidates or more. */
  open: v128;
  /** One of its digits has no other place in the box, and all digits that have are gone from it. */
  hidden: v128;
  /** It has two or three candidates. */
  few: v128;
  /** It has two candidates. */
  pair: v128;
}

// Strides, in bytes.
export const DIGIT = <u32>offsetof<BoxDigit>();
export const BOX = 9 * DIGIT;
export const CELL = <u32>offsetof<Cell>();
export const NINE = 9 * PLANE;

const CACHE_LINE = 64;
export const CANDIDATES = memory.data(9 * BOX, CACHE_LINE);
export const CELLS = memory.data(81 * CELL, CACHE_LINE);
export const PLACED = memory.data(81 * NINE, CACHE_LINE);
export const BANNED = memory.data(81 * NINE, CACHE_LINE);

export function boxDigitAt(address: usize): BoxDigit {
  return changetype<BoxDigit>(address);
}

export function cellAt(slot: u32): Cell {
  return changetype<Cell>(CELLS + slot * CELL);
}

/** The cell's candidate for the first digit. The others follow, DIGIT bytes apart. */
export function candidatesOf(slot: u32): usize {
  return CANDIDATES + slot * PLANE + (slot / 9) * (BOX - NINE);
}

const SLOTS = memory.data(81);
for (let cell = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  store<u8>(cell, (row / 3) * 27 + (column / 3) * 9 + (row % 3) * 3 + (column % 3), SLOTS);
}

/** Turns a cell's number in reading order into its slot, and also the other way round. */
export function slotOf(cell: u32): u32 {
  return load<u8>(cell, SLOTS);
}

const TO_THE_RIGHT = memory.data<u8>([1, 2, 0, 4, 5, 3, 7, 8, 6]);
const BELOW = memory.data<u8>([3, 4, 5, 6, 7, 8, 0, 1, 2]);

/** The next box of the band, wrapping round. */
export function beside(box: u32): u32 {
  return load<u8>(box, TO_THE_RIGHT);
}

/** The next box of the stack, wrapping round. */
export function below(box: u32): u32 {
  return load<u8>(box, BELOW);
}
