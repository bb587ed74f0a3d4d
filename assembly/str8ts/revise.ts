import { isEmpty, repeatedInLanes, singlesOf, unionOfLanes } from "../common/vectors";
import { absentFrom, hasSeveralArrangements, filterArrangements } from "./arrangements";
import {
  ALL_DIGITS,
  firstLane,
  Geometry,
  geometryAt,
  LANES,
  Line,
  lineAt,
  NO_CELL,
  setBounds,
  SIDE,
  twinOf,
} from "./line";

/** In place of a set of lines: the grid has no solution. */
export const FAILED = -1;


@inline
function withoutSolved(cells: v128, solved: v128): v128 {
  return v128.or(v128.andnot(cells, solved), singlesOf(cells));
}


@inline
function emptyLanes(cells: v128): i32 {
  return i16x8.bitmask(isEmpty(cells));
}

/** Solves each cell that holds one of the `hidden` digits, and empties one that holds two. */
@inline
function placeHidden(cells: v128, hidden: v128): v128 {
  const held = v128.and(cells, hidden);
  return v128.or(v128.and(cells, isEmpty(held)), singlesOf(held));
}

/** Writes a line's cells here and in the crossing lines, and gives the positions that have changed. */
@inline
function storeCells(line: Line, geometry: Geometry, cells: v128): i32 {
  const lost = v128.andnot(geometry.positions, i16x8.eq(cells, line.cells));
  line.cells = cells;
  v128.store_lane<u16>(twinOf(geometry, 0), cells, 0);
  v128.store_lane<u16>(twinOf(geometry, 1), cells, 1);
  v128.store_lane<u16>(twinOf(geometry, 2), cells, 2);
  v128.store_lane<u16>(twinOf(geometry, 3), cells, 3);
  v128.store_lane<u16>(twinOf(geometry, 4), cells, 4);
  v128.store_lane<u16>(twinOf(geometry, 5), cells, 5);
  v128.store_lane<u16>(twinOf(geometry, 6), cells, 6);
  v128.store_lane<u16>(twinOf(geometry, 7), cells, 7);
  return firstLane(unionOfLanes(lost));
}

/** The lines that cross line `index` at these positions, and perhaps that line itself. */
@inline
function linesAfter(index: i32, positions: i32, isUnchecked: i32): i32 {
  return (positions << (index < SIDE ? SIDE : 0)) | (isUnchecked << index);
}

/** A line with a black cell, or of a grid below 9×9. */
@inline
function reviseShort(index: i32, line: Line, geometry: Geometry): i32 {
  const solved = unionOfLanes(singlesOf(line.cells));
  const barred = i16x8.splat(line.may ^ (<u16>ALL_DIGITS));
  let cells = v128.andnot(withoutSolved(line.cells, solved), barred);

  const arranged = filterArrangements(line, geometry, cells);
  cells = v128.and(cells, arranged);
  const must = line.must | firstLane(solved) | (absentFrom(arranged) ^ ALL_DIGITS);

  const may = firstLane(unionOfLanes(cells));
  const repeated = repeatedInLanes(cells);
  cells = placeHidden(cells, v128.andnot(i16x8.splat(<i16>must), repeated));

  const clashes = firstLane(v128.and(repeated, solved));
  if (clashes | (must & ~may) | emptyLanes(cells)) return FAILED;
  setBounds(line, must, may);
  const changed = storeCells(line, geometry, cells);
  // The shift drops NO_CELL.
  const isRepeated = v128.any_true(i16x8.shl(v128.and(singlesOf(cells), repeated), 1));
  const isUnarranged = i32(changed != 0) & i32(hasSeveralArrangements(line, geometry));
  return linesAfter(index, changed, i32(isRepeated) | isUnarranged);
}

/** A line of nine white cells holds every digit, and needs no arrangements. */
@inline function reviseFull(index: i32, line: Line, geometry: Geometry): i32 {
  const oldNinth = line.ninth;
  let ninth = i16x8.splat(oldNinth);
  const solved = v128.or(unionOfLanes(singlesOf(line.cells)), singlesOf(ninth));
  let cells = withoutSolved(line.cells, solved);
  ninth = withoutSolved(ninth, solved);

  const inLanes = unionOfLanes(cells);
  const missing = firstLane(v128.or(inLanes, ninth)) ^ ALL_DIGITS;
  const repeated = v128.or(repeatedInLanes(cells), v128.and(inLanes, ninth));
  cells = placeHidden(cells, v128.not(repeated));
  ninth = placeHidden(ninth, v128.not(repeated));

  const clashes = firstLane(v128.and(repeated, solved));
  if (clashes | missing | emptyLanes(i16x8.min_u(cells, ninth))) return FAILED;
  line.ninth = <u16>firstLane(ninth);
  store<u16>(twinOf(geometry, LANES), line.ninth);
  const changed = (i32(line.ninth != oldNinth) << LANES) | storeCells(line, geometry, cells);
  const singles = v128.or(singlesOf(cells), singlesOf(ninth));
  return linesAfter(index, changed, i32(v128.any_true(v128.and(singles, repeated))));
}

/**
 * Applies the rules of one line once. Returns the lines to revise next, or FAILED. They include this
 * one unless its solved cells are known to agree: no digit repeats, and an arrangement holds them.
 */
@inline
export function revise(index: i32): i32 {
  const line = lineAt(index);
  const geometry = geometryAt(index);
  return line.ninth == NO_CELL
    ? reviseShort(index, line, geometry)
    : reviseFull(index, line, geometry);
}
