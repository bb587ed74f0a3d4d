// Two digits of a solution can trade places in a set of boxes, if no line joins one of their cells
// inside the set to one outside. That is the cheapest way to find a second solution.
import { and, any, or, or3, without, xor } from "../common/bitwise";
import { allDigits, below, beside, filled, inEachField, VECTOR } from "./fields";

/** For each digit, two vectors: the other digits with which a box is joined to the one beside it, and below it. */
const JOINS = memory.data(9 * 2 * <i32>VECTOR, 16);

/** Where `digit` is in a field, all digits. */
function withAllFor(digit: v128, x: v128): v128 {
  return or(x, filled(and(x, digit)));
}

function lineOf(solution: usize, spot: usize, step: usize): v128 {
  const at = solution + spot * VECTOR;
  return or3(v128.load(at), v128.load(at + step * VECTOR), v128.load(at + 2 * step * VECTOR));
}

export function prepareTrades(solution: usize): void {
  for (let digit = 0; digit < 9; digit++) {
    const own = inEachField(1 << digit);
    let across = i32x4.splat(0),
      down = across;
    for (let line: usize = 0; line < 3; line++) {
      const row = withAllFor(own, lineOf(solution, 3 * line, 1)),
        column = withAllFor(own, lineOf(solution, line, 3));
      across = or(across, and(row, beside(row)));
      down = or(down, and(column, below(column)));
    }
    v128.store(JOINS + 2 * digit * VECTOR, across);
    v128.store(JOINS + 2 * digit * VECTOR, down, VECTOR);
  }
}

/**
 * Whether a given can trade with some digit, and move no other given. It tries all eight at once.
 * `digit` counts from 0, `given` is that digit in its box, and `others` has the other givens of every box.
 */
export function canTrade(digit: i32, given: v128, others: v128): bool {
  const across = v128.load(JOINS + 2 * digit * VECTOR),
    down = v128.load(JOINS + 2 * digit * VECTOR, VECTOR);
  let boxes = filled(given),
    before: v128;
  do {
    before = boxes;
    const back = and(beside(and(boxes, across)), allDigits());
    boxes = or3(boxes, and(beside(boxes), across), and(beside(back), allDigits()));
    boxes = or3(boxes, and(below(boxes), down), below(below(and(boxes, down))));
  } while (any(xor(boxes, before)));
  const own = inEachField(1 << digit);
  let barred = or(own, and(boxes, withAllFor(own, others)));
  barred = or3(barred, below(barred), below(below(barred)));
  barred = or(barred, and(beside(barred), allDigits()));
  return any(without(allDigits(), or(barred, beside(barred))));
}
