// The digits that each lane has placed: putting them in, taking them back, and reading them out.
import { addLane, all, and, any, none, or, or3, PLANE, removeLane, without } from "./bits";
import {
  BANNED,
  BOX,
  boxDigitAt,
  CANDIDATES,
  CELL,
  cellAt,
  CELLS,
  DIGIT,
  NINE,
  PLACED,
  slotOf,
} from "./planes";
import { SQUARE, transpose } from "./transpose";

export const ALL_DIGITS = 0x1ff;

/** The cell must be open. Its candidates follow suit at the next `refresh`. */
export function place(lane: u32, slot: u32, digit: u32): void {
  addLane(PLACED + slot * NINE + digit * PLANE, lane);
  removeLane(CELLS + slot * CELL, lane);
}

function filledAmong16(digits: usize): u64 {
  return i8x16.bitmask(i8x16.gt_s(v128.load(digits), none()));
}

/** Places 81 bytes in reading order: 0 for a blank, else the digit from 1. */
export function placeGrid(lane: u32, digits: usize): void {
  const first64 =
    filledAmong16(digits) |
    (filledAmong16(digits + 16) << 16) |
    (filledAmong16(digits + 32) << 32) |
    (filledAmong16(digits + 48) << 48);
  const last17 = filledAmong16(digits + 64) | (filledAmong16(digits + 65) << 1);
  for (let rest = first64; rest; rest &= rest - 1) {
    const cell = <u32>ctz(rest);
    place(lane, slotOf(cell), load<u8>(digits + cell) - 1);
  }
  for (let rest = last17; rest; rest &= rest - 1) {
    const cell = 64 + <u32>ctz(rest);
    place(lane, slotOf(cell), load<u8>(digits + cell) - 1);
  }
}

/** Bans all that 81 masks of 16 bits leave out. */
export function placeMarks(lane: u32, marks: usize): void {
  for (let cell: u32 = 0; cell < 81; cell++) {
    const banned = BANNED + slotOf(cell) * NINE;
    for (let rest = ~(<u32>load<u16>(marks + cell * 2)) & ALL_DIGITS; rest; rest &= rest - 1) {
      addLane(banned + ctz(rest) * PLANE, lane);
    }
  }
}

// @ts-ignore: decorator
@inline
function clearNine(at: usize, lanes: v128): void {
  v128.store(at, without(v128.load(at), lanes), 0 * PLANE);
  v128.store(at, without(v128.load(at, 1 * PLANE), lanes), 1 * PLANE);
  v128.store(at, without(v128.load(at, 2 * PLANE), lanes), 2 * PLANE);
  v128.store(at, without(v128.load(at, 3 * PLANE), lanes), 3 * PLANE);
  v128.store(at, without(v128.load(at, 4 * PLANE), lanes), 4 * PLANE);
  v128.store(at, without(v128.load(at, 5 * PLANE), lanes), 5 * PLANE);
  v128.store(at, without(v128.load(at, 6 * PLANE), lanes), 6 * PLANE);
  v128.store(at, without(v128.load(at, 7 * PLANE), lanes), 7 * PLANE);
  v128.store(at, without(v128.load(at, 8 * PLANE), lanes), 8 * PLANE);
}

export function clearMarks(lanes: v128): void {
  for (let slot: u32 = 0; slot < 81; slot++) clearNine(BANNED + slot * NINE, lanes);
}

/** Empties every cell of the `idle` lanes, and in the `resumed` ones the cells that 81 planes name. */
export function reopen(idle: v128, resumed: v128, planes: usize): void {
  for (let slot: u32 = 0; slot < 81; slot++) {
    const lanes = or(idle, and(resumed, v128.load(planes + slot * PLANE)));
    const cell = cellAt(slot);
    cell.open = or(cell.open, lanes);
    cell.hidden = without(cell.hidden, lanes);
    clearNine(PLACED + slot * NINE, lanes);
  }
}

function refreshed(x: v128, placed: v128, open: v128, reset: v128, taken: v128): v128 {
  return or(placed, without(and(or(x, reset), open), taken));
}

/**
 * Brings the candidates into line with the placed digits, box by box; the next round does the rows
 * and columns. In the `reset` lanes, open cells first get all their candidates back.
 */
