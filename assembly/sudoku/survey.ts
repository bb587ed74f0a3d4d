// What propagation has left in each lane.
import {
  and,
  and3,
  any,
  atLeastTwo,
  carryBit,
  none,
  or,
  or3,
  PLANE,
  sumBit,
  without,
} from "./bits";
import { BOX, boxDigitAt, CANDIDATES, cellAt, DIGIT, NINE, PLACED } from "./planes";

/** Lanes with a cell that is still open. */
export let unsolved = none();
/** Lanes with a cell that was solved too late in the round for its peers to know. */
export let late = none();

function record(placed: usize, x: v128, open: v128): void {
  v128.store(placed, or(v128.load(placed), without(x, open)));
}

/** Counts each cell's candidates, and records the digit of each cell that has only one. */
export function survey(): void {
  let anyOpen = none();
  let anySolved = none();
  for (let box: u32 = 0; box < 9; box++) {
    for (let spot: u32 = 0; spot < 9; spot++) {
      const at = CANDIDATES + box * BOX + spot * PLANE;
      const x0 = v128.load(at);
      const x1 = v128.load(at, 1 * DIGIT);
      const x2 = v128.load(at, 2 * DIGIT);
      const x3 = v128.load(at, 3 * DIGIT);
      const x4 = v128.load(at, 4 * DIGIT);
      const x5 = v128.load(at, 5 * DIGIT);
      const x6 = v128.load(at, 6 * DIGIT);
      const x7 = v128.load(at, 7 * DIGIT);
      const x8 = v128.load(at, 8 * DIGIT);
      // The count is odd + 2 * (a + b + c + d).
      const low = sumBit(x0, x1, x2),
        middle = sumBit(x3, x4, x5),
        high = sumBit(x6, x7, x8);
      const a = carryBit(x0, x1, x2),
        b = carryBit(x3, x4, x5),
        c = carryBit(x6, x7, x8);
      const odd = sumBit(low, middle, high),
        d = carryBit(low, middle, high);
      const open = or(or3(a, b, c), d);
      const few = without(open, or(atLeastTwo(a, b, c), and(or3(a, b, c), d)));
      const cell = cellAt(box * 9 + spot);
      anyOpen = or(anyOpen, open);
      anySolved = or(anySolved, without(cell.open, open));
      cell.open = open;
      cell.few = few;
      cell.pair = without(few, odd);
      const placed = PLACED + (box * 9 + spot) * NINE;
      record(placed, x0, open);
      record(placed + 1 * PLANE, x1, open);
      record(placed + 2 * PLANE, x2, open);
      record(placed + 3 * PLANE, x3, open);
      record(placed + 4 * PLANE, x4, open);
      record(placed + 5 * PLANE, x5, open);
      record(placed + 6 * PLANE, x6, open);
      record(placed + 7 * PLANE, x7, open);
      record(placed + 8 * PLANE, x8, open);
    }
  }
  unsolved = anyOpen;
  late = anySolved;
}

/**
 * Of lanes with no open cell, those in which every house has every digit. This test is exact, so no
 * count rests on propagation having noticed each contradiction.
 */
export function validAmong(lanes: v128): v128 {
  if (!any(lanes)) return lanes;
  for (let i: u32 = 0; i < 3; i++) {
    for (let digit: u32 = 0; digit < 9; digit++) {
      const band = CANDIDATES + 3 * i * BOX + digit * DIGIT;
      const a = boxDigitAt(band),
        b = boxDigitAt(band + BOX),
        c = boxDigitAt(band + 2 * BOX);
      const stack = CANDIDATES + i * BOX + digit * DIGIT;
      const d = boxDigitAt(stack),
        e = boxDigitAt(stack + 3 * BOX),
        f = boxDigitAt(stack + 6 * BOX);
      const boxes = and3(
        or3(a.row0, a.row1, a.row2),
        or3(b.row0, b.row1, b.row2),
        or3(c.row0, c.row1, c.row2),
      );
      const rows = and3(
        or3(a.row0, b.row0, c.row0),
        or3(a.row1, b.row1, c.row1),
        or3(a.row2, b.row2, c.row2),
      );
      const columns = and3(
        or3(d.column0, e.column0, f.column0),
        or3(d.column1, e.column1, f.column1),
        or3(d.column2, e.column2, f.column2),
      );
      lanes = and(lanes, and3(boxes, rows, columns));
    }
  }
  return lanes;
}
