// A grid as 18 lines, each in a vector: its rows, and then its columns. A cell is a digit, or 0.
export const CELLS: usize = 81;
export const LINE_COUNT = 18;
export const NINE_BITS = 0x1ff;

const LINES = memory.data(LINE_COUNT * 16, 16);

export function lineAt(line: i32): usize {
  return LINES + <usize>line * 16;
}

export function inOrder(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** Reads up to 7 bytes past the grid. */
export function loadLines(grid: usize): void {
  const nine = i64x2(-1, 0xff);
  for (let row = 0; row < 9; row++) {
    const from = grid + <usize>row * 9;
    v128.store(lineAt(row), v128.and(v128.load(from), nine));
    const to = lineAt(9) + <usize>row;
    store<u8>(to, load<u8>(from, 0), 0);
    store<u8>(to, load<u8>(from, 1), 16);
    store<u8>(to, load<u8>(from, 2), 32);
    store<u8>(to, load<u8>(from, 3), 48);
    store<u8>(to, load<u8>(from, 4), 64);
    store<u8>(to, load<u8>(from, 5), 80);
    store<u8>(to, load<u8>(from, 6), 96);
    store<u8>(to, load<u8>(from, 7), 112);
    store<u8>(to, load<u8>(from, 8), 128);
  }
}

/** A bit for each cell that holds a digit. */
export function patternOf(cells: v128): i32 {
  return i8x16.bitmask(i8x16.gt_s(cells, i8x16.splat(0)));
}

/** Whether a digit occurs twice. Any two of nine cells in a ring are at most four apart. */
export function hasRepeat(cells: v128): bool {
  const one = i8x16.shuffle(cells, cells, 1, 2, 3, 4, 5, 6, 7, 8, 0, 9, 9, 9, 9, 9, 9, 9);
  const two = i8x16.shuffle(cells, cells, 2, 3, 4, 5, 6, 7, 8, 0, 1, 9, 9, 9, 9, 9, 9, 9);
  const three = i8x16.shuffle(cells, cells, 3, 4, 5, 6, 7, 8, 0, 1, 2, 9, 9, 9, 9, 9, 9, 9);
  const four = i8x16.shuffle(cells, cells, 4, 5, 6, 7, 8, 0, 1, 2, 3, 9, 9, 9, 9, 9, 9, 9);
  const near = v128.or(i8x16.eq(cells, one), i8x16.eq(cells, two));
  const far = v128.or(i8x16.eq(cells, three), i8x16.eq(cells, four));
  return v128.any_true(v128.and(cells, v128.or(near, far)));
}

/** Negative, zero or positive, as the first line is less than the second, equal or greater. */
export function compare(first: v128, second: v128): i32 {
  const greater = i8x16.bitmask(i8x16.gt_s(first, second));
  const less = i8x16.bitmask(i8x16.gt_s(second, first));
  const earliest = (greater | less) & -(greater | less);
  return (greater & earliest) - (less & earliest);
}
