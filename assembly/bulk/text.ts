// Small pieces of text. Each writer returns the address after what it wrote.
import { CELLS, LAST_VECTOR } from "./table";

export const LF: u8 = 10;
export const ZERO: u8 = 48;

/** Sixteen digits as `.` and `1` to `9`. */
function symbolsOf(digits: usize): v128 {
  const symbols = i8x16(46, 49, 50, 51, 52, 53, 54, 55, 56, 57, 0, 0, 0, 0, 0, 0);
  return i8x16.swizzle(symbols, v128.load(digits));
}

export function putCells(at: usize, digits: usize): usize {
  for (let i: usize = 0; i < LAST_VECTOR; i += 16) v128.store(at + i, symbolsOf(digits + i));
  v128.store(at + LAST_VECTOR, symbolsOf(digits + LAST_VECTOR));
  return at + CELLS;
}

export function spells(text: usize, digits: usize): bool {
  let differs = v128.xor(v128.load(text + LAST_VECTOR), symbolsOf(digits + LAST_VECTOR));
  for (let i: usize = 0; i < LAST_VECTOR; i += 16) {
    differs = v128.or(differs, v128.xor(v128.load(text + i), symbolsOf(digits + i)));
  }
  return !v128.any_true(differs);
}

/** May write up to 15 bytes past the end, which what follows overwrites. */
export function putBytes(at: usize, from: usize, length: usize): usize {
  for (let i: usize = 0; i < length; i += 16) v128.store(at + i, v128.load(from + i));
  return at + length;
}

export function putNumber(at: usize, value: u64): usize {
  let end = at + 1;
  for (let rest = value; rest >= 10; rest /= 10) end++;
  for (let digit = end; digit > at; value /= 10) store<u8>(--digit, ZERO + u8(value % 10));
  return end;
}
