// Propagation, in all lanes at once, with no branch that depends on a grid.
//
// The hot loops of this module are shaped for V8. They test at the bottom, as it hoists nothing out
// of a loop that tests at the top. And they store partial results, as it puts each calculation off
// until a store needs it, and would run out of registers for the loads that wait.
import { and, and3, atLeastTwo, canShare, or, or3, without } from "../common/bitwise";
import { PLANE } from "./bits";
import {
  below,
  beside,
  BOX,
  BoxDigit,
  boxDigitAt,
  CANDIDATES,
  Cell,
  cellAt,
  cellOf,
  cornerOf,
  DIGIT,
  NINE,
} from "./planes";

/** For each digit of the box in hand: it has two places or more. */
const SEVERAL = memory.data(NINE, PLANE);
/** Diagonal by diagonal, so that a box follows one from each of the other bands and stacks. */
const BOX_ORDER = memory.data<u8>([0, 4, 8, 1, 5, 6, 2, 3, 7]);

/** Sets the row triads of `x` to the rows that the other two boxes of its band can spare. */
@inline
function spareRows(x: BoxDigit, a: BoxDigit, b: BoxDigit): void {
  const a0 = a.row0,
    a1 = a.row1,
    a2 = a.row2;
  const b0 = b.row0,
    b1 = b.row1,
    b2 = b.row2;
  x.row0 = canShare(a1, a2, b1, b2);
  x.row1 = canShare(a0, a2, b0, b2);
  x.row2 = canShare(a0, a1, b0, b1);
}


@inline
function spareColumns(x: BoxDigit, a: BoxDigit, b: BoxDigit): void {
  const a0 = a.column0,
    a1 = a.column1,
    a2 = a.column2;
  const b0 = b.column0,
    b1 = b.column1,
    b2 = b.column2;
  x.column0 = canShare(a1, a2, b1, b2);
  x.column1 = canShare(a0, a2, b0, b2);
  x.column2 = canShare(a0, a1, b0, b1);
}

/** Keeps each digit of a box to the lines that its band and stack can spare. */
function crossHatch(box: u32, alive: v128): v128 {
  let digit: u32 = 0;
  const own = CANDIDATES + box * BOX;
  const band1 = CANDIDATES + beside(box) * BOX,
    band2 = CANDIDATES + beside(beside(box)) * BOX;
  const stack1 = CANDIDATES + below(box) * BOX,
    stack2 = CANDIDATES + below(below(box)) * BOX;
  do {
    const at = digit * DIGIT;
    const x = boxDigitAt(own + at);
    spareRows(x, boxDigitAt(band1 + at), boxDigitAt(band2 + at));
    spareColumns(x, boxDigitAt(stack1 + at), boxDigitAt(stack2 + at));
    const column0 = x.column0,
      column1 = x.column1,
      column2 = x.column2;
    const row0 = x.row0;
    const c0 = (x.c0 = and3(x.c0, row0, column0));
    const c1 = (x.c1 = and3(x.c1, row0, column1));
    const c2 = (x.c2 = and3(x.c2, row0, column2));
    const row1 = x.row1;
    const c3 = (x.c3 = and3(x.c3, row1, column0));
    const c4 = (x.c4 = and3(x.c4, row1, column1));
    const c5 = (x.c5 = and3(x.c5, row1, column2));
    const row2 = x.row2;
    const c6 = (x.c6 = and3(x.c6, row2, column0));
    const c7 = (x.c7 = and3(x.c7, row2, column1));
    const c8 = (x.c8 = and3(x.c8, row2, column2));
    const top = or3(c0, c1, c2),
      middle = or3(c3, c4, c5),
      bottom = or3(c6, c7, c8);
    const left = or3(c0, c3, c6),
      centre = or3(c1, c4, c7),
      right = or3(c2, c5, c8);
    const several = or(atLeastTwo(top, middle, bottom), atLeastTwo(left, centre, right));
    v128.store(digit * PLANE, several, SEVERAL);
    // A naked single that still has several places is naked in two cells.
    alive = without(and(alive, or3(top, middle, bottom)), and(several, x.naked));
  } while (++digit < 9);
  return alive;
}

/** Lanes in which this candidate is the only place for its digit. */
function hiddenSingle(candidate: v128, digit: u32): v128 {
  return without(candidate, v128.load(digit * PLANE, SEVERAL));
}

