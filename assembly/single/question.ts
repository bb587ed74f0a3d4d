// The puzzle that the host asks about, and the two answers that need no search.
import { CELLS, loneCells, only, peersOf, VECTOR } from "./cells";

/** In: a digit for each cell, or 0. */
export const GIVENS = memory.data(CELLS);
/** In: the digit to try first in each cell. Out: the solution, if it is asked for. */
export const DIGITS = memory.data(CELLS);

/** For each of 0 to 9, the cells that hold it in GIVENS, and in DIGITS. */
const GIVEN_SETS = memory.data(10 * <i32>VECTOR, 16);
const DIGIT_SETS = memory.data(10 * <i32>VECTOR, 16);

function sortCells(digits: usize, sets: usize): void {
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

/** Whether the givens alone leave a digit no other place in one of the cell's houses. */
export function isHiddenSingle(cell: i32, digit: i32): bool {
  const places = v128.andnot(givenAs(0), peersOf(givenAs(digit)));
  return v128.any_true(v128.and(loneCells(v128.or(places, givenAs(digit))), only(cell)));
}

/**
 * Whether the cell's digit and some other can trade places in DIGITS, a solution, with no given
 * touched. The trade spreads from the cell to every peer that holds either digit.
 */
export function canTrade(cell: i32, digit: i32): bool {
  sortCells(DIGITS, DIGIT_SETS);
  const own = v128.load(DIGIT_SETS + <usize>digit * VECTOR);
  for (let other = 1; other <= 9; other++) {
    if (other == digit) continue;
    let rest = v128.or(own, v128.load(DIGIT_SETS + <usize>other * VECTOR));
    let front = only(cell);
    while (!v128.any_true(v128.andnot(front, givenAs(0)))) {
      rest = v128.andnot(rest, front);
      front = v128.and(peersOf(front), rest);
      if (!v128.any_true(front)) return true;
    }
  }
  return false;
}
