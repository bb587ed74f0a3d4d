// Halves the work of counting. Suppose that each open cell has two candidates, and that each house
// has each digit in an even number of its open cells. Swapping every open cell of a solution to its
// other candidate then leaves each digit in each house an odd number of times, which is once. So the
// solutions pair off, and a guess has as many on one side as on the other.
import { and, none, or, without, xor } from "../common/bitwise";
import { PLANE, sumBit } from "./bits";
import { BOX, boxDigitAt, CANDIDATES, cellAt, cornerOf, DIGIT, NINE } from "./planes";

/** [line][digit], for the nine rows and then the nine columns: the count so far is odd. */
const PARITIES = memory.data(18 * NINE, PLANE);


@inline
function flipThree(at: usize, a: v128, b: v128, c: v128): void {
  v128.store(at, xor(v128.load(at), a));
  v128.store(at, xor(v128.load(at, NINE), b), NINE);
  v128.store(at, xor(v128.load(at, 2 * NINE), c), 2 * NINE);
}

/** Adds a box to the parities of its lines, and returns the lanes in which its own are not even. */
function addBox(box: u32): v128 {
  const corner = cellAt(cornerOf(box));
  const rows = PARITIES + (box - (box % 3)) * NINE;
  const columns = PARITIES + (9 + 3 * (box % 3)) * NINE;
  let odd = none();
  let digit: u32 = 0;
  do {
    const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
    const c0 = and(x.c0, corner.open);
    const c1 = and(x.c1, corner.plus(1).open);
    const c2 = and(x.c2, corner.plus(2).open);
    const c3 = and(x.c3, corner.plus(9).open);
    const c4 = and(x.c4, corner.plus(10).open);
    const c5 = and(x.c5, corner.plus(11).open);
    const c6 = and(x.c6, corner.plus(18).open);
    const c7 = and(x.c7, corner.plus(19).open);
    const c8 = and(x.c8, corner.plus(20).open);
    const top = sumBit(c0, c1, c2);
    const middle = sumBit(c3, c4, c5);
    const bottom = sumBit(c6, c7, c8);
    flipThree(rows + digit * PLANE, top, middle, bottom);
    flipThree(columns + digit * PLANE, sumBit(c0, c3, c6), sumBit(c1, c4, c7), sumBit(c2, c5, c8));
    odd = or(odd, sumBit(top, middle, bottom));
  } while (++digit < 9);
  return odd;
}

/** Of lanes whose open cells all have two candidates, those whose solutions pair off. */
export function mirroredAmong(lanes: v128): v128 {
  for (let box: u32 = 0; box < 9; box++) lanes = without(lanes, addBox(box));
  for (let at = PARITIES; at < PARITIES + 18 * NINE; at += PLANE) {
    lanes = without(lanes, v128.load(at));
    v128.store(at, none());
  }
  return lanes;
}
