// Hidden singles, in eight houses at once. The list has the first cell of each house, then the second, and so on.
import { singlesOf } from "../common/vectors";
import { allDigits, CELL_BYTES, CELLS, digitsAt, isSingle, narrow, VECTOR_BYTES } from "./cells";
import { cellAt, Condition } from "./condition";

const HIDDEN = memory.data(16, 16);

/** Solves each listed cell that holds a `hidden` digit. False if one holds two. */
export function placeHidden(start: usize, end: usize, stride: usize, hidden: i32): bool {
  for (let place = start; place < end; place += stride) {
    const own = digitsAt(cellAt(place)) & hidden;
    if (!isSingle(own)) return false;
    narrow(cellAt(place), select(own, -1, own));
  }
  return true;
}


@inline
function gather(place: usize): v128 {
  let x = v128.load_splat<u16>(cellAt(place), CELLS);
  x = v128.load_lane<u16>(load<u16>(place, 2), x, 1, CELLS);
  x = v128.load_lane<u16>(load<u16>(place, 4), x, 2, CELLS);
  x = v128.load_lane<u16>(load<u16>(place, 6), x, 3, CELLS);
  x = v128.load_lane<u16>(load<u16>(place, 8), x, 4, CELLS);
  x = v128.load_lane<u16>(load<u16>(place, 10), x, 5, CELLS);
  x = v128.load_lane<u16>(load<u16>(place, 12), x, 6, CELLS);
  return v128.load_lane<u16>(load<u16>(place, 14), x, 7, CELLS);
}

export function reviseHouses(houses: Condition): bool {
  const end = houses.cellsEnd;
  let once = i16x8.splat(0);
  let twice = once;
  let solved = once;
  for (let place = houses.cells; place < end; place += VECTOR_BYTES) {
    const digits = gather(place);
    twice = v128.or(twice, v128.and(once, digits));
    once = v128.or(once, digits);
    solved = v128.or(solved, singlesOf(digits));
  }
  if (v128.any_true(v128.xor(once, i16x8.splat(<i16>allDigits)))) return false;
  const hidden = v128.andnot(once, v128.or(twice, solved));
  v128.store(HIDDEN, hidden);
  for (let lanes = i16x8.bitmask(i16x8.ne(hidden, i16x8.splat(0))); lanes; lanes &= lanes - 1) {
    const at = CELL_BYTES * ctz(lanes);
    if (!placeHidden(houses.cells + at, end, VECTOR_BYTES, load<u16>(at, HIDDEN))) return false;
  }
  return true;
}
