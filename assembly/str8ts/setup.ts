// Turns a puzzle into lines.
import { read, write } from "../common/arena";
import { listArrangements } from "./arrangements";
import {
  ALL_DIGITS,
  cellAt,
  copyState,
  Geometry,
  geometryAt,
  LANES,
  lineAt,
  LINES,
  NO_CELL,
  NOWHERE,
  SIDE,
  STATE,
  STATE_BYTES,
} from "./line";

/** The host writes a byte for each cell here, row by row: its digit or 0, and 1 if it is black. */
export const GIVENS = memory.data(SIDE * SIDE);
export const BLACK = memory.data(SIDE * SIDE);
/** The state before any deduction. */
export const ROOT = memory.data(STATE_BYTES, 64);

/** For each line, a bit for each white position, and the digits that are given in it. */
const WHITES = memory.data(LINES * 4, 4);
const USED = memory.data(LINES * 4, 4);

export let size = 0;
export let hasClash = false;

function addCell(index: i32, position: i32, digit: i32, isWhite: bool): void {
  const used = read(USED, index);
  if (used & digit) hasClash = true;
  write(USED, index, used | digit);
  write(WHITES, index, read(WHITES, index) | (i32(isWhite) << position));
}

/** A cell's given, as a set of digits. */
@inline
function givenAt(cell: i32): i32 {
  return (1 << (<i32>load<u8>(GIVENS + cell))) >> 1;
}


@inline
function laneOf(index: i32, position: i32): i32 {
  return popcnt(read(WHITES, index) & ((1 << position) - 1));
}

/** The address of a white cell's candidates. */
export function candidatesAt(row: i32, column: i32): usize {
  return cellAt(row, laneOf(row, column));
}


@inline
function setLane(geometry: Geometry, field: usize, lane: i32, value: i32): void {
  store<u16>(changetype<usize>(geometry) + field + 2 * lane, value);
}

function clearLine(index: i32): void {
  const line = lineAt(index);
  line.cells = i16x8.splat(<i16>NO_CELL);
  line.ninth = <u16>NO_CELL;
  line.must = 0;
  line.may = u16(ALL_DIGITS >> (SIDE - size));
  const geometry = geometryAt(index);
  geometry.rotate1 = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  geometry.lengths = geometry.positions = i16x8.splat(0);
  geometry.twins = i16x8.splat(<i16>NOWHERE);
  geometry.ninthTwin = <u16>NOWHERE;
  geometry.heads = 0;
}


@inline
function linkCell(index: i32, position: i32, crossing: i32, across: i32, digits: i32): void {
  const geometry = geometryAt(index);
  const lane = laneOf(index, position);
  const twin = cellAt(crossing, laneOf(crossing, across));
  store<u16>(cellAt(index, lane), digits);
  setLane(geometry, offsetof<Geometry>("twins"), lane, <i32>(twin - STATE));
  if (lane < LANES) setLane(geometry, offsetof<Geometry>("positions"), lane, 1 << position);
}

function findCompartments(index: i32): void {
  const geometry = geometryAt(index);
  let whites = read(WHITES, index);
  for (let head = 0; whites;) {
    whites >>= ctz(whites);
    const length = ctz(~whites);
    whites >>= length;
    if (length > LANES) break;
    geometry.heads |= 1 << head;
    const end = head + length;
    for (let lane = head; lane < end; lane++) {
      const next = lane + 1 < end ? lane + 1 : head;
      setLane(geometry, offsetof<Geometry>("lengths"), lane, length);
      // The bytes 2 * next and 2 * next + 1.
      setLane(geometry, offsetof<Geometry>("rotate1"), lane, 0x0202 * next + 0x0100);
    }
    head = end;
  }
  geometry.rotate2 = v128.swizzle(geometry.rotate1, geometry.rotate1);
  geometry.rotate4 = v128.swizzle(geometry.rotate2, geometry.rotate2);
}

/** Takes up the puzzle in GIVENS and BLACK. */
export function open(side: i32): void {
  size = side;
  hasClash = false;
  for (let index = 0; index < LINES; index++) {
    write(WHITES, index, 0);
    write(USED, index, 0);
    clearLine(index);
  }
  for (let row = 0, cell = 0; row < side; row++) {
    for (let column = 0; column < side; column++, cell++) {
      const isWhite = !load<u8>(BLACK + cell);
      addCell(row, column, givenAt(cell), isWhite);
      addCell(SIDE + column, row, givenAt(cell), isWhite);
    }
  }
  for (let row = 0; row < side; row++) {
    for (let whites = read(WHITES, row); whites; whites &= whites - 1) {
      const column = ctz(whites);
      const used = read(USED, row) | read(USED, SIDE + column);
      const given = givenAt(row * side + column);
      const digits = given ? given : ((1 << side) - 1) & ~used;
      linkCell(row, column, SIDE + column, row, digits);
      linkCell(SIDE + column, row, row, column, digits);
    }
  }
  for (let index = 0; index < LINES; index++) {
    findCompartments(index);
    listArrangements(index, lineAt(index), geometryAt(index));
  }
  copyState(ROOT, STATE);
}