export function refresh(reset: v128): void {
  for (let box: u32 = 0; box < 9; box++) {
    const cells = CELLS + box * 9 * CELL;
    for (let digit: u32 = 0; digit < 9; digit++) {
      const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
      const placed = PLACED + box * 9 * NINE + digit * PLANE;
      const p0 = v128.load(placed);
      const p1 = v128.load(placed, 1 * NINE);
      const p2 = v128.load(placed, 2 * NINE);
      const p3 = v128.load(placed, 3 * NINE);
      const p4 = v128.load(placed, 4 * NINE);
      const p5 = v128.load(placed, 5 * NINE);
      const p6 = v128.load(placed, 6 * NINE);
      const p7 = v128.load(placed, 7 * NINE);
      const p8 = v128.load(placed, 8 * NINE);
      const taken = or3(or3(p0, p1, p2), or3(p3, p4, p5), or3(p6, p7, p8));
      x.naked = taken;
      x.write(
        refreshed(x.c0, p0, v128.load(cells), reset, taken),
        refreshed(x.c1, p1, v128.load(cells, 1 * CELL), reset, taken),
        refreshed(x.c2, p2, v128.load(cells, 2 * CELL), reset, taken),
        refreshed(x.c3, p3, v128.load(cells, 3 * CELL), reset, taken),
        refreshed(x.c4, p4, v128.load(cells, 4 * CELL), reset, taken),
        refreshed(x.c5, p5, v128.load(cells, 5 * CELL), reset, taken),
        refreshed(x.c6, p6, v128.load(cells, 6 * CELL), reset, taken),
        refreshed(x.c7, p7, v128.load(cells, 7 * CELL), reset, taken),
        refreshed(x.c8, p8, v128.load(cells, 8 * CELL), reset, taken),
      );
    }
  }
}

/** Removes the banned candidates. Triads may stay too wide, which only delays a deduction. */
export function applyMarks(): void {
  for (let box: u32 = 0; box < 9; box++) {
    for (let digit: u32 = 0; digit < 9; digit++) {
      const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
      const banned = BANNED + box * 9 * NINE + digit * PLANE;
      x.write(
        without(x.c0, v128.load(banned)),
        without(x.c1, v128.load(banned, 1 * NINE)),
        without(x.c2, v128.load(banned, 2 * NINE)),
        without(x.c3, v128.load(banned, 3 * NINE)),
        without(x.c4, v128.load(banned, 4 * NINE)),
        without(x.c5, v128.load(banned, 5 * NINE)),
        without(x.c6, v128.load(banned, 6 * NINE)),
        without(x.c7, v128.load(banned, 7 * NINE)),
        without(x.c8, v128.load(banned, 8 * NINE)),
      );
    }
  }
}

/** Three squares. In a lane's row of square s, byte i has cells 16s + i and 48 + 16s + i as nibbles. */
const PACKED = memory.data(3 * <i32>SQUARE, 16);

/** Gets every lane's placed digits ready for `readGrid`. */
export function packGrids(): void {
  for (let cell: u32 = 0; cell < 81; cell++) {
    const placed = PLACED + slotOf(cell) * NINE;
    const is1 = v128.load(placed);
    const is2 = v128.load(placed, 1 * PLANE);
    const is3 = v128.load(placed, 2 * PLANE);
    const is4 = v128.load(placed, 3 * PLANE);
    const is5 = v128.load(placed, 4 * PLANE);
    const is6 = v128.load(placed, 5 * PLANE);
    const is7 = v128.load(placed, 6 * PLANE);
    const is8 = v128.load(placed, 7 * PLANE);
    const is9 = v128.load(placed, 8 * PLANE);
    const bits = PACKED + (cell < 48 ? 8 * cell : 8 * (cell - 48) + 4) * PLANE;
    v128.store(bits, or3(or(is3, is7), or(is1, is5), is9));
    v128.store(bits, or3(or(is3, is7), is2, is6), PLANE);
    v128.store(bits, or(or(is4, is5), or(is6, is7)), 2 * PLANE);
    v128.store(bits, or(is8, is9), 3 * PLANE);
  }
  for (let at = PACKED; at < PACKED + 3 * SQUARE; at += SQUARE) transpose(at, at);
}

/** Writes a lane's digits, as of the last `packGrids`, in the form that `placeGrid` takes. */
export function readGrid(lane: u32, digits: usize): void {
  const row = PACKED + lane * PLANE;
  const a = v128.load(row),
    b = v128.load(row, SQUARE),
    c = v128.load(row, 2 * SQUARE);
  const nibble = i8x16.splat(0x0f);
  v128.store(digits, and(a, nibble));
  v128.store(digits, and(b, nibble), 16);
  v128.store(digits, and(c, nibble), 32);
  v128.store(digits, and(i16x8.shr_u(a, 4), nibble), 48);
  v128.store(digits, and(i16x8.shr_u(b, 4), nibble), 64);
  store<u8>(digits, i8x16.extract_lane_u(c, 0) >> 4, 80);
}
