// A form that equivalent grids share, and that is found several times sooner than the least one.
//
// Each line gets a hash that no symmetry changes, from how common its digits are, and from the hashes
// of the lines that cross it at a given. If they leave no tie, sorting by them arranges all equivalent
// grids alike. The form is itself equivalent to the grid, so no hash can make two different puzzles match.
import { CELLS, inOrder, lineAt } from "./lines";

/** A byte for each line in each round: a vector for the rows, and one for the columns. Round 0 counts the givens. */
const ROUNDS: usize = 4;
const HASHES = memory.data(32 * <i32>ROUNDS, 16);
/** For the rows and then the columns, a vector with the line at each place. */
const ORDERS = memory.data(32, 16);
/** For each digit, its first cell in the form, and its name there. */
const FIRSTS = memory.data(16, 16);
const NAMES = memory.data(16, 16);

/** Any tables will do that are far from linear. */
@inline
function scramble(bytes: v128): v128 {
  const low = i64x2(0x5be1279c48f30d76, 0xa23f8ec5619ad4b8);
  const high = i64x2(0x17c86d92fe35ab40, 0xe95c0371b62ad88f);
  const lowHalves = v128.and(bytes, i8x16.splat(15));
  return v128.xor(i8x16.swizzle(low, lowHalves), i8x16.swizzle(high, i8x16.shr_u(bytes, 4)));
}


@inline
function matches(cell: usize): v128 {
  return i8x16.eq(v128.load8_splat(cell), inOrder());
}

/** A lane for each digit. */
function digitCounts(grid: usize): v128 {
  let counts = i8x16.splat(0);
  for (let at = grid; at < grid + CELLS; at += 3)
    counts = i8x16.sub(counts, i8x16.add(matches(at), i8x16.add(matches(at + 1), matches(at + 2))));
  return counts;
}

/** Side 0 is the rows, and 1 the columns. A side's hashes are the sums of the other side's vectors. */
@inline
function hashSide(side: usize, round: usize, weights: v128): void {
  const own = HASHES + 32 * round + 16 * side;
  const other = side ^ 1;
  let sum = i8x16.splat(0);
  for (let line: usize = 0; line < 9; line++) {
    const cells = v128.load(lineAt(<i32>(other * 9 + line)));
    let hashes = i8x16.splat(1);
    if (round > 0) {
      const crossing = v128.load8_splat(HASHES + 32 * (round - 1) + 16 * other + line);
      hashes = scramble(
        i8x16.add(i8x16.add(i8x16.swizzle(weights, cells), crossing), v128.load(own - 32)),
      );
    }
    sum = i8x16.add(sum, v128.and(hashes, i8x16.gt_s(cells, i8x16.splat(0))));
  }
  v128.store(own, sum);
}

/** It is 0 just for a blank line. */
@inline
function hashOf(line: usize): u32 {
  const late = ((<u32>load<u8>(line, 96)) << 8) | load<u8>(line, 64);
  return (late << 16) | ((<u32>load<u8>(line, 32)) << 8) | load<u8>(line);
}


@inline
function hashOfThree(lines: usize): u32 {
  return hashOf(lines) + hashOf(lines + 1) + hashOf(lines + 2);
}

/** Fills a side's order, and returns a hash of the side, or 0 at a tie. */
function sortSide(side: usize): u32 {
  const lines = HASHES + 16 * side;
  const one = hashOfThree(lines);
  const two = hashOfThree(lines + 3);
  const three = hashOfThree(lines + 6);
  let isTied = i32(one == two) | i32(one == three) | i32(two == three);
  for (let line: usize = 0; line < 9; line += 3) {
    const a = hashOf(lines + line);
    const b = hashOf(lines + line + 1);
    const c = hashOf(lines + line + 2);
    const own = a + b + c;
    const first = ORDERS + 16 * side + 3 * (u32(one < own) + u32(two < own) + u32(three < own));
    // Blank lines are alike, so they may tie.
    isTied |= (i32(a != 0) & (i32(a == b) | i32(a == c))) | (i32(b != 0) & i32(b == c));
    store<u8>(first + u32(b < a) + u32(c < a), line);
    store<u8>(first + u32(a <= b) + u32(c < b), line + 1);
    store<u8>(first + u32(a <= c) + u32(b <= c), line + 2);
  }
  // The plain sums of the two sides would be alike.
  return isTied ? 0 : one * one + two * two + three * three;
}

/** With this side's lines for its rows. Digits are named in the order in which they first come. */
function write(form: usize, side: usize): void {
  const columns = v128.load(ORDERS + 16 * (1 - side));
  for (let row: usize = 0; row < 9; row++) {
    const line = <i32>(side * 9 + load<u8>(ORDERS + 16 * side + row));
    v128.store(form + 9 * row, i8x16.swizzle(v128.load(lineAt(line)), columns));
  }
  v128.store(FIRSTS, i8x16.splat(127));
  for (let cell = <i32>CELLS - 3; cell >= 0; cell -= 3) {
    store<u8>(FIRSTS + load<u8>(form + cell, 2), cell + 2);
    store<u8>(FIRSTS + load<u8>(form + cell, 1), cell + 1);
    store<u8>(FIRSTS + load<u8>(form + cell), cell);
  }
  const firsts = i8x16.replace_lane(v128.load(FIRSTS), 0, 127);
  for (let digit: usize = 1; digit <= 9; digit++) {
    const earlier = i8x16.bitmask(i8x16.lt_s(firsts, v128.load8_splat(FIRSTS + digit)));
    store<u8>(NAMES + digit, 1 + popcnt(earlier));
  }
  for (let at = form; at < form + CELLS; at += 16)
    v128.store(at, i8x16.swizzle(v128.load(NAMES), v128.load(at)));
}

/**
 * Writes the form of the grid whose lines are loaded, and up to 15 bytes after it.
 * False if there is a tie, as there is then for all equivalent grids.
 */
export function writeSorted(grid: usize, form: usize): bool {
  const weights = scramble(digitCounts(grid));
  hashSide(0, 0, weights);
  hashSide(1, 0, weights);
  for (let round: usize = 1; round < ROUNDS; round++) {
    hashSide(0, round, weights);
    hashSide(1, round, weights);
  }
  const rows = sortSide(0);
  const columns = sortSide(1);
  const isSorted = rows != 0 && columns != 0 && rows != columns;
  if (isSorted) write(form, usize(rows < columns));
  return isSorted;
}
