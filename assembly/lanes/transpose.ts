// Turns 128 planes into 128 rows, one for each lane, and back.
import { and, xor } from "../common/bitwise";
import { LANES, PLANE } from "./bits";

/** Bytes in a square of 128 × 128 bits. */
export const SQUARE: u32 = LANES * PLANE;

const FIRST = memory.data(SQUARE, PLANE);
const SECOND = memory.data(SQUARE, PLANE);

/** Where the upper bits of `a` differ from the lower bits of `b`. XOR with it swaps them. */
function difference(a: v128, b: v128, shift: i32, lower: v128): v128 {
  return and(xor(i64x2.shr_u(a, shift), b), lower);
}

/** Transposes the 8 × 8 bits at each byte position of eight vectors. */
function transposeBits(from: usize, to: usize): void {
  const nibbles = i8x16.splat(0x0f),
    pairs = i8x16.splat(0x33),
    bits = i8x16.splat(0x55);
  let v0 = v128.load(from);
  let v1 = v128.load(from, PLANE);
  let v2 = v128.load(from, 2 * PLANE);
  let v3 = v128.load(from, 3 * PLANE);
  let v4 = v128.load(from, 4 * PLANE);
  let v5 = v128.load(from, 5 * PLANE);
  let v6 = v128.load(from, 6 * PLANE);
  let v7 = v128.load(from, 7 * PLANE);
  let t: v128;
  t = difference(v0, v4, 4, nibbles);
  v0 = xor(v0, i64x2.shl(t, 4));
  v4 = xor(v4, t);
  t = difference(v1, v5, 4, nibbles);
  v1 = xor(v1, i64x2.shl(t, 4));
  v5 = xor(v5, t);
  t = difference(v2, v6, 4, nibbles);
  v2 = xor(v2, i64x2.shl(t, 4));
  v6 = xor(v6, t);
  t = difference(v3, v7, 4, nibbles);
  v3 = xor(v3, i64x2.shl(t, 4));
  v7 = xor(v7, t);
  t = difference(v0, v2, 2, pairs);
  v0 = xor(v0, i64x2.shl(t, 2));
  v2 = xor(v2, t);
  t = difference(v1, v3, 2, pairs);
  v1 = xor(v1, i64x2.shl(t, 2));
  v3 = xor(v3, t);
  t = difference(v4, v6, 2, pairs);
  v4 = xor(v4, i64x2.shl(t, 2));
  v6 = xor(v6, t);
  t = difference(v5, v7, 2, pairs);
  v5 = xor(v5, i64x2.shl(t, 2));
  v7 = xor(v7, t);
  t = difference(v0, v1, 1, bits);
  v0 = xor(v0, i64x2.shl(t, 1));
  v1 = xor(v1, t);
  t = difference(v2, v3, 1, bits);
  v2 = xor(v2, i64x2.shl(t, 1));
  v3 = xor(v3, t);
  t = difference(v4, v5, 1, bits);
  v4 = xor(v4, i64x2.shl(t, 1));
  v5 = xor(v5, t);
  t = difference(v6, v7, 1, bits);
  v6 = xor(v6, i64x2.shl(t, 1));
  v7 = xor(v7, t);
  v128.store(to, v0);
  v128.store(to, v1, PLANE);
  v128.store(to, v2, 2 * PLANE);
  v128.store(to, v3, 3 * PLANE);
  v128.store(to, v4, 4 * PLANE);
  v128.store(to, v5, 5 * PLANE);
  v128.store(to, v6, 6 * PLANE);
  v128.store(to, v7, 7 * PLANE);
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Interleaves the bytes of four vectors, one from each quarter of a square. */
@inline
function zipQuarters(from: usize, to: usize, stride: u32): void {
  const a = v128.load(from),
    b = v128.load(from, SQUARE / 4),
    c = v128.load(from, SQUARE / 2),
    d = v128.load(from, (3 * SQUARE) / 4);
  v128.store(to, zipLow(zipLow(a, c), zipLow(b, d)));
  v128.store(to + stride, zipHigh(zipLow(a, c), zipLow(b, d)));
  v128.store(to + 2 * stride, zipLow(zipHigh(a, c), zipHigh(b, d)));
  v128.store(to + 3 * stride, zipHigh(zipHigh(a, c), zipHigh(b, d)));
}

/**
 * Bit j of vector i becomes bit i of vector j. The two squares may be the same. Bits are transposed
 * within bytes, two zips transpose the bytes, and the second one's strides put the rows in order.
 */
export function transpose(from: usize, to: usize): void {
  for (let at: usize = 0; at < SQUARE; at += 8 * PLANE) transposeBits(from + at, FIRST + at);
  for (let i: u32 = 0; i < 32; i++) zipQuarters(FIRST + i * PLANE, SECOND + 4 * i * PLANE, PLANE);
  for (let i: u32 = 0; i < 32; i++) {
    zipQuarters(SECOND + i * PLANE, to + ((i & 3) * 32 + (i >> 2)) * PLANE, 8 * PLANE);
  }
}