/** Finds the cells of a box that hold a naked or a hidden single. */
function findSingles(box: u32, alive: v128): v128 {
  let spot: u32 = 0;
  do {
    const at = CANDIDATES + box * BOX + spot * PLANE;
    const cell = cellAt(cellOf(box, spot));
    const wasHidden = cell.hidden;
    const d0 = v128.load(at);
    const d1 = v128.load(at, DIGIT);
    const d2 = v128.load(at, 2 * DIGIT);
    let hidden = (cell.hidden = or3(hiddenSingle(d0, 0), hiddenSingle(d1, 1), hiddenSingle(d2, 2)));
    const d3 = v128.load(at, 3 * DIGIT);
    const d4 = v128.load(at, 4 * DIGIT);
    const d5 = v128.load(at, 5 * DIGIT);
    hidden = cell.hidden = or(
      hidden,
      or3(hiddenSingle(d3, 3), hiddenSingle(d4, 4), hiddenSingle(d5, 5)),
    );
    const d6 = v128.load(at, 6 * DIGIT);
    const d7 = v128.load(at, 7 * DIGIT);
    const d8 = v128.load(at, 8 * DIGIT);
    cell.hidden = or(hidden, or3(hiddenSingle(d6, 6), hiddenSingle(d7, 7), hiddenSingle(d8, 8)));
    // Two digits differ in their third of 0 to 8, or in their place within it.
    const low = or3(d0, d1, d2),
      middle = or3(d3, d4, d5),
      high = or3(d6, d7, d8);
    const first = or3(d0, d3, d6),
      second = or3(d1, d4, d7),
      third = or3(d2, d5, d8);
    const open = (cell.open = or(atLeastTwo(low, middle, high), atLeastTwo(first, second, third)));
    // A hidden single whose cell is still open shares it with another.
    alive = without(and(alive, or3(low, middle, high)), and(open, wasHidden));
  } while (++spot < 9);
  return alive;
}

/** Lanes in which this candidate is the only digit for its cell. */
function nakedSingle(candidate: v128, cell: Cell): v128 {
  return without(candidate, cell.open);
}

function survivor(candidate: v128, cell: Cell, naked: v128, several: v128): v128 {
  return without(candidate, or(and(cell.hidden, several), and(cell.open, naked)));
}

/** Removes the candidates that the singles of a box rule out. */
function applySingles(box: u32): void {
  const corner = cellAt(cornerOf(box));
  let digit: u32 = 0;
  do {
    const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
    const c0 = x.c0;
    const c1 = x.c1;
    const c2 = x.c2;
    let naked = (x.naked = or3(
      nakedSingle(c0, corner),
      nakedSingle(c1, corner.plus(1)),
      nakedSingle(c2, corner.plus(2)),
    ));
    const c3 = x.c3;
    const c4 = x.c4;
    const c5 = x.c5;
    naked = x.naked = or(
      naked,
      or3(
        nakedSingle(c3, corner.plus(9)),
        nakedSingle(c4, corner.plus(10)),
        nakedSingle(c5, corner.plus(11)),
      ),
    );
    const c6 = x.c6;
    const c7 = x.c7;
    const c8 = x.c8;
    naked = x.naked = or(
      naked,
      or3(
        nakedSingle(c6, corner.plus(18)),
        nakedSingle(c7, corner.plus(19)),
        nakedSingle(c8, corner.plus(20)),
      ),
    );
    const several = v128.load(digit * PLANE, SEVERAL);
    x.setTriads(
      (x.c0 = survivor(c0, corner, naked, several)),
      (x.c1 = survivor(c1, corner.plus(1), naked, several)),
      (x.c2 = survivor(c2, corner.plus(2), naked, several)),
      (x.c3 = survivor(c3, corner.plus(9), naked, several)),
      (x.c4 = survivor(c4, corner.plus(10), naked, several)),
      (x.c5 = survivor(c5, corner.plus(11), naked, several)),
      (x.c6 = survivor(c6, corner.plus(18), naked, several)),
      (x.c7 = survivor(c7, corner.plus(19), naked, several)),
      (x.c8 = survivor(c8, corner.plus(20), naked, several)),
    );
  } while (++digit < 9);
}

/** Visits each box once. Returns those of the `alive` lanes that meet no contradiction. */
export function round(alive: v128): v128 {
  for (let i = 0; i < 9; i++) {
    const box = load<u8>(i, BOX_ORDER);
    alive = findSingles(box, crossHatch(box, alive));
    applySingles(box);
  }
  return alive;
}
