// Every decision asks whether some neighbouring cells, either a compartment or one cell alone, take
// a window that starts at or below a digit. Its subject depends on the puzzle only:
//
//   bit   16 ... 12   11 ... 8     7 ... 4   3 ... 0
//         line        first lane   length    digit - 1
import {
  cellAt,
  compartmentUnions,
  lengthAt,
  lineAt,
  lineOfCell,
  LINES,
  shapeAt,
  SIDE,
  twinOf,
} from "./line";
import { isEmpty, withoutLowest } from "./vectors";

export const SOLVED = -1;

const WEIGHTS = memory.data(LINES * 4, 4);

function weightOf(index: i32): f32 {
  return load<f32>(WEIGHTS + 4 * index);
}

/** Draws the search towards a line that has failed. */
export function blame(index: i32): void {
  store<f32>(WEIGHTS + 4 * index, weightOf(index) + 1);
}

export function resetWeights(): void {
  for (let index = 0; index < LINES; index++) store<f32>(WEIGHTS + 4 * index, 1);
}

/** Answers a subject, and returns the lines that this touches. */
export function decide(subject: i32, yes: bool): i32 {
  const index = subject >> 12;
  const head = (subject >> 8) & 15;
  const length = (subject >> 4) & 15;
  const start = subject & 15;
  const allowed = yes ? (1 << (start + length)) - 1 : -2 << start;
  let touched = 1 << index;
  for (let lane = head; lane < head + length; lane++) {
    const twin = twinOf(shapeAt(index), lane);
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

const UNIONS = memory.data(16, 16);

/** The subject to branch on, or SOLVED. */
export function choose(): i32 {
  let best: f32 = 0;
  let subject = SOLVED;
  for (let index = 0; index < LINES; index++) {
    const line = lineAt(index);
    const shape = shapeAt(index);
    let open = i16x8.bitmask(isEmpty(withoutLowest(line.cells))) ^ 0xff;
    if (!open) continue;
    const weight = weightOf(index);
    if (line.liveEnd - shape.arrangements > 16) {
      v128.store(UNIONS, compartmentUnions(shape, line.cells));
      for (let heads: i32 = shape.heads; heads; heads &= heads - 1) {
        const head = ctz(heads);
        const length = lengthAt(shape, head);
        const digits: i32 = load<u16>(UNIONS + 2 * head);
        const windows = popcnt(digits) - length + 1;
        const score = (weight * 2 * <f32>length) / <f32>windows;
        if (windows > 1 && score > best) {
          best = score;
          subject = subjectFor(index, head, length, digits);
        }
      }
    }
    if (index >= SIDE) continue;
    for (; open; open &= open - 1) {
      const lane = ctz(open);
      const digits: i32 = load<u16>(cellAt(index, lane));
      const score = (weight + weightOf(lineOfCell(twinOf(shape, lane)))) / <f32>popcnt(digits);
      if (score > best) {
        best = score;
        subject = subjectFor(index, lane, 1, digits);
      }
    }
  }
  return subject;
}
