// The puzzle that the host asks about.
import { allCells, CELLS, only, VECTOR } from "./cells";
import { OPEN, placesAt } from "./frame";

/** In: a digit for each cell, or 0. */
export const GIVENS = memory.data(CELLS);
/** In: a solution, or the digit to try first in each cell. */
export const DIGITS = memory.data(CELLS);

const GIVEN_SETS = memory.data(10 * <i32>VECTOR, 16);

/** Fills a set for each of 0 to 9 with the cells that hold it. */
export function sortCells(digits: usize, sets: usize): void {
  for (let at = sets; at < sets + 10 * VECTOR; at += VECTOR) v128.store(at, i32x4.splat(0));
  for (let cell = 0; cell < CELLS; cell++) {
    const at = sets + <usize>load<u8>(digits + <usize>cell) * VECTOR;
    v128.store(at, v128.or(v128.load(at), only(cell)));
  }
}

export function readGivens(): void {
  sortCells(GIVENS, GIVEN_SETS);
}

/** The cells in which a digit is given, or for 0 the blanks. */
export function givenAs(digit: i32): v128 {
  return v128.load(GIVEN_SETS + <usize>digit * VECTOR);
}

/** Gives a digit in a blank cell, or takes that given out. */
export function toggleGiven(cell: i32, digit: i32): void {
  store<u8>(GIVENS + <usize>cell, load<u8>(GIVENS + <usize>cell) ^ (<u8>digit));
  v128.store(GIVEN_SETS, v128.xor(givenAs(0), only(cell)));
  v128.store(GIVEN_SETS + <usize>digit * VECTOR, v128.xor(givenAs(digit), only(cell)));
}

/** The givens are left to `settle`, which finds any that clash. */
export function openFrame(frame: usize): void {
  for (let digit = 1; digit <= 9; digit++) {
    v128.store(placesAt(frame, digit), v128.or(givenAs(digit), givenAs(0)));
  }
  v128.store(frame, allCells(), OPEN);
}
