// A compartment takes a *window*: a run of as many digits as it has cells. An *arrangement* gives
// disjoint windows to the compartments of one line. It is a vector with the window of each cell in
// that cell's lane. The digits that are in no window are packed above those of lanes 0 and 1:
//
//   bit     15       14   13 ... 9            8 ... 0
//   lane 0  NO_CELL       absent digits 5-1   window
//   lane 1  NO_CELL       absent digits 9-6   window
//
// Lone cells multiply the arrangements (five of them have 15,120), so those that would make the
// list too long stay *unlisted*: their lanes allow whatever the windows leave.
import { isEmpty, swapHalves, unionOfLanes } from "../common/vectors";
import {
  ALL_DIGITS,
  compartmentUnions,
  firstLane,
  Geometry,
  LANES,
  lengthAt,
  Line,
  lineAt,
  geometryAt,
  LINES,
  NO_CELL,
  VECTOR_BYTES,
} from "./line";

/** Longer compartments are always listed. Three of length 2 have the most arrangements. */
const MOST_ARRANGEMENTS = 120;
const MOST_WITH_LONE_CELLS = 64;
const MOST_COMPARTMENTS = 5;
/** Each compartment of a line adds a list. One that proves too long may for a moment take the room of nine. */
const LISTS = memory.data((LINES * MOST_COMPARTMENTS + 9) * MOST_ARRANGEMENTS * VECTOR_BYTES, 64);


@inline
function packAbsent(digits: i32): v128 {
  return i32x4.replace_lane(i32x4.splat(0), 0, ((digits & 0x1f) << 9) | ((digits >> 5) << 25));
}


@inline
export function absentFrom(arrangement: v128): i32 {
  const packed = i32x4.extract_lane(arrangement, 0);
  return ((packed >> 9) & 0x1f) | ((packed >> 20) & 0x1e0);
}


@inline
export function hasSeveralArrangements(line: Line, geometry: Geometry): bool {
  return line.liveEnd - geometry.arrangements > <usize>VECTOR_BYTES;
}

/** All ones if no lane holds anything, and otherwise all zeros. */
@inline
function isAllEmpty(x: v128): v128 {
  return i64x2.eq(v128.or(x, swapHalves(x)), i64x2.splat(0));
}

/**
 * Drops the arrangements that leave a cell without a candidate, a window's digit without a cell,
 * or a `must` digit out, and returns the union of the rest. Dropped ones move past `liveEnd`, so
 * restoring that brings them back. The list must not be empty.
 */
@inline
export function filterArrangements(line: Line, geometry: Geometry, cells: v128): v128 {
  const homeless = v128.andnot(geometry.listed, compartmentUnions(geometry, cells));
  const banned = v128.or(homeless, packAbsent(line.must & geometry.listedDigits));
  let union = i16x8.splat(0);
  let live = geometry.arrangements;
  let at = live;
  const end = line.liveEnd;
  // Whether one fits is known late and cannot be predicted, so each is swapped either way.
  do {
    const arrangement = v128.load(at);
    const faults = v128.or(v128.and(arrangement, banned), isEmpty(v128.and(arrangement, cells)));
    const fits = isAllEmpty(faults);
    v128.store(at, v128.load(live));
    v128.store(live, arrangement);
    union = v128.or(union, v128.and(arrangement, fits));
    live += i32x4.extract_lane(fits, 0) & VECTOR_BYTES;
  } while ((at += VECTOR_BYTES) < end);
  line.liveEnd = live;
  return union;
}

/** In each lane, the starts of the windows of this length that hold any of its digits. */
@inline
function startsMeeting(digits: v128, length: i32): v128 {
  // Three shifts, whose subsets add up to every distance below `length`.
  digits = v128.or(digits, i16x8.shr_u(digits, length >> 1));
  digits = v128.or(digits, i16x8.shr_u(digits, (length + 1) >> 2));
  return v128.or(digits, i16x8.shr_u(digits, (length + 3) >> 3));
}

/**
 * Follows the list with its extensions by a window for the compartment at `head`. Those become
 * the list, unless there are more than `most`.
 */
function extend(line: Line, geometry: Geometry, head: i32, most: i32): void {
  const length = lengthAt(geometry, head);
  const offsets = i16x8.sub(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>head));
  const lanes = i16x8.lt_u(offsets, i16x8.splat(<i16>length));
  const digits = unionOfLanes(v128.and(line.cells, lanes));
  // A window must give each cell a candidate, and each of its digits a cell.
  const starving = unionOfLanes(v128.andnot(lanes, startsMeeting(line.cells, length)));
  const homeless = startsMeeting(v128.not(digits), length);
  const start = geometry.arrangements;
  const oldEnd = line.liveEnd;
  let end = oldEnd;
  const first = firstLane(v128.or(starving, homeless)) ^ ALL_DIGITS;
  for (let starts = first; starts; starts &= starts - 1) {
    const window = ((1 << length) - 1) << ctz(starts);
    const placed = v128.and(i16x8.splat(<i16>window), lanes);
    const needed = packAbsent(window);
    const taken = v128.or(needed, v128.andnot(i16x8.splat(<i16>window), lanes));
    const cleared = v128.or(taken, v128.and(lanes, i16x8.splat(<i16>ALL_DIGITS)));
    for (let at = start; at < oldEnd; at += VECTOR_BYTES) {
      v128.store(end, v128.or(v128.andnot(v128.load(at), cleared), placed));
      end += VECTOR_BYTES * i32((i32x4.extract_lane(needed, 0) & ~load<i32>(at)) == 0);
    }
  }
  if (end - oldEnd > <usize>most * VECTOR_BYTES) {
    geometry.listedDigits &= <u16>~firstLane(digits);
    return;
  }
  geometry.arrangements = oldEnd;
  line.liveEnd = end;
  geometry.listed = v128.or(geometry.listed, v128.and(lanes, i16x8.splat(<i16>ALL_DIGITS)));
}

/** Lists a line's arrangements, in the room from `start` on. */
function listLine(line: Line, geometry: Geometry, start: usize): void {
  geometry.arrangements = start;
  geometry.listed = i16x8.splat(0);
  geometry.listedDigits = <u16>ALL_DIGITS;
  const spare = v128.and(line.cells, i16x8.splat(<i16>NO_CELL));
  const blank = v128.or(spare, i16x8.splat(<i16>ALL_DIGITS));
  v128.store(start, v128.or(blank, packAbsent(ALL_DIGITS)));
  line.liveEnd = start + VECTOR_BYTES;
  // Nine different digits are a run already, so such a line has no compartment.
  if (line.ninth != NO_CELL) line.must = <u16>ALL_DIGITS;
  const lone = i16x8.bitmask(i16x8.eq(geometry.lengths, i16x8.splat(1)));
  // The lone cells come last, as bits 8 to 15.
  for (let heads = (geometry.heads & ~lone) | (lone << LANES); heads; heads &= heads - 1) {
    const bit = ctz(heads);
    extend(line, geometry, bit % LANES, bit < LANES ? MOST_ARRANGEMENTS : MOST_WITH_LONE_CELLS);
  }
}

/** Lists the arrangements of every line. False if some line has none. */
export function listArrangements(): bool {
  let end = LISTS;
  for (let index = 0; index < LINES; index++) {
    listLine(lineAt(index), geometryAt(index), end);
    end = lineAt(index).liveEnd;
    if (end == geometryAt(index).arrangements) return false;
  }
  return true;
}
