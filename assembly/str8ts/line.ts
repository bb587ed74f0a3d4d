// The rows are lines 0 to 8 and the columns 9 to 17, at every size. A line keeps the candidates of
// its white cells side by side in one vector, so each cell is stored twice:
//
//   row     .  .  #  .  .  .  #  #  .
//   lane    0  1     2  3  4        5     lanes 6 and 7, and the ninth cell, hold NO_CELL
//
// Only a 9×9 line without a black cell has a ninth, which lies just after the vector.

export const SIDE = 9;
export const LINES = 2 * SIDE;
export const ROWS = (1 << SIDE) - 1;
export const COLUMNS = ROWS << SIDE;
export const ALL_DIGITS = 0x1ff;
export const LANES = 8;
export const VECTOR_BYTES = 16;
/** What a spare lane holds: it looks solved, and is no digit. */
export const NO_CELL = 0x8000;

/** What the search knows about a line. Backtracking restores it. */
@unmanaged
export class Line {
  cells!: v128;
  ninth!: u16;
  /** The digits that the white cells are sure to hold, and those that they still can. */
  must!: u16;
  may!: u16;
  /** The end of the arrangements that are still possible. */
  liveEnd!: usize;
}

/** What follows from the positions of a line's white cells. */
@unmanaged
export class Shape {
  /** Swizzles that rotate the lanes of each compartment by 1, 2 and 4. */
  rotate1!: v128;
  rotate2!: v128;
  rotate4!: v128;
  /** For each lane, the length of its compartment. */
  lengths!: v128;
  /** For each lane, a bit for its position along the line. */
  positions!: v128;
  /** A bit for the first lane of each compartment. */
  heads!: i32;
  isKnown!: bool;
}

/** What stays the same about a line throughout a puzzle. */
@unmanaged
export class Geometry extends Shape {
  /** For each lane, the address of the same cell in the crossing line. */
  twins!: v128;
  ninthTwin!: u16;
  /** The digits that only the listed compartments can hold. */
  listedDigits!: u16;
  /** ALL_DIGITS in the lanes of the compartments that the arrangements list. */
  listed!: v128;
  arrangements!: usize;
}

const LINE_BYTES = 32;
const GEOMETRY_BYTES = 256;
export const STATE_BYTES = LINES * LINE_BYTES;
export const STATE = memory.data(STATE_BYTES + 2, 64);
if (STATE + STATE_BYTES > 0xffff) ERROR("a twin's address must fit in 16 bits");
const GEOMETRIES = memory.data(LINES * GEOMETRY_BYTES, 64);
/** The twin of every spare lane. */
export const NOWHERE = STATE + STATE_BYTES;


@inline
export function lineAt(index: i32): Line {
  return changetype<Line>(STATE + index * LINE_BYTES);
}


@inline
export function geometryAt(index: i32): Geometry {
  return changetype<Geometry>(GEOMETRIES + index * GEOMETRY_BYTES);
}

/** A line's `must`, and above it its `may`. A load waits unless one store has written all of it. */
@inline
export function boundsOf(line: Line): u32 {
  return load<u32>(changetype<usize>(line), offsetof<Line>("must"));
}


@inline
export function setBounds(line: Line, must: i32, may: i32): void {
  store<u32>(changetype<usize>(line), must | (may << 16), offsetof<Line>("must"));
}

/** The address of a cell's candidates. The ninth cell is lane 8. */
@inline
export function cellAt(index: i32, lane: i32): usize {
  return STATE + index * LINE_BYTES + 2 * lane;
}


@inline
export function lineOfCell(cell: usize): i32 {
  return <i32>((cell - STATE) / LINE_BYTES);
}


@inline
export function twinOf(geometry: Geometry, lane: i32): usize {
  return load<u16>(changetype<usize>(geometry) + 2 * lane, offsetof<Geometry>("twins"));
}


@inline
export function setTwin(geometry: Geometry, lane: i32, cell: usize): void {
  store<u16>(changetype<usize>(geometry) + 2 * lane, cell, offsetof<Geometry>("twins"));
}


@inline
export function lengthAt(geometry: Geometry, lane: i32): i32 {
  return load<u16>(changetype<usize>(geometry) + 2 * lane, offsetof<Geometry>("lengths"));
}

/** For each lane, the candidates of its whole compartment. */
@inline
export function compartmentUnions(geometry: Geometry, cells: v128): v128 {
  cells = v128.or(cells, v128.swizzle(cells, geometry.rotate1));
  cells = v128.or(cells, v128.swizzle(cells, geometry.rotate2));
  return v128.or(cells, v128.swizzle(cells, geometry.rotate4));
}

export function copyState(to: usize, from: usize): void {
  for (let end = from + STATE_BYTES; from < end; from += 64, to += 64) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
  }
}

/** The digits in the first lane of a vector. */
@inline
export function firstLane(x: v128): i32 {
  return i32x4.extract_lane(x, 0) & ALL_DIGITS;
}
