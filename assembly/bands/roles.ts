// Which list plays which part in the sum. The comments elsewhere sum over the stacks and make tables
// of the bands, but the grid is read transposed whenever that is cheaper.
import { read, write } from "../common/arena";
import { List, listOf, sortBy, WEIGHT } from "./list";
import { dropImages, lengthWithoutImages } from "./renaming";

/** The stacks, in the order of the sum's three loops. */
export const OUTER = 0;
export const MIDDLE = 1;
export const INNER = 2;

/** The key band has the shortest list, and so the most zeros in its table. */
export const KEY = 0;
export const LEFT = 1;
export const RIGHT = 2;

/** The strip that has each role. */
const STACKS = memory.data(3 * 4, 4);
const BANDS = memory.data(3 * 4, 4);

export function stackList(role: i32): List {
  return listOf(read(STACKS, role));
}

export function bandList(role: i32): List {
  return listOf(read(BANDS, role));
}

/** The strip so many places on from this one, among the three that run the same way. */
function beside(strip: i32, places: i32): i32 {
  return strip - (strip % 3) + ((strip + places) % 3);
}

function lengthOf(strip: i32): i32 {
  return listOf(strip).length;
}

/** The strip whose renaming leaves the fewest terms to add. Of equals, the shortest. */
function chooseOuter(): i32 {
  let best = 0;
  let fewest = i64.MAX_VALUE;
  for (let strip = 0; strip < 6; strip++) {
    const others = <i64>lengthOf(beside(strip, 1)) * lengthOf(beside(strip, 2));
    const terms = others * lengthWithoutImages(listOf(strip));
    if (terms < fewest || (terms == fewest && lengthOf(strip) < lengthOf(best))) {
      best = strip;
      fewest = terms;
    }
  }
  return best;
}

function chooseKey(firstBand: i32): i32 {
  let best = firstBand;
  for (let band = firstBand + 1; band < firstBand + 3; band++) {
    if (lengthOf(band) < lengthOf(best)) best = band;
  }
  return best;
}

/** Puts each entry's splits in the order of the roles of the strips that they lie in. */
function reorderBoxes(list: List, across: usize): void {
  for (let i = 0; i < list.length; i++) {
    const entry = list.at(i);
    const first = entry.field(read(across, 0) % 3);
    const second = entry.field(read(across, 1) % 3);
    entry.third = entry.field(read(across, 2) % 3);
    entry.first = first;
    entry.second = second;
  }
}

/** Afterwards a band's fields are OUTER to INNER, and a stack's are KEY to RIGHT. */
export function assignRoles(): void {
  const outer = chooseOuter();
  const toInner = lengthOf(beside(outer, 1)) > lengthOf(beside(outer, 2)) ? 1 : 2;
  write(STACKS, OUTER, outer);
  write(STACKS, MIDDLE, beside(outer, 3 - toInner));
  write(STACKS, INNER, beside(outer, toInner));
  const key = chooseKey(outer < 3 ? 3 : 0);
  for (let role = KEY; role <= RIGHT; role++) write(BANDS, role, beside(key, role));

  dropImages(stackList(OUTER));
  for (let role = 0; role < 3; role++) {
    reorderBoxes(bandList(role), STACKS);
    sortBy(bandList(role), MIDDLE);
    reorderBoxes(stackList(role), BANDS);
    if (role != MIDDLE) sortBy(stackList(role), WEIGHT);
    sortBy(stackList(role), KEY);
  }
}
