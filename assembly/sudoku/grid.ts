// The digits that each lane has placed: putting them in, taking them back, and what they rule out.
import { addLane, and, and3, none, or, or3, PLANE, removeLane, without } from "./bits";
import {
  BOX,
  boxDigitAt,
  CANDIDATES,
  Cell,
  CELL,
  cellAt,
  CELLS,
  DIGIT,
  NINE,
  PLACED,
  slotOf,
} from "./planes";

/** The cell must be open. Its candidates follow suit at the next `refresh`. */
export function place(lane: u32, slot: u32, digit: u32): void {
  addLane(PLACED + slot * NINE + digit * PLANE, lane);
  removeLane(CELLS + slot * CELL + offsetof<Cell>("open"), lane);
}

function filledAmong16(digits: usize, first: u32): u64 {
  return (<u64>i8x16.bitmask(i8x16.gt_s(v128.load(digits + first), none()))) << (first % 64);
}


@inline
function placeCells(lane: u32, digits: usize, first: u32, cells: u64): void {
  for (; cells; cells &= cells - 1) {
    const cell = first + <u32>ctz(cells);
    place(lane, slotOf(cell), load<u8>(digits + cell) - 1);
  }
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
  let slot: u32 = 0;
  do {
    const lanes = or(idle, and(resumed, v128.load(planes + slot * PLANE)));
    const cell = cellAt(slot);
    cell.open = or(cell.open, lanes);
    cell.hidden = without(cell.hidden, lanes);
    clearNine(PLACED + slot * NINE, lanes);
  } while (++slot < 81);
}

function refreshed(candidate: v128, placed: v128, cell: usize, reset: v128, free: v128): v128 {
  return or(placed, and3(or(candidate, reset), changetype<Cell>(cell).open, free));
}

/**
 * Brings the candidates into line with the placed digits, box by box; the next round does the rows
 * and columns. In the `reset` lanes, open cells first get all their candidates back.
 */
export function refresh(reset: v128): void {
  for (let box: u32 = 0; box < 9; box++) {
    const cells = CELLS + box * 9 * CELL;
    let digit: u32 = 0;
    do {
      const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
      const placed = PLACED + box * 9 * NINE + digit * PLANE;
      const p0 = v128.load(placed);
      const p1 = v128.load(placed, NINE);
      const p2 = v128.load(placed, 2 * NINE);
      const p3 = v128.load(placed, 3 * NINE);
      const p4 = v128.load(placed, 4 * NINE);
      const p5 = v128.load(placed, 5 * NINE);
      const p6 = v128.load(placed, 6 * NINE);
      const p7 = v128.load(placed, 7 * NINE);
      const p8 = v128.load(placed, 8 * NINE);
      const taken = (x.naked = or3(or3(p0, p1, p2), or3(p3, p4, p5), or3(p6, p7, p8)));
      const free = v128.not(taken);
      x.setTriads(
        (x.c0 = refreshed(x.c0, p0, cells, reset, free)),
        (x.c1 = refreshed(x.c1, p1, cells + CELL, reset, free)),
        (x.c2 = refreshed(x.c2, p2, cells + 2 * CELL, reset, free)),
        (x.c3 = refreshed(x.c3, p3, cells + 3 * CELL, reset, free)),
        (x.c4 = refreshed(x.c4, p4, cells + 4 * CELL, reset, free)),
        (x.c5 = refreshed(x.c5, p5, cells + 5 * CELL, reset, free)),
        (x.c6 = refreshed(x.c6, p6, cells + 6 * CELL, reset, free)),
        (x.c7 = refreshed(x.c7, p7, cells + 7 * CELL, reset, free)),
        (x.c8 = refreshed(x.c8, p8, cells + 8 * CELL, reset, free)),
      );
    } while (++digit < 9);
  }
}
