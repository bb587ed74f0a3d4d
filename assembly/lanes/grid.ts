// The digits that each lane has placed: putting them in, taking them back, and what they rule out.
import { and, and3, none, or, or3, without } from "../common/bitwise";
import { addLane, PLANE } from "./bits";
import { BOX, boxDigitAt, CANDIDATES, Cell, cellAt, cornerOf, DIGIT, NINE, PLACED } from "./planes";

/** The cell must be empty. Its candidates follow suit at the next `refresh`. */
export function place(lane: u32, cell: u32, digit: u32): void {
  addLane(PLACED + cell * NINE + digit * PLANE, lane);
}

function filledAmong16(digits: usize, first: u32): u64 {
  return (<u64>i8x16.bitmask(i8x16.gt_s(v128.load(digits + first), none()))) << (first % 64);
}


@inline
function placeCells(lane: u32, digits: usize, first: u32, cells: u64): void {
  if (!cells) return;
  do {
    const cell = first + <u32>ctz(cells);
    place(lane, cell, load<u8>(digits + cell) - 1);
  } while ((cells &= cells - 1));
}

/** Places 81 bytes in reading order: 0 for a blank, else the digit from 1. */
export function placeGrid(lane: u32, digits: usize): void {
  const first32 = filledAmong16(digits, 0) | filledAmong16(digits, 16);
  placeCells(lane, digits, 0, first32 | filledAmong16(digits, 32) | filledAmong16(digits, 48));
  placeCells(lane, digits, 64, filledAmong16(digits, 64) | filledAmong16(digits, 65));
}

/** Takes `lanes` out of nine planes in a row. */
@inline
export function clearNine(at: usize, lanes: v128): void {
  const others = v128.not(lanes);
  v128.store(at, and(v128.load(at), others));
  v128.store(at, and(v128.load(at, PLANE), others), PLANE);
  v128.store(at, and(v128.load(at, 2 * PLANE), others), 2 * PLANE);
  v128.store(at, and(v128.load(at, 3 * PLANE), others), 3 * PLANE);
  v128.store(at, and(v128.load(at, 4 * PLANE), others), 4 * PLANE);
  v128.store(at, and(v128.load(at, 5 * PLANE), others), 5 * PLANE);
  v128.store(at, and(v128.load(at, 6 * PLANE), others), 6 * PLANE);
  v128.store(at, and(v128.load(at, 7 * PLANE), others), 7 * PLANE);
  v128.store(at, and(v128.load(at, 8 * PLANE), others), 8 * PLANE);
}

/** Empties all cells of the `idle` lanes, and in the `resumed` ones those that 81 `planes` name. */
export function reopen(idle: v128, resumed: v128, planes: usize): void {
  let cell: u32 = 0;
  do {
    const lanes = or(idle, and(resumed, v128.load(planes + cell * PLANE)));
    clearNine(PLACED + cell * NINE, lanes);
  } while (++cell < 81);
}

function anyOfThree(at: usize): v128 {
  return or3(v128.load(at), v128.load(at, PLANE), v128.load(at, 2 * PLANE));
}

function refreshCells(reset: v128): void {
  let cell: u32 = 0;
  do {
    const at = PLACED + cell * NINE;
    const state = cellAt(cell);
    state.open = v128.not(
      or3(anyOfThree(at), anyOfThree(at + 3 * PLANE), anyOfThree(at + 6 * PLANE)),
    );
    state.hidden = without(state.hidden, reset);
  } while (++cell < 81);
}

function refreshed(candidate: v128, placed: v128, cell: Cell, reset: v128, free: v128): v128 {
  return or(placed, and3(or(candidate, reset), cell.open, free));
}

/**
 * Brings the candidates into line with the placed digits, box by box; the next round does the rows
 * and columns. In the `reset` lanes, open cells first get all their candidates back.
 */
export function refresh(reset: v128): void {
  refreshCells(reset);
  for (let box: u32 = 0; box < 9; box++) {
    const corner = cellAt(cornerOf(box));
    let digit: u32 = 0;
    do {
      const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
      const placed = PLACED + cornerOf(box) * NINE + digit * PLANE;
      const p0 = v128.load(placed);
      const p1 = v128.load(placed, NINE);
      const p2 = v128.load(placed, 2 * NINE);
      const p3 = v128.load(placed, 9 * NINE);
      const p4 = v128.load(placed, 10 * NINE);
      const p5 = v128.load(placed, 11 * NINE);
      const p6 = v128.load(placed, 18 * NINE);
      const p7 = v128.load(placed, 19 * NINE);
      const p8 = v128.load(placed, 20 * NINE);
      const taken = (x.naked = or3(or3(p0, p1, p2), or3(p3, p4, p5), or3(p6, p7, p8)));
      const free = v128.not(taken);
      x.setTriads(
        (x.c0 = refreshed(x.c0, p0, corner, reset, free)),
        (x.c1 = refreshed(x.c1, p1, corner.plus(1), reset, free)),
        (x.c2 = refreshed(x.c2, p2, corner.plus(2), reset, free)),
        (x.c3 = refreshed(x.c3, p3, corner.plus(9), reset, free)),
        (x.c4 = refreshed(x.c4, p4, corner.plus(10), reset, free)),
        (x.c5 = refreshed(x.c5, p5, corner.plus(11), reset, free)),
        (x.c6 = refreshed(x.c6, p6, corner.plus(18), reset, free)),
        (x.c7 = refreshed(x.c7, p7, corner.plus(19), reset, free)),
        (x.c8 = refreshed(x.c8, p8, corner.plus(20), reset, free)),
      );
    } while (++digit < 9);
  }
}
