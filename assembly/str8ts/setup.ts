// Turns a puzzle into lines.
import { read, write } from "../common/arena";
import { listArrangements } from "./arrangements";
import {
  ALL_DIGITS,
  cellAt,
  copyState,
  geometryAt,
  lineAt,
  LINES,
  NO_CELL,
  NOWHERE,
  setBounds,
  setTwin,
  SIDE,
  STATE,
  STATE_BYTES,
} from "./line";
import { setShape } from "./shapes";

/** The host writes a byte for each cell here, row by row: its digit or 0, and 1 if it is black. */
export const GIVENS = memory.data(SIDE * SIDE);
export const BLACK = memory.data(SIDE * SIDE);
/** The state before any deduction. */
export const ROOT = memory.data(STATE_BYTES, 64);

/** For each line, a bit for each white position, and the digits that are given in it. */
const WHITES = memory.data(LINES * 4, 4);
const USED = memory.data(LINES * 4, 4);

export let size = 0;
/** Set if a given repeats in a line, or a line has no arrangement. */
export let hasClash = false;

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

/** Reads the line whose cells lie `stride` apart from `cell` on, and leaves its lanes spare. */
function readLine(index: i32, cell: i32, stride: i32): void {
  // A smaller grid leaves its last lines empty.
  const length = index % SIDE < size ? size : 0;
  let whites = 0;
  let used = 0;
  let repeated = 0;
  for (let position = 0; position < length; position++, cell += stride) {
    const given = givenAt(cell);
    repeated |= used & given;
    used |= given;
    whites |= i32(!load<u8>(BLACK + cell)) << position;
  }
  if (repeated) hasClash = true;
  write(WHITES, index, whites);
  write(USED, index, used);

  const line = lineAt(index);
  line.cells = i16x8.splat(<i16>NO_CELL);
  line.ninth = <u16>NO_CELL;
  setBounds(line, 0, ALL_DIGITS >> (SIDE - size));
  const geometry = geometryAt(index);
  geometry.twins = i16x8.splat(<i16>NOWHERE);
  setShape(geometry, whites);
}

/** Gives each white cell of a row its candidates, there and in its column. */
function fillRow(row: i32): void {
  const free = (ALL_DIGITS >> (SIDE - size)) & ~read(USED, row);
  for (let whites = read(WHITES, row), lane = 0; whites; whites &= whites - 1, lane++) {
    const column = SIDE + ctz(whites);
    const given = givenAt(row * size + ctz(whites));
    const digits = select(given, free & ~read(USED, column), given);
    const twinLane = laneOf(column, row);
    store<u16>(cellAt(row, lane), digits);
    store<u16>(cellAt(column, twinLane), digits);
    setTwin(geometryAt(row), lane, cellAt(column, twinLane));
    setTwin(geometryAt(column), twinLane, cellAt(row, lane));
  }
}

/** Takes up the puzzle in GIVENS and BLACK. */
export function open(side: i32): void {
  size = side;
  hasClash = false;
  for (let i = 0; i < SIDE; i++) {
    readLine(i, i * side, 1);
    readLine(SIDE + i, i, side);
  }
  for (let row = 0; row < side; row++) fillRow(row);
  if (!listArrangements()) hasClash = true;
  copyState(ROOT, STATE);
}
