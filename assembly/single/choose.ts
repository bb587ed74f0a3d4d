// Picks a cell to guess at, as the lanes do: of those with two candidates, the one whose open peers
// weigh most. A peer weighs 1 if it shares only a line, 2 if only the box, and -1 if both.
import { and, or, without } from "../common/bitwise";
import {
  add3,
  allDigits,
  below,
  beside,
  FIELD_BITS,
  filled,
  guards,
  guardsOf,
  inEachField,
  lessOne,
  VECTOR,
} from "./fields";
import { cellAt, CELLS, digitsIn, FRAME } from "./frame";

export const SOLVED = -1;

/** Frames: 1 in each open cell, and all digits in each that has two. */
const OPEN = memory.data(<i32>FRAME, 16);
const PAIRS = memory.data(<i32>FRAME, 16);
/** For each column of a box, its part of the weights. */
const COLUMN_PARTS = memory.data(3 * <i32>VECTOR, 16);
/** Keeps every weight above 0. */
const BASE = 10;
const WEIGHT_SHIFT = 32 - FIELD_BITS;

function withoutLowest(x: v128): v128 {
  return and(x, lessOne(or(x, guards())));
}

function openIn(spot: usize, step: usize): v128 {
  const at = OPEN + spot * VECTOR;
  return add3(v128.load(at), v128.load(at + step * VECTOR), v128.load(at + 2 * step * VECTOR));
}

/** What one line adds: its open cells in the other two boxes, less three times those in this one. */
function partOf(own: v128, next: v128, last: v128): v128 {
  return i32x4.sub(i32x4.add(next, last), add3(own, own, own));
}

/** Puts the weight of one box of each band above the number of its cell. */
function ranked(weights: v128, cells: v128, stack: i32): v128 {
  const weight = i32x4.shl(i32x4.shr_u(weights, stack * FIELD_BITS), WEIGHT_SHIFT);
  return or(weight, i32x4.add(cells, i32x4.splat(stack * FIELD_BITS)));
}

function narrowestCell(frame: usize): i32 {
  let best = SOLVED;
  for (let index = 0, fewest = 10; index < CELLS && fewest > 3; index++) {
    const count = popcnt(digitsIn(frame, cellAt(index)));
    if (count == 1 || count >= fewest) continue;
    best = cellAt(index);
    fewest = count;
  }
  return best;
}

/** For a settled frame. With no cell of two candidates, it takes the first that has the fewest. */
export function cellToGuess(frame: usize): i32 {
  let inBox = i32x4.splat(0);
  for (let at: usize = 0; at < FRAME; at += VECTOR) {
    const others = withoutLowest(v128.load(frame + at));
    const open = i32x4.shr_u(guardsOf(others), 9);
    v128.store(OPEN + at, open);
    v128.store(PAIRS + at, without(filled(others), filled(withoutLowest(others))));
    inBox = i32x4.add(inBox, open);
  }
  if (!v128.any_true(inBox)) return SOLVED;

  for (let column: usize = 0; column < 3; column++) {
    const own = openIn(column, 3);
    v128.store(COLUMN_PARTS + column * VECTOR, partOf(own, below(own), below(below(own))));
  }
  let best = i32x4.splat(0);
  let cells = i32x4(0, 32, 64, 96);
  for (let first: usize = 0; first < 9; first += 3) {
    const own = openIn(first, 1);
    const next = and(beside(own), allDigits());
    const rowPart = i32x4.add(
      partOf(own, next, beside(next)),
      add3(inBox, inBox, inEachField(BASE)),
    );
    for (let column: usize = 0; column < 3; column++) {
      const weight = i32x4.add(rowPart, v128.load(COLUMN_PARTS + column * VECTOR));
      const weights = and(weight, v128.load(PAIRS + (first + column) * VECTOR));
      best = i32x4.max_u(
        i32x4.max_u(best, ranked(weights, cells, 0)),
        i32x4.max_u(ranked(weights, cells, 1), ranked(weights, cells, 2)),
      );
      cells = i32x4.add(cells, i32x4.splat(128));
    }
  }
  const top = i32x4.extract_lane(
    i32x4.max_u(i32x4.max_u(best, below(best)), below(below(best))),
    0,
  );
  return top >>> WEIGHT_SHIFT ? top & 0xffff : narrowestCell(frame);
}
