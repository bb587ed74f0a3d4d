// A cage, whose cells hold different digits. Its data list the sets that they may make.
import { isEmpty, unionOfLanes } from "../common/vectors";
import {
  CELL_BYTES,
  digitsAt,
  isSingle,
  narrow,
  narrowLanes,
  peersOf,
  stateBytes,
  VECTOR_BYTES,
} from "./cells";
import { cellAt, Condition } from "./condition";
import { placeHidden } from "./houses";

/** The open cells of the cage in hand. One more is written, and not counted. */
const OPEN = memory.data(2 * 17, 2);
/** For each of them, its peers, and in every lane the digits that it lacks. */
const OPEN_PEERS = memory.data(4 * 16, 4);
const LACKS = memory.data(16 * 16, 16);

/** The open cells must hold the `needed` digits, so each leaves any cell that sees all its places. */
function point(count: usize, needed: i32): void {
  for (let i: usize = 0; i < count; i++) {
    const cell = cellAt(OPEN + i * CELL_BYTES);
    store<usize>(4 * i, peersOf(cell), OPEN_PEERS);
    v128.store(16 * i, i16x8.splat(<i16>~digitsAt(cell)), LACKS);
  }
  for (let at: usize = 0; at < stateBytes; at += 2 * VECTOR_BYTES) {
    let low = i16x8.splat(<i16>needed);
    let high = low;
    for (let i: usize = 0; i < count; i++) {
      const peers = load<usize>(4 * i, OPEN_PEERS) + at;
      const lacks = v128.load(16 * i, LACKS);
      low = v128.and(low, v128.or(lacks, v128.load(peers)));
      high = v128.and(high, v128.or(lacks, v128.load(peers, 16)));
    }
    narrowLanes(at, low);
    narrowLanes(at + VECTOR_BYTES, high);
  }
}


@inline
function firstLane(x: v128): i32 {
  return i16x8.extract_lane_u(x, 0);
}

export function reviseSets(cage: Condition): bool {
  let once = 0;
  let twice = 0;
  let solved = 0;
  let openEnd = OPEN;
  for (let place = cage.cells, end = cage.cellsEnd; place < end; place += CELL_BYTES) {
    const digits = digitsAt(cellAt(place));
    twice |= once & digits;
    once |= digits;
    solved |= select(digits, 0, isSingle(digits));
    store<u16>(openEnd, cellAt(place));
    openEnd += select<usize>(0, CELL_BYTES, isSingle(digits));
  }

  const held = i16x8.splat(<i16>solved);
  const absent = i16x8.splat(<i16>~once);
  let some = i16x8.splat(0);
  let notAll = some;
  for (let at = cage.cellsEnd; at < cage.dataEnd; at += VECTOR_BYTES) {
    const sets = v128.load(at);
    let fits = isEmpty(v128.or(v128.andnot(held, sets), v128.and(sets, absent)));
    for (let place = OPEN; place < openEnd; place += CELL_BYTES) {
      const digits = i16x8.splat(<i16>digitsAt(cellAt(place)));
      fits = v128.andnot(fits, isEmpty(v128.and(sets, digits)));
    }
    some = v128.or(some, v128.and(fits, sets));
    notAll = v128.or(notAll, v128.andnot(fits, sets));
  }
  const allowed = firstLane(unionOfLanes(some));
  if (!allowed) return false;
  for (let place = OPEN; place < openEnd; place += CELL_BYTES) narrow(cellAt(place), allowed);

  const needed = allowed & ~firstLane(unionOfLanes(notAll)) & ~solved;
  if (needed & ~twice) return placeHidden(OPEN, openEnd, CELL_BYTES, needed & ~twice);
  if (needed) point((openEnd - OPEN) / CELL_BYTES, needed);
  return true;
}
