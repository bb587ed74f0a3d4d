// Writes the text results of plain lines, byte for byte as the host's own formatter would.
import {
  CELLS,
  counts,
  givens,
  input,
  LAST_VECTOR,
  output,
  Row,
  rowAt,
  solutions,
  status,
} from "./table";

const enum Answer {
  Verdict,
  Count,
  Solution,
  /** The line itself, for `--format input`. */
  Input,
}

const TAB: u8 = 9;
const LF: u8 = 10;
const PLUS: u8 = 43;
const DASH: u8 = 45;
const ZERO: u8 = 48;
const NINE: u8 = 57;
// Short texts as little-endian words.
const UNIQUE: u64 = 0x657571696e75;
const MULTIPLE: u64 = 0x656c7069746c756d;
const NO_REASON: u32 = 0x0a2d09;

/** The line number in decimal, right-aligned in the first 16 bytes and counted up in place. */
const COUNTER: usize = memory.data(32, 16);
const COUNTER_END: usize = COUNTER + 16;

let answer: Answer = Answer.Verdict;
let limit: f64 = 0;
let keep: usize = 0;
let hasLabels: bool = false;
/** Whether lines with one solution, and with several, pass `--only`. */
let selectsOne: bool = true;
let selectsSeveral: bool = true;
/** `FILE:`, which the host puts just before the output. */
let prefixLength: usize = 0;
let printed: usize = 0;
let ambiguous: i32 = 0;

export function setStyle(
  answerKind: i32,
  solutionLimit: f64,
  kept: usize,
  labels: bool,
  one: bool,
  several: bool,
  prefixBytes: usize,
): void {
  answer = answerKind;
  limit = solutionLimit;
  keep = kept;
  hasLabels = labels;
  selectsOne = one;
  selectsSeveral = several;
  prefixLength = prefixBytes;
}

export function printedBytes(): usize {
  return printed;
}

/** How many rows of the last `print` had several solutions. */
export function ambiguousCount(): i32 {
  return ambiguous;
}

function symbolsOf(digits: usize): v128 {
  const symbols = i8x16(46, 49, 50, 51, 52, 53, 54, 55, 56, 57, 0, 0, 0, 0, 0, 0);
  return i8x16.swizzle(symbols, v128.load(digits));
}

function putCells(at: usize, digits: usize): usize {
  for (let i: usize = 0; i < LAST_VECTOR; i += 16) v128.store(at + i, symbolsOf(digits + i));
  v128.store(at + LAST_VECTOR, symbolsOf(digits + LAST_VECTOR));
  return at + CELLS;
}

function spells(text: usize, digits: usize): bool {
  let differs = v128.xor(v128.load(text + LAST_VECTOR), symbolsOf(digits + LAST_VECTOR));
  for (let i: usize = 0; i < LAST_VECTOR; i += 16) {
    differs = v128.or(differs, v128.xor(v128.load(text + i), symbolsOf(digits + i)));
  }
  return !v128.any_true(differs);
}

/** May write up to 15 bytes past the end, which what follows overwrites. */
function putBytes(at: usize, from: usize, length: usize): usize {
  for (let i: usize = 0; i < length; i += 16) v128.store(at + i, v128.load(from + i));
  return at + length;
}

function putByte(at: usize, byte: u8): usize {
  store<u8>(at, byte);
  return at + 1;
}

function putNumber(at: usize, value: u64): usize {
  let end = at + 1;
  for (let rest = value; rest >= 10; rest /= 10) end++;
  for (let digit = end; digit > at; value /= 10) store<u8>(--digit, ZERO + u8(value % 10));
  return end;
}

function putAnswer(at: usize, count: f64, solution: usize): usize {
  if (answer == Answer.Solution) return putCells(at, solution);
  if (answer == Answer.Count) {
    at = putNumber(at, u64(count));
    return count >= limit ? putByte(at, PLUS) : at;
  }
  store<u64>(at, count == 1 ? UNIQUE : MULTIPLE);
  return at + (count == 1 ? 6 : 8);
}

/** Both return where the counter's digits start. */
function setCounter(value: u64): usize {
  v128.store(COUNTER, i8x16.splat(ZERO));
  let start = COUNTER_END;
  for (; value > 0; value /= 10) store<u8>(--start, ZERO + u8(value % 10));
  return start;
}

function countUp(start: usize): usize {
  let digit = COUNTER_END - 1;
  while (load<u8>(digit) == NINE) store<u8>(digit--, ZERO);
  store<u8>(digit, load<u8>(digit) + 1);
  return min(start, digit);
}

function putColumns(at: usize, row: Row, counter: usize): usize {
  at = putBytes(putByte(at, TAB), output - prefixLength, prefixLength);
  at = putByte(putBytes(at, counter, COUNTER_END - counter), TAB);
  at = putByte(putCells(at, givens + usize(row.puzzle) * CELLS), TAB);
  at =
    row.tailLength == 0
      ? putByte(at, DASH)
      : putBytes(at, input + row.start + row.tailStart, row.tailLength);
  store<u32>(at, NO_REASON);
  return at + 3;
}

function putLine(at: usize, start: u32, end: u32): usize {
  at = putBytes(at, input + start, end - start);
  return load<u8>(at - 1) == LF ? at : putByte(at, LF);
}

/**
 * Prints from row `index`, and returns the first row that needs the host: one that is not plain,
 * not among the `begun` puzzles, not finished, or in need of a reason.
 */
export function print(index: i32, rowCount: i32, begun: i32, firstLine: f64): i32 {
  let at = output;
  let counter = setCounter(u64(firstLine) + rowAt(index).line);
  let several = 0;
  for (; index < rowCount; index++) {
    const row = rowAt(index);
    if (u32(row.puzzle) >= u32(begun)) break;
    const puzzle = usize(row.puzzle);
    const count = load<f64>(counts + puzzle * 8);
    const solution = solutions + puzzle * keep * CELLS;
    if (load<u8>(status + puzzle) != 0 || count == 0) break;
    if (hasLabels && !spells(input + row.start + row.tailStart, solution)) break;

    several += i32(count > 1);
    if (count > 1 ? selectsSeveral : selectsOne) {
      if (answer == Answer.Input) at = putLine(at, row.start, rowAt(index + 1).start);
      else at = putColumns(putAnswer(at, count, solution), row, counter);
    }
    counter = countUp(counter);
  }
  printed = at - output;
  ambiguous = several;
  return index;
}
