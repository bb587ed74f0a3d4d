// The data are blocks of eight cases. A block has a vector for each cell, with what each case allows there.
// The condition's `value` is 1 if its cells must hold every digit between them.
import { isEmpty, unionOfLanes } from "../common/vectors";
import { allDigits, CELL_BYTES, digitsAt, MAX_CELLS, narrow, VECTOR_BYTES } from "./cells";
import { cellAt, Condition, lengthOf } from "./condition";

/** For each cell, the digits that some live case gives it, lane by lane. */
const SUPPORTS = memory.data(16 * MAX_CELLS, 16);

export function reviseCases(condition: Condition): void {
  const cells = condition.cells;
  const length = <usize>lengthOf(condition);
  const needed = i16x8.splat(<i16>(condition.value ? allDigits : 0));
  for (let i: usize = 0; i < length; i++) v128.store(i * VECTOR_BYTES, i16x8.splat(0), SUPPORTS);
  for (let block = condition.cellsEnd; block < condition.dataEnd; block += length * VECTOR_BYTES) {
    let dead = i16x8.splat(0);
    let missing = needed;
    for (let i: usize = 0; i < length; i++) {
      const digits = i16x8.splat(<i16>digitsAt(cellAt(cells + i * CELL_BYTES)));
      const left = v128.and(v128.load(block + i * VECTOR_BYTES), digits);
      dead = v128.or(dead, isEmpty(left));
      missing = v128.andnot(missing, left);
    }
    const live = v128.andnot(isEmpty(missing), dead);
    if (!v128.any_true(live)) continue;
    for (let at: usize = 0; at < length * VECTOR_BYTES; at += VECTOR_BYTES) {
      const own = v128.and(v128.load(block + at), live);
      v128.store(at, v128.or(v128.load(at, SUPPORTS), own), SUPPORTS);
    }
  }
  for (let i: usize = 0; i < length; i++) {
    const supports = unionOfLanes(v128.load(i * VECTOR_BYTES, SUPPORTS));
    narrow(cellAt(cells + i * CELL_BYTES), i16x8.extract_lane_u(supports, 0));
  }
}
