// The values beside a puzzle: where each ends, and whether it is just a remark. Numbers and
// hexadecimal IDs are. The host judges any other text, once for all that differ only in their digits.
import { Segment } from "./table";
import { DOT, isDigit, MINUS, SPACE, ZERO } from "./text";

declare function judge(start: usize, end: usize, index: i32): bool;

const LETTER_A: u8 = 97;
/** A double keeps so many digits, and so JavaScript writes such a number back as it was. */
const MAX_NUMBER: usize = 15;
/** `0.00` and `null`, as words. */
const SMALL: u32 = 0x30302e30;
const NULL: u32 = 0x6c6c756e;
/** Shorter text is no puzzle, and no map of regions. */
const MIN_GRID: usize = 16;

/** A value that the host has judged. */
@unmanaged
class Judged {
  slot!: usize;
  start!: usize;
  length!: usize;
  isRemark!: bool;
}

const JUDGED_BITS: u32 = 8;
const JUDGED_BYTES: i32 = 16 << JUDGED_BITS;
const JUDGED: usize = memory.data(JUDGED_BYTES, 16);

export function forgetValues(): void {
  memory.fill(JUDGED, 0, JUDGED_BYTES);
}

/** At the closer, or else at a control code, such as the line's end. */
export function endOfText(at: usize, closer: u8): usize {
  while (true) {
    const text = v128.load(at);
    const ends = v128.or(i8x16.eq(text, i8x16.splat(closer)), i8x16.lt_u(text, i8x16.splat(SPACE)));
    const found = i8x16.bitmask(ends);
    if (found != 0) return at + usize(ctz(found));
    at += 16;
  }
}

function endOfDigits(at: usize): usize {
  while (isDigit(load<u8>(at))) at++;
  return at;
}

/** 0 unless it is `null`, or a number of JSON that is written back the same but for closing zeros. */
export function endOfNumber(start: usize): usize {
  if (load<u32>(start) == NULL) return start + 4;
  const first = start + usize(load<u8>(start) == MINUS);
  const point = endOfDigits(first);
  const end = load<u8>(point) == DOT ? endOfDigits(point + 1) : point;
  if (point == first || end == point + 1 || end - first > MAX_NUMBER) return 0;
  if (load<u8>(first) != ZERO) return end;
  // Minus zero loses its sign, and a small number gains an exponent.
  return first > start || point > first + 1 || load<u32>(first) == SMALL ? 0 : end;
}

/** Where a number ends without the zeros that close its fraction. */
export function withoutZeros(start: usize, end: usize): usize {
  const point = endOfDigits(start + 1);
  if (load<u8>(point) != DOT || point > end) return end;
  while (load<u8>(end - 1) == ZERO) end--;
  return end - usize(end - 1 == point);
}

/** A map of regions is a square in which many neighbours are alike. */
function mayBeMap(start: usize, length: usize): bool {
  const size = usize(sqrt(f32(length)));
  if (size * size != length) return false;
  let alike: usize = 0;
  for (let i: usize = 1; i < length; i++) {
    const byte = load<u8>(start + i);
    alike += usize(byte == load<u8>(start + i - 1));
    if (i >= size) alike += usize(byte == load<u8>(start + i - size));
  }
  return alike * 5 >= length * 2;
}

/** Whether it has only hexadecimal digits and dashes, and dots too if it is short. */
function isCode(at: usize, end: usize): bool {
  const dot = i8x16.splat(end - at < MIN_GRID ? DOT : MINUS);
  for (; at < end; at += 16) {
    const text = v128.load(at);
    const digits = i8x16.lt_u(i8x16.sub(text, i8x16.splat(ZERO)), i8x16.splat(10));
    const small = v128.or(text, i8x16.splat(SPACE));
    const letters = i8x16.lt_u(i8x16.sub(small, i8x16.splat(LETTER_A)), i8x16.splat(6));
    const marks = v128.or(i8x16.eq(text, dot), i8x16.eq(text, i8x16.splat(MINUS)));
    const others = ~i8x16.bitmask(v128.or(v128.or(digits, letters), marks)) & 0xffff;
    if (others != 0) return at + usize(ctz(others)) >= end;
  }
  return true;
}

/** Up to 16 of the `left` bytes of a value, with 0 for every digit and nothing past its end. */
@inline
function patternAt(from: usize, left: usize): v128 {
  const text = v128.load(from);
  const digits = i8x16.sub(text, i8x16.splat(ZERO));
  const pattern = i8x16.sub(text, v128.and(digits, i8x16.lt_u(digits, i8x16.splat(10))));
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return v128.and(pattern, i8x16.lt_u(places, i8x16.splat(u8(min<usize>(left, 16)))));
}

function areAlike(one: usize, other: usize, length: usize): bool {
  for (let i: usize = 0; i < length; i += 16) {
    if (v128.any_true(v128.xor(patternAt(one + i, length - i), patternAt(other + i, length - i))))
      return false;
  }
  return true;
}

function placeOf(start: usize, length: usize, slot: usize): Judged {
  let hash = u64(slot);
  for (let i: usize = 0; i < length; i += 16) {
    const pattern = patternAt(start + i, length - i);
    hash = (hash ^ i64x2.extract_lane(pattern, 0)) * 0x9e3779b97f4a7c15;
    hash = (hash ^ i64x2.extract_lane(pattern, 1)) * 0x9e3779b97f4a7c15;
  }
  return changetype<Judged>(JUDGED + usize(hash >> (64 - JUDGED_BITS)) * 16);
}

/** `index` is the slot's number among those of the note. */
export function isRemark(start: usize, end: usize, segment: Segment, index: i32): bool {
  const length = end - start;
  if (length >= MIN_GRID && mayBeMap(start, length)) return false;
  if (length > 0 && isCode(start, end)) return true;
  const slot = changetype<usize>(segment);
  const judged = placeOf(start, length, slot);
  if (judged.slot != slot || judged.length != length || !areAlike(judged.start, start, length)) {
    judged.slot = slot;
    judged.start = start;
    judged.length = length;
    judged.isRemark = judge(start, end, index);
  }
  return judged.isRemark;
}
