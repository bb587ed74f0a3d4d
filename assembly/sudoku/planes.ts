// The state of all 128 grids, as planes. Digits count from 0. Cells are stored box by box: a cell's
// *spot* is its place in its box, and its *slot* is box * 9 + spot.
//
//   CANDIDATES  [box][digit]    c0 c1 c2 | row0     c0..c8: the digit may still go in that spot
//                               c3 c4 c5 | row1     row0..column2: the triads, each the OR of
//                               c6 c7 c8 | row2     three spots
//                               ---------+
//                               column0..2
//   CELLS       [slot]          what is known of the cell as a whole
//   PLACED      [slot][digit]   the cell holds the digit. Unlike candidates, these outlive a dead end
//   BANNED      [slot][digit]   pencil marks rule the digit out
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
  /** Some cell of the box has no other digit, and the digit has left all cells that do. */
  naked: v128;

  /** Sets the nine candidates, and the triads to match. */
  @inline
  // prettier-ignore
  write(c0: v128, c1: v128, c2: v128, c3: v128, c4: v128, c5: v128, c6: v128, c7: v128, c8: v128): void {
    this.c0 = c0;
    this.c1 = c1;
    this.c2 = c2;
    this.row0 = or3(c0, c1, c2);
    this.c3 = c3;
    this.c4 = c4;
    this.c5 = c5;
    this.row1 = or3(c3, c4, c5);
    this.c6 = c6;
    this.c7 = c7;
    this.c8 = c8;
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
  /** Some digit has no other place in the box, and all digits that do have left the cell. */
  hidden: v128;
  /** It has two or three candidates. */
  few: v128;
  /** It has two candidates. */
  pair: v128;
}

// Strides, in bytes.
export const DIGIT: u32 = <u32>offsetof<BoxDigit>();
export const BOX: u32 = 9 * DIGIT;
export const CELL: u32 = <u32>offsetof<Cell>();
export const NINE: u32 = 9 * PLANE;

export const CANDIDATES = memory.data(9 * <i32>BOX, 16);
export const CELLS = memory.data(81 * <i32>CELL, 16);
export const PLACED = memory.data(81 * <i32>NINE, 16);
export const BANNED = memory.data(81 * <i32>NINE, 16);

export function boxDigitAt(address: usize): BoxDigit {
  return changetype<BoxDigit>(address);
}

export function cellAt(slot: u32): Cell {
  return changetype<Cell>(CELLS + slot * CELL);
}

/** The cell's candidate for the first digit. The others follow, DIGIT bytes apart. */
export function candidatesOf(slot: u32): usize {
  return CANDIDATES + (slot / 9) * BOX + (slot % 9) * PLANE;
}

const SLOTS = memory.data(81);
for (let cell = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  store<u8>(SLOTS + cell, (row / 3) * 27 + (column / 3) * 9 + (row % 3) * 3 + (column % 3));
}

/** Turns a cell's number in reading order into its slot, and also the other way round. */
export function slotOf(cell: u32): u32 {
  return load<u8>(cell, SLOTS);
}

/** The box `steps` to the right, wrapping round. */
export function besideBox(box: u32, steps: u32): u32 {
  return box - (box % 3) + ((box + steps) % 3);
}

/** The box `steps` further down, wrapping round. */
export function belowBox(box: u32, steps: u32): u32 {
  return (box + 3 * steps) % 9;
}
