// What propagation has left in each lane.
import { and, and3, atLeastTwo, none, or, or3, without } from "../common/bitwise";
import { carryBit, PLANE, sumBit } from "./bits";
import {
  BOX,
  BoxDigit,
  boxDigitAt,
  CANDIDATES,
  candidatesOf,
  cellAt,
  DIGIT,
  NINE,
  PLACED,
} from "./planes";

/** Lanes with an open cell. */
export let unsolved = none();
/** Lanes with a cell that has two candidates. */
export let paired = none();
/** Lanes with a cell that has three candidates or more. */
export let wide = none();
/** Lanes with a cell that was solved too late in the round for its peers to have heard. */
export let moving = none();
/** Lanes with two such cells or more. */
export let movingFast = none();

function notePlaced(placed: usize, digit: u32, candidate: v128, solved: v128): void {
  const plane = placed + digit * PLANE;
  v128.store(plane, or(v128.load(plane), and(candidate, solved)));
}

/** Counts each cell's candidates, and records the digit of each cell that has only one. */
export function countCandidates(): void {
  let anyOpen = none(),
    anyPair = none(),
    anyWide = none();
  let oneLate = none(),
    twoLate = none();
  let cell: u32 = 0;
  do {
    const at = candidatesOf(cell);
    const d0 = v128.load(at);
    const d1 = v128.load(at, DIGIT);
    const d2 = v128.load(at, 2 * DIGIT);
    const d3 = v128.load(at, 3 * DIGIT);
    const d4 = v128.load(at, 4 * DIGIT);
    const d5 = v128.load(at, 5 * DIGIT);
    const d6 = v128.load(at, 6 * DIGIT);
    const d7 = v128.load(at, 7 * DIGIT);
    const d8 = v128.load(at, 8 * DIGIT);
    // The count is odd + 2 * (a + b + c + d).
    const low = sumBit(d0, d1, d2),
      middle = sumBit(d3, d4, d5),
      high = sumBit(d6, d7, d8);
    const a = carryBit(d0, d1, d2),
      b = carryBit(d3, d4, d5),
      c = carryBit(d6, d7, d8);
    const odd = sumBit(low, middle, high),
      d = carryBit(low, middle, high);
    const open = or(or3(a, b, c), d);
    const few = without(open, or(atLeastTwo(a, b, c), and(or3(a, b, c), d)));
    const state = cellAt(cell);
    state.few = few;
    const pair = (state.pair = without(few, odd));
    anyPair = or(anyPair, pair);
    anyWide = or(anyWide, without(open, pair));
    anyOpen = or(anyOpen, open);
    const late = without(state.open, open);
    twoLate = or(twoLate, and(oneLate, late));
    oneLate = or(oneLate, late);
    state.open = open;
    const placed = PLACED + cell * NINE;
    const solved = v128.not(open);
    notePlaced(placed, 0, d0, solved);
    notePlaced(placed, 1, d1, solved);
    notePlaced(placed, 2, d2, solved);
    notePlaced(placed, 3, d3, solved);
    notePlaced(placed, 4, d4, solved);
    notePlaced(placed, 5, d5, solved);
    notePlaced(placed, 6, d6, solved);
    notePlaced(placed, 7, d7, solved);
    notePlaced(placed, 8, d8, solved);
  } while (++cell < 81);
  unsolved = anyOpen;
  paired = anyPair;
  wide = anyWide;
  moving = oneLate;
  movingFast = twoLate;
}

function inBox(x: BoxDigit): v128 {
  return or3(x.row0, x.row1, x.row2);
}


@inline
function inRows(a: BoxDigit, b: BoxDigit, c: BoxDigit): v128 {
  return and3(
    or3(a.row0, b.row0, c.row0),
    or3(a.row1, b.row1, c.row1),
    or3(a.row2, b.row2, c.row2),
  );
}


@inline
function inColumns(a: BoxDigit, b: BoxDigit, c: BoxDigit): v128 {
  return and3(
    or3(a.column0, b.column0, c.column0),
    or3(a.column1, b.column1, c.column1),
    or3(a.column2, b.column2, c.column2),
  );
}

/**
 * Of lanes with no open cell, those in which every house has every digit. This test is exact, so no
 * count rests on propagation having noticed each contradiction.
 */
export function validAmong(lanes: v128): v128 {
  for (let i: u32 = 0; i < 3; i++) {
    let digit: u32 = 0;
    do {
      const band = CANDIDATES + 3 * i * BOX + digit * DIGIT;
      const left = boxDigitAt(band),
        centre = boxDigitAt(band + BOX),
        right = boxDigitAt(band + 2 * BOX);
      lanes = and3(
        lanes,
        inRows(left, centre, right),
        and3(inBox(left), inBox(centre), inBox(right)),
      );
      const stack = CANDIDATES + i * BOX + digit * DIGIT;
      lanes = and(
        lanes,
        inColumns(boxDigitAt(stack), boxDigitAt(stack + 3 * BOX), boxDigitAt(stack + 6 * BOX)),
      );
    } while (++digit < 9);
  }
  return lanes;
}
