// A pair's data are 16 lanes for each of its cells: for each digit there, what the other may then hold.
import { isEmpty } from "../common/vectors";
import { CELL_BYTES, digitsAt, narrow } from "./cells";
import { cellAt, Condition } from "./condition";


@inline
function supported(partners: usize, others: i32): i32 {
  const digits = i16x8.splat(<i16>others);
  const low = isEmpty(v128.and(v128.load(partners), digits));
  const high = isEmpty(v128.and(v128.load(partners, 16), digits));
  return ~i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}


@inline
export function revisePair(pair: Condition): void {
  const first = cellAt(pair.cells);
  const second = cellAt(pair.cells + CELL_BYTES);
  narrow(first, supported(pair.cellsEnd, digitsAt(second)));
  narrow(second, supported(pair.cellsEnd + 32, digitsAt(first)));
}
