// Small pieces of text. Each writer returns the address after what it wrote.
import { CELLS, LAST_VECTOR } from "./table";

export const TAB: u8 = 9;
export const LF: u8 = 10;
export const CR: u8 = 13;
export const SPACE: u8 = 32;
export const COMMA: u8 = 44;
export const MINUS: u8 = 45;
export const DOT: u8 = 46;
export const ZERO: u8 = 48;
export const ONE: u8 = 49;
export const SEMICOLON: u8 = 59;

export function isDigit(byte: u8): bool {
  return u8(byte - ZERO) < 10;
}

export function startsWith(text: usize, prefix: usize, length: usize): bool {
  for (let i: usize = 0; i < length; i += 16) {
    const differs = i8x16.bitmask(i8x16.ne(v128.load(text + i), v128.load(prefix + i)));
    if (differs != 0) return i + usize(ctz(differs)) >= length;
  }
  return true;
}

/** Sixteen digits as `.` and `1` to `9`. */
function symbolsOf(digits: usize): v128 {
  const symbols = i8x16(46, 49, 50, 51, 52, 53, 54, 55, 56, 57, 0, 0, 0, 0, 0, 0);
  return i8x16.swizzle(symbols, v128.load(digits));
}

/** V8 does not unroll a loop, and checks the stack on each turn. */
@inline
export function putCells(at: usize, digits: usize): usize {
  v128.store(at, symbolsOf(digits));
  v128.store(at + 16, symbolsOf(digits + 16));
  v128.store(at + 32, symbolsOf(digits + 32));
  v128.store(at + 48, symbolsOf(digits + 48));
  v128.store(at + 64, symbolsOf(digits + 64));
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

/** May write up to 16 bytes past the end, which what follows overwrites. */
@inline
export function putBytes(at: usize, from: usize, length: usize): usize {
  v128.store(at, v128.load(from));
  for (let i: usize = 16; i < length; i += 16) v128.store(at + i, v128.load(from + i));
  return at + length;
}

export function putNumber(at: usize, value: u64): usize {
  let end = at + 1;
  for (let rest = value; rest >= 10; rest /= 10) end++;
  for (let digit = end; digit > at; value /= 10) store<u8>(--digit, ZERO + u8(value % 10));
  return end;
}
