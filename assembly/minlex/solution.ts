// The first rows of a solution: a full grid that obeys the rules.
//
// Every line in every order makes the first row 123456789, so the second row has to decide. Call
// the column in which the first row has a cell's digit that cell's _target_. Once the first stack
// is ordered, the least second row puts each new target in the first place left:
//
//   abc def ghi   the columns
//   456 789 ...   if the targets of a, b and c share a stack
//   457 ... ...   if only those of a and b do, which some order always allows
//
// So a pair of lines has at most 18 orders worth trying. Nine are worked out at once: each lane of
// a vector takes another column for a.
import { hasRepeat, inOrder, LINE_COUNT, lineAt, NINE_BITS, patternOf } from "./lines";
import { START, tryLine } from "./search";

/** Nine orders are a vector for each position, and then one of ranks. */
const RANKS: usize = 9 * 16;
const BLOCK_BYTES: usize = RANKS + 16;
/** For two second rows, and two ways round the first stack. */
const BLOCKS_PER_LINE: usize = 4;
const BLOCKS = memory.data(LINE_COUNT * <i32>(BLOCKS_PER_LINE * BLOCK_BYTES), 16);
/** For each line, the column of each digit. */
const PLACES = memory.data(LINE_COUNT * 16, 16);

export function isSolution(): bool {
  for (let line = 0; line < LINE_COUNT; line++) {
    const cells = v128.load(lineAt(line));
    if (patternOf(cells) != NINE_BITS || hasRepeat(cells)) return false;
  }
  for (let box = 0; box < 9; box++) {
    const corner = lineAt(box - (box % 3)) + <usize>(box % 3) * 3;
    let digits = 0;
    for (let at = corner; at < corner + 48; at += 16)
      digits |= (1 << load<u8>(at)) | (1 << load<u8>(at, 1)) | (1 << load<u8>(at, 2));
    if (digits != NINE_BITS << 1) return false;
  }
  return true;
}


@inline
function stackOf(columns: v128): v128 {
  return i8x16.swizzle(i8x16(0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0), columns);
}

/** 0, 1 or 2 for a, b or c, and 3 for a column of another stack. */
@inline
function positionOf(columns: v128, b: v128, c: v128): v128 {
  const isA = i8x16.eq(columns, inOrder());
  const isAOrB = v128.or(isA, i8x16.eq(columns, b));
  const isInStack = v128.or(isAOrB, i8x16.eq(columns, c));
  return i8x16.add(i8x16.add(i8x16.splat(3), isInStack), i8x16.add(isA, isAOrB));
}

/** Fills a block, and returns its ranks: lower for a lesser second row, and 255 for no use. */
function fillBlock(block: usize, targets: v128, b: v128, c: v128): v128 {
  const d = targets;
  const e = i8x16.swizzle(targets, b);
  const stackSums = i8x16(3, 3, 3, 12, 12, 12, 21, 21, 21, 0, 0, 0, 0, 0, 0, 0);
  const f = i8x16.sub(i8x16.swizzle(stackSums, d), i8x16.add(d, e));
  const ofC = i8x16.swizzle(targets, c);
  const ofD = i8x16.swizzle(targets, d);
  const ofE = i8x16.swizzle(targets, e);
  const ofF = i8x16.swizzle(targets, f);

  // After 457, just one of d, e and f has its target in the first stack.
  const is456 = i8x16.eq(f, ofC);
  const fourth = positionOf(ofD, b, c);
  const fifth = positionOf(ofE, b, c);
  const sixth = positionOf(ofF, b, c);
  const three = i8x16.splat(3);
  const isFourth = i8x16.gt_s(three, fourth);
  const isSixth = i8x16.gt_s(three, sixth);
  const g = v128.bitselect(ofD, ofC, is456);
  const h = v128.bitselect(ofE, ofD, v128.or(is456, isFourth));
  const i = v128.bitselect(ofE, ofF, isSixth);
  v128.store(block, inOrder(), 0);
  v128.store(block, b, 16);
  v128.store(block, c, 32);
  v128.store(block, d, 48);
  v128.store(block, e, 64);
  v128.store(block, f, 80);
  v128.store(block, g, 96);
  v128.store(block, h, 112);
  v128.store(block, i, 128);

  // The high half of a rank orders the second stack, and is 0 for 789. The low half orders the third.
  const middle = v128.or(
    i8x16.swizzle(i8x16(16, 32, 48, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), fourth),
    v128.or(
      i8x16.swizzle(i8x16(64, 80, 96, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), fifth),
      i8x16.swizzle(i8x16(112, <i8>128, <i8>144, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0), sixth),
    ),
  );
  const seventh = positionOf(i8x16.swizzle(targets, g), b, c);
  const eighth = positionOf(i8x16.swizzle(targets, h), b, c);
  const isUseless = v128.or(i8x16.ne(stackOf(d), stackOf(e)), i64x2(0, ~0xff));
  const ranks = v128.or(v128.or(middle, isUseless), v128.or(i16x8.shl(seventh, 2), eighth));
  v128.store(block + RANKS, ranks);
  return ranks;
}

/** The least byte, in every lane. */
function leastOf(bytes: v128): v128 {
  for (let step: i8 = 1; step < 16; step *= 2)
    bytes = i8x16.min_u(bytes, i8x16.swizzle(bytes, v128.xor(inOrder(), i8x16.splat(step))));
  return bytes;
}

/** Fills all the blocks, and returns the least rank in every lane. */
function fillBlocks(): v128 {
  for (let line = 0; line < LINE_COUNT; line++) {
    for (let column: usize = 0; column < 9; column++)
      store<u8>(PLACES + <usize>line * 16 + load<u8>(lineAt(line) + column), column);
  }
  const next = i8x16(1, 2, 0, 4, 5, 3, 7, 8, 6, 0, 0, 0, 0, 0, 0, 0);
  const previous = i8x16.swizzle(next, next);
  let least = i8x16.splat(-1);
  for (let line = 0, block = BLOCKS; line < LINE_COUNT; line++) {
    const places = v128.load(PLACES + <usize>line * 16);
    for (let step = 1; step < 3; step++, block += 2 * BLOCK_BYTES) {
      const second = line - (line % 3) + ((line + step) % 3);
      const targets = i8x16.swizzle(places, v128.load(lineAt(second)));
      least = i8x16.min_u(least, fillBlock(block, targets, next, previous));
      least = i8x16.min_u(least, fillBlock(block + BLOCK_BYTES, targets, previous, next));
    }
  }
  return leastOf(least);
}

/** Tries only the first rows, and orders of the columns, that allow the least second row. */
export function tryFirstRowsOfSolution(): void {
  const least = fillBlocks();
  START.open = 0;
  for (let index: usize = 0; index < <usize>LINE_COUNT * BLOCKS_PER_LINE; index++) {
    const block = BLOCKS + index * BLOCK_BYTES;
    let lanes = i8x16.bitmask(i8x16.eq(v128.load(block + RANKS), least));
    for (; lanes != 0; lanes &= lanes - 1) {
      const lane = block + <usize>ctz(lanes);
      for (let position: usize = 0; position < 9; position++)
        store<u8>(changetype<usize>(START) + position, load<u8>(lane + 16 * position));
      tryLine(0, START, <i32>(index / BLOCKS_PER_LINE));
    }
  }
}
