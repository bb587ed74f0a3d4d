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
import { isEmpty, unionOfLanes } from "../common/vectors";
import {
  ALL_DIGITS,
  compartmentUnions,
  firstLane,
  Geometry,
  lengthAt,
  Line,
  LINES,
  NO_CELL,
  VECTOR_BYTES,
} from "./line";

/** Longer compartments are always listed. Three of length 2 have the most arrangements. */
const MOST_ARRANGEMENTS = 120;
const MOST_WITH_LONE_CELLS = 64;
/** A list that is being extended may for a moment have nine times as many after it. */
const LISTS = memory.data((LINES + 9) * MOST_ARRANGEMENTS * VECTOR_BYTES, 64);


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

/**
 * Drops the arrangements that leave a cell without a candidate, a window's digit without a cell,
 * or a `must` digit out, and returns the union of the rest. Dropped ones move past `liveEnd`, so
 * restoring that brings them back.
 */
@inline
export function filterArrangements(line: Line, geometry: Geometry, cells: v128): v128 {
  const homeless = v128.andnot(geometry.listed, compartmentUnions(geometry, cells));
  const banned = v128.or(homeless, packAbsent(line.must & geometry.listedDigits));
  let union = i16x8.splat(0);
  let end = line.liveEnd;
  let at = geometry.arrangements;
  while (at < end) {
    const arrangement = v128.load(at);
    const faults = v128.or(v128.and(arrangement, banned), isEmpty(v128.and(arrangement, cells)));
    if (v128.any_true(faults)) {
      end -= VECTOR_BYTES;
      v128.store(at, v128.load(end));
      v128.store(end, arrangement);
    } else {
      union = v128.or(union, arrangement);
      at += VECTOR_BYTES;
    }
  }
  line.liveEnd = end;
  return union;
}

/**
 * Replaces the list by its extensions with a window for the compartment at `head`, unless there
 * are more than `most`.
 */
function extend(line: Line, geometry: Geometry, head: i32, most: i32): void {
  const length = lengthAt(geometry, head);
  const offsets = i16x8.sub(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>head));
  const lanes = i16x8.lt_u(offsets, i16x8.splat(<i16>length));
  const digits = firstLane(unionOfLanes(v128.and(line.cells, lanes)));
  const start = geometry.arrangements;
  const oldEnd = line.liveEnd;
  let end = oldEnd;
  for (let window = (1 << length) - 1; window <= digits; window <<= 1) {
    const placed = v128.and(i16x8.splat(<i16>window), lanes);
    const missed = v128.and(isEmpty(v128.and(placed, line.cells)), lanes);
    if (window & ~digits || v128.any_true(missed)) continue;
    const needed = packAbsent(window);
    const taken = v128.or(needed, v128.andnot(i16x8.splat(<i16>window), lanes));
    const kept = v128.not(v128.or(taken, v128.and(lanes, i16x8.splat(<i16>ALL_DIGITS))));
    for (let at = start; at < oldEnd; at += VECTOR_BYTES) {
      const arrangement = v128.load(at);
      v128.store(end, v128.or(v128.and(arrangement, kept), placed));
      end += v128.any_true(v128.andnot(needed, arrangement)) ? 0 : VECTOR_BYTES;
    }
  }
  if (end - oldEnd > <usize>most * VECTOR_BYTES) {
    geometry.listedDigits &= <u16>~digits;
    return;
  }
  line.liveEnd = start;
  for (let at = oldEnd; at < end; at += VECTOR_BYTES, line.liveEnd += VECTOR_BYTES) {
    v128.store(line.liveEnd, v128.load(at));
  }
  geometry.listed = v128.or(geometry.listed, v128.and(lanes, i16x8.splat(<i16>ALL_DIGITS)));
}

/** Lists a line's arrangements. Lines must come in order, since each uses the room after it. */
export function listArrangements(index: i32, line: Line, geometry: Geometry): void {
  geometry.arrangements = LISTS + index * MOST_ARRANGEMENTS * VECTOR_BYTES;
  geometry.listed = i16x8.splat(0);
  geometry.listedDigits = <u16>ALL_DIGITS;
  const spare = v128.and(line.cells, i16x8.splat(<i16>NO_CELL));
  const blank = v128.or(spare, i16x8.splat(<i16>ALL_DIGITS));
  v128.store(geometry.arrangements, v128.or(blank, packAbsent(ALL_DIGITS)));
  line.liveEnd = geometry.arrangements + VECTOR_BYTES;
  if (line.ninth != NO_CELL) {
    // Nine different digits are a run already.
    line.must = <u16>ALL_DIGITS;
    geometry.listedDigits = 0;
    return;
  }
  const lone = i16x8.bitmask(i16x8.eq(geometry.lengths, i16x8.splat(1)));
  for (let heads = geometry.heads & ~lone; heads; heads &= heads - 1) {
    extend(line, geometry, ctz<i32>(heads), MOST_ARRANGEMENTS);
  }
  for (let heads = geometry.heads & lone; heads; heads &= heads - 1) {
    extend(line, geometry, ctz<i32>(heads), MOST_WITH_LONE_CELLS);
  }
}
