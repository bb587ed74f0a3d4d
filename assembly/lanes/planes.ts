// The state of all 128 grids, as planes. Cells, boxes and digits count from 0, in reading order. A
// cell's *spot* is its place in its box.
//
//   CANDIDATES  [box][digit]    c0 c1 c2 | row0     c0 to c8: the digit may still go in that spot.
//                               c3 c4 c5 | row1     The *triads*, row0 to column2, are each the OR
//                               c6 c7 c8 | row2     of three spots.
//                               ---------+
//                               column0..2
//   CELLS       [cell]          What is known of the cell as a whole.
//   PLACED      [cell][digit]   The cell holds the digit. Unlike candidates, this outlives a dead end.
//   BANNED      [cell][digit]   Pencil marks rule the digit out.
import { or3 } from "../common/bitwise";
import { PLANE } from "./bits";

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

  /** The cell that comes `cells` later in reading order. */
  @inline
  plus(cells: u32): Cell {
    return changetype<Cell>(changetype<usize>(this) + cells * CELL);
  }
}

// Sizes, in bytes.
export const DIGIT = <u32>offsetof<BoxDigit>();
export const BOX = 9 * DIGIT;
const CELL = <u32>offsetof<Cell>();
export const NINE = 9 * PLANE;

const CACHE_LINE = 64;
export const CANDIDATES = memory.data(9 * BOX, CACHE_LINE);
const CELLS = memory.data(81 * CELL, CACHE_LINE);
export const PLACED = memory.data(81 * NINE, CACHE_LINE);
export const BANNED = memory.data(81 * NINE, CACHE_LINE);

export function boxDigitAt(address: usize): BoxDigit {
  return changetype<BoxDigit>(address);
}

export function cellAt(cell: u32): Cell {
  return changetype<Cell>(CELLS + cell * CELL);
}

const CORNERS = memory.data<u8>([0, 3, 6, 27, 30, 33, 54, 57, 60]);

/** The first cell of a box. */
export function cornerOf(box: u32): u32 {
  return load<u8>(box, CORNERS);
}

const SPOTS = memory.data<u8>([0, 1, 2, 9, 10, 11, 18, 19, 20]);

export function cellOf(box: u32, spot: u32): u32 {
  return cornerOf(box) + load<u8>(spot, SPOTS);
}

const FIRST_CANDIDATES = memory.data(81 * 4, 4);
for (let box: u32 = 0; box < 9; box++) {
  for (let spot: u32 = 0; spot < 9; spot++) {
    store<usize>(cellOf(box, spot) * 4, CANDIDATES + box * BOX + spot * PLANE, FIRST_CANDIDATES);
  }
}

/** The cell's candidate for the first digit. The others follow, DIGIT bytes apart. */
export function candidatesOf(cell: u32): usize {
  return load<usize>(cell * 4, FIRST_CANDIDATES);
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
