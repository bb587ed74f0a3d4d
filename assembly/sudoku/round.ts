// Propagation, in all lanes at once and with no branch that depends on a grid.
import { all, and, and3, atLeastTwo, none, or, or3, PLANE, without } from "./bits";
import {
  belowBox,
  besideBox,
  BOX,
  boxDigitAt,
  CANDIDATES,
  Cell,
  CELL,
  cellAt,
  DIGIT,
} from "./planes";

/** Lanes that have met a contradiction since `propagate` began. */
export let dead = none();
/** Lanes in which the latest round solved a cell. */
export let moving = none();

/** For each digit of the box in hand: it has two places or more. */
const SEVERAL = memory.data(9 * <i32>PLANE, 16);
const SNAKE = memory.data<u8>([0, 1, 2, 5, 4, 3, 6, 7, 8]);

/** Two boxes can share two lines between them, which leaves the third line to a third box. */
function canShare(a1: v128, a2: v128, b1: v128, b2: v128): v128 {
  return or(and(a1, b2), and(a2, b1));
}

/** Keeps each digit to the rows and columns that the band and the stack can spare. */
function crossHatch(box: u32): void {
  const own = CANDIDATES + box * BOX;
  const beside1 = CANDIDATES + besideBox(box, 1) * BOX;
  const beside2 = CANDIDATES + besideBox(box, 2) * BOX;
  const below1 = CANDIDATES + belowBox(box, 1) * BOX;
  const below2 = CANDIDATES + belowBox(box, 2) * BOX;
  let alive = all();
  for (let digit: u32 = 0; digit < 9; digit++) {
    const x = boxDigitAt(own + digit * DIGIT);
    const a = boxDigitAt(beside1 + digit * DIGIT);
    const b = boxDigitAt(beside2 + digit * DIGIT);
    const c = boxDigitAt(below1 + digit * DIGIT);
    const d = boxDigitAt(below2 + digit * DIGIT);
    const c0 = c.column0,
      c1 = c.column1,
      c2 = c.column2;
    const d0 = d.column0,
      d1 = d.column1,
      d2 = d.column2;
    const column0 = and(x.column0, canShare(c1, c2, d1, d2));
    const column1 = and(x.column1, canShare(c0, c2, d0, d2));
    const column2 = and(x.column2, canShare(c0, c1, d0, d1));
    const a0 = a.row0,
      a1 = a.row1,
      a2 = a.row2;
    const b0 = b.row0,
      b1 = b.row1,
      b2 = b.row2;
    const row0 = canShare(a1, a2, b1, b2);
    const row1 = canShare(a0, a2, b0, b2);
    const row2 = canShare(a0, a1, b0, b1);
    const x0 = and3(x.c0, row0, column0),
      x1 = and3(x.c1, row0, column1),
      x2 = and3(x.c2, row0, column2);
    x.c0 = x0;
    x.c1 = x1;
    x.c2 = x2;
    const x3 = and3(x.c3, row1, column0),
      x4 = and3(x.c4, row1, column1),
      x5 = and3(x.c5, row1, column2);
    x.c3 = x3;
    x.c4 = x4;
    x.c5 = x5;
    const x6 = and3(x.c6, row2, column0),
      x7 = and3(x.c7, row2, column1),
      x8 = and3(x.c8, row2, column2);
    x.c6 = x6;
    x.c7 = x7;
    x.c8 = x8;
    const top = or3(x0, x1, x2),
      middle = or3(x3, x4, x5),
      bottom = or3(x6, x7, x8);
    const several = or(
      atLeastTwo(top, middle, bottom),
      atLeastTwo(or3(x0, x3, x6), or3(x1, x4, x7), or3(x2, x5, x8)),
    );
    v128.store(digit * PLANE, several, SEVERAL);
    // A naked single that still has several places is naked in two cells.
    alive = without(and(alive, or3(top, middle, bottom)), and(several, x.naked));
  }
  dead = or(dead, v128.not(alive));
}

