// Every decision asks whether some neighbouring cells, either a compartment or one cell alone, take
// a window that starts at or below a digit. Its subject depends on the puzzle only:
//
//   bit   16 ... 12   11 ... 8     7 ... 4   3 ... 0
//         line        first lane   length    digit - 1
import { isEmpty, withoutLowest } from "../common/vectors";
import { hasSeveralArrangements } from "./arrangements";
import {
  cellAt,
  compartmentUnions,
  LANES,
  lengthAt,
  lineAt,
  lineOfCell,
  LINES,
  geometryAt,
  SIDE,
  twinOf,
  VECTOR_BYTES,
} from "./line";
import { weightOf } from "./weights";

export const SOLVED = -1;

/** Answers a subject, and returns the lines that this touches. */
export function decide(subject: i32, yes: bool): i32 {
  const index = subject >> 12;
  const head = (subject >> 8) & 15;
  const length = (subject >> 4) & 15;
  const start = subject & 15;
  const allowed = yes ? (1 << (start + length)) - 1 : -2 << start;
  let touched = 1 << index;
  for (let lane = head; lane < head + length; lane++) {
    const twin = twinOf(geometryAt(index), lane);
    const digits = load<u16>(twin) & allowed;
    store<u16>(cellAt(index, lane), digits);
    store<u16>(twin, digits);
    touched |= 1 << lineOfCell(twin);
  }
  return touched;
}

/** Splits the windows in half that `digits` leave for `length` cells. */
function subjectFor(index: i32, head: i32, length: i32, digits: i32): i32 {
  const lowest = ctz(digits);
  const highest = 32 - clz(digits) - length;
  return (index << 12) | (head << 8) | (length << 4) | ((lowest + highest - 1) >> 1);
}

const UNIONS = memory.data(VECTOR_BYTES, VECTOR_BYTES);
let bestScore: f32 = 0;
let bestSubject = SOLVED;


@inline
function offer(score: f32, index: i32, head: i32, length: i32, digits: i32): void {
  if (score <= bestScore) return;
  bestScore = score;
  bestSubject = subjectFor(index, head, length, digits);
}


@inline
function offerCompartments(index: i32): void {
  const geometry = geometryAt(index);
  v128.store(UNIONS, compartmentUnions(geometry, lineAt(index).cells));
  for (let heads = geometry.heads; heads; heads &= heads - 1) {
    const head = ctz(heads);
    const length = lengthAt(geometry, head);
    const digits: i32 = load<u16>(UNIONS + 2 * head);
    // Halving tells the most about a long compartment whose window is still far from fixed.
    const impact = (length - 1) * (popcnt(digits) - length);
    offer((weightOf(index) * <f32>impact) / 2, index, head, length, digits);
  }
}

/** A ninth cell is never the last open one of its row, so it needs no offer. */
@inline
function offerCells(row: i32): void {
  const solved = i16x8.bitmask(isEmpty(withoutLowest(lineAt(row).cells)));
  for (let open = solved ^ ((1 << LANES) - 1); open; open &= open - 1) {
    const lane = ctz(open);
    const digits: i32 = load<u16>(cellAt(row, lane));
    const weight = weightOf(row) + weightOf(lineOfCell(twinOf(geometryAt(row), lane)));
    offer(weight / <f32>popcnt(digits), row, lane, 1, digits);
  }
}

/** The subject to branch on, or SOLVED. */
export function choose(): i32 {
  bestScore = 0;
  bestSubject = SOLVED;
  for (let index = 0; index < LINES; index++) {
    if (hasSeveralArrangements(lineAt(index), geometryAt(index))) offerCompartments(index);
  }
  for (let row = 0; row < SIDE; row++) offerCells(row);
  return bestSubject;
}
