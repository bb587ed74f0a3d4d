// Every decision asks whether some neighbouring cells, either a compartment or one cell alone, take
// a window that starts at or below a digit. Its subject depends on the puzzle only:
//
//   bit   16 ... 12   11 ... 8     7 ... 4   3 ... 0
//         line        first lane   length    digit - 1
import { greatestOfLanes, isEmpty, withoutLowest } from "../common/vectors";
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

/** Offers the first of a line's best compartments. */
@inline
function offerCompartment(index: i32): void {
  const geometry = geometryAt(index);
  const lengths = geometry.lengths;
  const unions = compartmentUnions(geometry, lineAt(index).cells);
  const spare = i16x8.sub(i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(unions)), lengths);
  // Halving tells the most about a long compartment whose window is still far from fixed.
  const impacts = i16x8.mul(i16x8.sub(lengths, i16x8.splat(1)), spare);
  const impact = greatestOfLanes(impacts);
  const score = (weightOf(index) * <f32>i16x8.extract_lane_s(impact, 0)) / 2;
  if (score <= bestScore) return;
  const head = ctz(i16x8.bitmask(i16x8.eq(impacts, impact)));
  v128.store(UNIONS, unions);
  offer(score, index, head, lengthAt(geometry, head), load<u16>(UNIONS + 2 * head));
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
  let unsettled = 0;
  for (let index = 0; index < LINES; index++) {
    unsettled |= i32(hasSeveralArrangements(lineAt(index), geometryAt(index))) << index;
  }
  for (; unsettled; unsettled &= unsettled - 1) offerCompartment(ctz(unsettled));
  let heaviest: f32 = 0;
  for (let column = SIDE; column < LINES; column++) {
    heaviest = select<f32>(weightOf(column), heaviest, weightOf(column) > heaviest);
  }
  for (let row = 0; row < SIDE; row++) {
    // An open cell has two candidates or more, so most rows cannot beat the best compartment.
    if ((weightOf(row) + heaviest) / 2 > bestScore) offerCells(row);
  }
  return bestSubject;
}
