// Digits that are given nowhere can be renamed freely. So two entries that differ by such a renaming
// lead to as many solutions, and in one list of the six, one entry may stand for both.
import { unusedDigits } from "./deals";
import { Entry, find, List } from "./list";
import { splitOf, SPLITS, tripleOf } from "./splits";

function swapDigits(triple: i32, pair: i32): i32 {
  return popcnt(triple & pair) == 1 ? triple ^ pair : triple;
}

function swappedKey(entry: Entry, pair: i32): i32 {
  let key = 0;
  for (let box = 0; box < 3; box++) {
    const first = swapDigits(tripleOf(entry.field(box), 0), pair);
    const second = swapDigits(tripleOf(entry.field(box), 1), pair);
    key = key * SPLITS + splitOf(first, second);
  }
  return key;
}

/** The key of an earlier entry that a swap of two unused digits turns this one into, or -1. */
function earlierImage(entry: Entry): i32 {
  for (let ones = unusedDigits; ones != 0; ones &= ones - 1) {
    for (let others = ones & (ones - 1); others != 0; others &= others - 1) {
      const key = swappedKey(entry, (ones & -ones) | (others & -others));
      if (key < entry.key) return key;
    }
  }
  return -1;
}

/** How many entries `dropImages` would leave. */
export function lengthWithoutImages(list: List): i32 {
  let length = 0;
  for (let i = 0; i < list.length; i++) length += i32(earlierImage(list.at(i)) < 0);
  return length;
}

/** Hands each entry's weight to an earlier image, if it has one, and drops it. */
export function dropImages(list: List): void {
  const length = list.length;
  for (let i = length - 1; i >= 0; i--) {
    const entry = list.at(i);
    const key = earlierImage(entry);
    if (key < 0) continue;
    find(list, key).weight += entry.weight;
    entry.weight = 0;
  }
  list.length = 0;
  for (let i = 0; i < length; i++) if (list.at(i).weight > 0) list.push().copy(list.at(i));
}