/** Finds the cells of a box that hold a naked or a hidden single. */
function findSingles(box: u32): void {
  let alive = all();
  let solved = none();
  for (let spot: u32 = 0; spot < 9; spot++) {
    const at = CANDIDATES + box * BOX + spot * PLANE;
    let x = v128.load(at),
      ones = x,
      hidden = without(x, v128.load(SEVERAL)),
      twos: v128;
    x = v128.load(at, 1 * DIGIT);
    twos = and(ones, x);
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 1 * PLANE)));
    x = v128.load(at, 2 * DIGIT);
    twos = or(twos, and(ones, x));
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 2 * PLANE)));
    x = v128.load(at, 3 * DIGIT);
    twos = or(twos, and(ones, x));
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 3 * PLANE)));
    x = v128.load(at, 4 * DIGIT);
    twos = or(twos, and(ones, x));
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 4 * PLANE)));
    x = v128.load(at, 5 * DIGIT);
    twos = or(twos, and(ones, x));
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 5 * PLANE)));
    x = v128.load(at, 6 * DIGIT);
    twos = or(twos, and(ones, x));
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 6 * PLANE)));
    x = v128.load(at, 7 * DIGIT);
    twos = or(twos, and(ones, x));
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 7 * PLANE)));
    x = v128.load(at, 8 * DIGIT);
    twos = or(twos, and(ones, x));
    ones = or(ones, x);
    hidden = or(hidden, without(x, v128.load(SEVERAL + 8 * PLANE)));
    const cell = cellAt(box * 9 + spot);
    // A hidden single whose cell is still open shares it with another.
    alive = without(and(alive, ones), and(twos, cell.hidden));
    solved = or(solved, without(cell.open, twos));
    cell.open = twos;
    cell.hidden = hidden;
  }
  dead = or(dead, v128.not(alive));
  moving = or(moving, solved);
}

function spotOf(first: Cell, spot: u32): Cell {
  return changetype<Cell>(changetype<usize>(first) + spot * CELL);
}

function survivor(x: v128, cell: Cell, naked: v128, several: v128): v128 {
  return without(x, or(and(cell.hidden, several), and(cell.open, naked)));
}

/** Removes the candidates that the box's singles rule out. */
function applySingles(box: u32): void {
  const cells = cellAt(box * 9);
  for (let digit: u32 = 0; digit < 9; digit++) {
    const x = boxDigitAt(CANDIDATES + box * BOX + digit * DIGIT);
    const naked = or3(
      or3(
        without(x.c0, spotOf(cells, 0).open),
        without(x.c1, spotOf(cells, 1).open),
        without(x.c2, spotOf(cells, 2).open),
      ),
      or3(
        without(x.c3, spotOf(cells, 3).open),
        without(x.c4, spotOf(cells, 4).open),
        without(x.c5, spotOf(cells, 5).open),
      ),
      or3(
        without(x.c6, spotOf(cells, 6).open),
        without(x.c7, spotOf(cells, 7).open),
        without(x.c8, spotOf(cells, 8).open),
      ),
    );
    x.naked = naked;
    const several = v128.load(digit * PLANE, SEVERAL);
    x.write(
      survivor(x.c0, spotOf(cells, 0), naked, several),
      survivor(x.c1, spotOf(cells, 1), naked, several),
      survivor(x.c2, spotOf(cells, 2), naked, several),
      survivor(x.c3, spotOf(cells, 3), naked, several),
      survivor(x.c4, spotOf(cells, 4), naked, several),
      survivor(x.c5, spotOf(cells, 5), naked, several),
      survivor(x.c6, spotOf(cells, 6), naked, several),
      survivor(x.c7, spotOf(cells, 7), naked, several),
      survivor(x.c8, spotOf(cells, 8), naked, several),
    );
  }
}

export function propagate(rounds: u32): void {
  dead = none();
  for (let round: u32 = 0; round < rounds; round++) {
    moving = none();
    for (let i = 0; i < 9; i++) {
      const box = load<u8>(i, SNAKE);
      crossHatch(box);
      findSingles(box);
      applySingles(box);
    }
  }
}
