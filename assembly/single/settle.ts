// Propagation, for all boxes and digits at once. A round has no branch that depends on the grid.
import { and, and3, any, atLeastTwo, canShare, or, or3, without, xor } from "../common/bitwise";
import {
  add3,
  allDigits,
  below,
  beside,
  filled,
  guards,
  lessOne,
  VECTOR,
  whereOpen,
} from "./fields";

/** The digits that a box may keep in one row: the other two of its band can share these two. */
function spareRow(a: v128, b: v128): v128 {
  return beside(canShare(a, b, beside(a), beside(b)));
}

function spareColumn(a: v128, b: v128): v128 {
  return below(canShare(a, b, below(a), below(b)));
}

/** A cell that is some digit's only place in the box loses the digits that have `several`. */
function withHiddenSingles(cells: v128, several: v128): v128 {
  return without(cells, and(several, filled(without(cells, several))));
}

/**
 * Draws consequences until a round solves no cell. False at a contradiction. Otherwise no cell is
 * empty, and every solved one has taken its digit from all its peers.
 */
export function settle(frame: usize): bool {
  let c0 = v128.load(frame);
  let c1 = v128.load(frame, VECTOR);
  let c2 = v128.load(frame, 2 * VECTOR);
  let c3 = v128.load(frame, 3 * VECTOR);
  let c4 = v128.load(frame, 4 * VECTOR);
  let c5 = v128.load(frame, 5 * VECTOR);
  let c6 = v128.load(frame, 6 * VECTOR);
  let c7 = v128.load(frame, 7 * VECTOR);
  let c8 = v128.load(frame, 8 * VECTOR);
  // No sum of fields has bits in the fourth lane.
  let lastOpen = i32x4.splat(-1);
  while (true) {
    const borrows = or3(
      or3(lessOne(c0), lessOne(c1), lessOne(c2)),
      or3(lessOne(c3), lessOne(c4), lessOne(c5)),
      or3(lessOne(c6), lessOne(c7), lessOne(c8)),
    );
    if (any(and(borrows, guards()))) return false;
    const open0 = whereOpen(c0);
    const open1 = whereOpen(c1);
    const open2 = whereOpen(c2);
    const open3 = whereOpen(c3);
    const open4 = whereOpen(c4);
    const open5 = whereOpen(c5);
    const open6 = whereOpen(c6);
    const open7 = whereOpen(c7);
    const open8 = whereOpen(c8);
    const open = add3(
      add3(open0, open1, open2),
      add3(open3, open4, open5),
      add3(open6, open7, open8),
    );
    if (!any(xor(open, lastOpen))) break;
    lastOpen = open;

    // Naked singles leave the rest of their box.
    const naked = or3(
      or3(without(c0, open0), without(c1, open1), without(c2, open2)),
      or3(without(c3, open3), without(c4, open4), without(c5, open5)),
      or3(without(c6, open6), without(c7, open7), without(c8, open8)),
    );
    c0 = without(c0, and(open0, naked));
    c1 = without(c1, and(open1, naked));
    c2 = without(c2, and(open2, naked));
    c3 = without(c3, and(open3, naked));
    c4 = without(c4, and(open4, naked));
    c5 = without(c5, and(open5, naked));
    c6 = without(c6, and(open6, naked));
    c7 = without(c7, and(open7, naked));
    c8 = without(c8, and(open8, naked));

    // Cross-hatching takes them from their rows and columns, and finds locked candidates.
    let top = or3(c0, c1, c2),
      middle = or3(c3, c4, c5),
      bottom = or3(c6, c7, c8);
    let left = or3(c0, c3, c6),
      centre = or3(c1, c4, c7),
      right = or3(c2, c5, c8);
    const row0 = spareRow(middle, bottom),
      row1 = spareRow(top, bottom),
      row2 = spareRow(top, middle);
    const column0 = spareColumn(centre, right),
      column1 = spareColumn(left, right),
      column2 = spareColumn(left, centre);
    c0 = and3(c0, row0, column0);
    c1 = and3(c1, row0, column1);
    c2 = and3(c2, row0, column2);
    c3 = and3(c3, row1, column0);
    c4 = and3(c4, row1, column1);
    c5 = and3(c5, row1, column2);
    c6 = and3(c6, row2, column0);
    c7 = and3(c7, row2, column1);
    c8 = and3(c8, row2, column2);

    top = or3(c0, c1, c2);
    middle = or3(c3, c4, c5);
    bottom = or3(c6, c7, c8);
    left = or3(c0, c3, c6);
    centre = or3(c1, c4, c7);
    right = or3(c2, c5, c8);
    const several = or(atLeastTwo(top, middle, bottom), atLeastTwo(left, centre, right));
    // A naked single that still has several places is naked in two cells.
    if (any(or(without(allDigits(), or3(top, middle, bottom)), and(several, naked)))) return false;
    c0 = withHiddenSingles(c0, several);
    c1 = withHiddenSingles(c1, several);
    c2 = withHiddenSingles(c2, several);
    c3 = withHiddenSingles(c3, several);
    c4 = withHiddenSingles(c4, several);
    c5 = withHiddenSingles(c5, several);
    c6 = withHiddenSingles(c6, several);
    c7 = withHiddenSingles(c7, several);
    c8 = withHiddenSingles(c8, several);
  }
  v128.store(frame, c0);
  v128.store(frame, c1, VECTOR);
  v128.store(frame, c2, 2 * VECTOR);
  v128.store(frame, c3, 3 * VECTOR);
  v128.store(frame, c4, 4 * VECTOR);
  v128.store(frame, c5, 5 * VECTOR);
  v128.store(frame, c6, 6 * VECTOR);
  v128.store(frame, c7, 7 * VECTOR);
  v128.store(frame, c8, 8 * VECTOR);
  return true;
}
