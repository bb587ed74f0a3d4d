import { isEmpty, repeatedInLanes, singlesOf, unionOfLanes } from "../common/vectors";
import { absentFrom, hasSeveralArrangements, filterArrangements } from "./arrangements";
import {
  ALL_DIGITS,
  firstLane,
  Geometry,
  geometryAt,
  LANES,
  lineAt,
  NO_CELL,
  SIDE,
  twinOf,
} from "./line";

/** In place of a set of lines: the grid has no solution. */
export const FAILED = -1;


@inline
function withoutSolved(cells: v128, solved: v128): v128 {
  return v128.or(v128.andnot(cells, solved), singlesOf(cells));
}

/** Solves each cell that holds one of the `hidden` digits, and empties one that holds two. */
@inline
function placeHidden(cells: v128, hidden: v128): v128 {
  const held = v128.and(cells, hidden);
  return v128.or(v128.and(cells, isEmpty(held)), singlesOf(held));
}


@inline
function storeTwins(geometry: Geometry, cells: v128, ninth: v128): void {
  v128.store_lane<u16>(twinOf(geometry, 0), cells, 0);
  v128.store_lane<u16>(twinOf(geometry, 1), cells, 1);
  v128.store_lane<u16>(twinOf(geometry, 2), cells, 2);
  v128.store_lane<u16>(twinOf(geometry, 3), cells, 3);
  v128.store_lane<u16>(twinOf(geometry, 4), cells, 4);
  v128.store_lane<u16>(twinOf(geometry, 5), cells, 5);
  v128.store_lane<u16>(twinOf(geometry, 6), cells, 6);
  v128.store_lane<u16>(twinOf(geometry, 7), cells, 7);
  v128.store_lane<u16>(twinOf(geometry, LANES), ninth, 0);
}

/**
 * Applies the rules of one line once. Returns the lines to revise next, or FAILED. They include this
 * one unless its solved cells are known to agree: no digit repeats, and an arrangement holds them.
 */
export function revise(index: i32): i32 {
  const line = lineAt(index);
  const geometry = geometryAt(index);
  const oldCells = line.cells;
  const oldNinth = i16x8.splat(line.ninth);

  const solved = v128.or(unionOfLanes(singlesOf(oldCells)), singlesOf(oldNinth));
  const barred = i16x8.splat(line.may ^ (<u16>ALL_DIGITS));
  let cells = v128.andnot(withoutSolved(oldCells, solved), barred);
  let ninth = withoutSolved(oldNinth, solved);

  const arranged = filterArrangements(line, geometry, cells);
  cells = v128.and(cells, arranged);
  const must = line.must | firstLane(solved) | (absentFrom(arranged) ^ ALL_DIGITS);

  const inLanes = unionOfLanes(cells);
  const repeated = v128.or(repeatedInLanes(cells), v128.and(inLanes, ninth));
  const may = firstLane(v128.or(inLanes, ninth));
  const hidden = v128.andnot(i16x8.splat(<i16>must), repeated);
  cells = placeHidden(cells, hidden);
  ninth = placeHidden(ninth, hidden);

  const clashes = firstLane(v128.and(repeated, solved));
  if (clashes | (must & ~may) || !i16x8.all_true(i16x8.min_u(cells, ninth))) return FAILED;
  line.cells = cells;
  line.ninth = i16x8.extract_lane_u(ninth, 0);
  line.must = <u16>must;
  line.may = <u16>may;
  storeTwins(geometry, cells, ninth);

  const lost = v128.andnot(geometry.positions, i16x8.eq(cells, oldCells));
  const ninthLost = v128.any_true(v128.xor(ninth, oldNinth));
  const crossing = firstLane(unionOfLanes(lost)) | (i32(ninthLost) << LANES);
  const singles = v128.andnot(
    v128.or(singlesOf(cells), singlesOf(ninth)),
    i16x8.splat(<i16>NO_CELL),
  );
  const isUnchecked =
    i32(v128.any_true(v128.and(singles, repeated))) |
    (i32(crossing != 0) & i32(hasSeveralArrangements(line, geometry)));
  return (crossing << (index < SIDE ? SIDE : 0)) | (isUnchecked << index);
}
