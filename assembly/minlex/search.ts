// The least line among all arrangements of a classic Sudoku. docs/reference/setting.md describes the method.
//
// The line is built row by row, breadth first. For each number of rows there is a list of the
// arrangements that tie for the least so far. A list that fills up is followed to the last row and
// emptied, so even a grid on which all arrangements tie needs no more memory.
import { compare, hasRepeat, inOrder, LINE_COUNT, lineAt, NINE_BITS, patternOf } from "./lines";
import { ORDER_BYTES, ordersFor } from "./orders";

/** Above any digit. */
export const UNKNOWN: i8 = 16;
export const LINE_BITS = 5;
export const LINE_MASK = 31;
export const TIE_BYTES: usize = 64;
/** More than the 648 automorphisms that a solution can have, so its last list holds them all. */
const LIST_BYTES: usize = 1024 * TIE_BYTES;

/** An arrangement of the first rows. */
@unmanaged
export class Tie {
  /** The source column at each position. */
  columns!: v128;
  /** The new name of each digit, or UNKNOWN. */
  names!: v128;
  /** The source line of each row, with the last in the lowest bits. */
  lines!: u64;
  /** A bit for each line that a later row may take. */
  unused!: i32;
  /** A bit for each position whose column is open. */
  open!: i32;
  /** How many digits have a name. */
  named!: i32;
}

/** A vector for each row of the least arrangement so far, down to one that is UNKNOWN. */
export const LEAST = memory.data(10 * 16, 16);
const LISTS = memory.data(10 * <i32>LIST_BYTES, 64);
/** The address after each list's last tie. */
const ENDS = memory.data(10 * 4, 4);
/** With no rows yet. */
export const START = changetype<Tie>(LISTS);

/** A bit for each line that repeats a digit. */
let repeating = 0;
/** And for each that holds none. */
let blank = 0;
/** Counts the rows tried, as a measure of time. */
export let work: u32 = 0;

export function listStart(rows: i32): usize {
  return LISTS + <usize>rows * LIST_BYTES;
}

export function listEnd(rows: i32): usize {
  return load<usize>(ENDS + <usize>rows * 4);
}

function setListEnd(rows: i32, end: usize): void {
  store<usize>(ENDS + <usize>rows * 4, end);
}

/** Tries a line as the next row of an arrangement that has `rows` of them. */
export function tryLine(rows: i32, from: Tie, line: i32): void {
  const source = i8x16.swizzle(v128.load(lineAt(line)), from.columns);
  const orders = ordersFor(from.open, source);
  const least = LEAST + <usize>rows * 16;
  for (let at = changetype<usize>(orders) + ORDER_BYTES; at < orders.end; at += ORDER_BYTES) {
    work++;
    const cells = i8x16.swizzle(source, v128.load(at));
    let names = from.names;
    let named = from.named;
    let row = i8x16.swizzle(names, cells);
    // No new digit gets a name below the next one, which is enough to refuse most rows.
    if (compare(i8x16.min_u(row, i8x16.splat(<i8>named + 1)), v128.load(least)) > 0) continue;

    let fresh = i8x16.bitmask(i8x16.eq(row, i8x16.splat(UNKNOWN)));
    while (fresh != 0) {
      const digit = i8x16.swizzle(cells, i8x16.splat(<i8>ctz(fresh)));
      names = v128.bitselect(i8x16.splat(<i8>++named), names, i8x16.eq(inOrder(), digit));
      // Without repeats, the next digit need not wait for the vectors.
      if (repeating == 0) fresh &= fresh - 1;
      else fresh &= ~i8x16.bitmask(i8x16.eq(cells, digit));
    }
    row = i8x16.swizzle(names, cells);
    const sign = compare(row, v128.load(least));
    if (sign > 0) continue;
    v128.store(least, row);
    if (sign < 0) v128.store(least, i8x16.splat(UNKNOWN), 16);

    const end = sign < 0 ? listStart(rows + 1) : listEnd(rows + 1);
    const tie = changetype<Tie>(end);
    tie.columns = i8x16.swizzle(from.columns, v128.load(at));
    tie.names = names;
    tie.lines = (from.lines << LINE_BITS) | line;
    tie.unused = from.unused & ~(1 << line) & (line < 9 ? NINE_BITS : ~NINE_BITS);
    tie.open = from.open & ~patternOf(row);
    tie.named = named;
    setListEnd(rows + 1, end + TIE_BYTES);
    if (end + TIE_BYTES == listStart(rows + 2)) {
      follow(rows + 1);
      setListEnd(rows + 1, listStart(rows + 1));
    }
  }
}

/** The blank lines of a band are all alike, so only the first of them is tried. */
@inline
function tryLines(rows: i32, from: Tie, lines: i32): void {
  const blanks = lines & blank;
  lines &= ~(blanks & (((blanks << 1) & 0o666666) | ((blanks << 2) & 0o444444)));
  for (; lines != 0; lines &= lines - 1) tryLine(rows, from, ctz(lines));
}

/** Takes the arrangements that have this many rows to the last row. */
export function follow(rows: i32): void {
  for (; rows < 9; rows++) {
    setListEnd(rows + 1, listStart(rows + 1));
    const beginsBand = rows % 3 == 0;
    for (let at = listStart(rows), end = listEnd(rows); at < end; at += TIE_BYTES) {
      const tie = changetype<Tie>(at);
      const band = 7 << ((((<u32>tie.lines) & LINE_MASK) / 3) * 3);
      tryLines(rows, tie, beginsBand ? tie.unused : tie.unused & band);
    }
  }
}

export function begin(): void {
  v128.store(LEAST, i8x16.splat(UNKNOWN));
  START.columns = inOrder();
  START.names = i8x16.replace_lane(i8x16.splat(UNKNOWN), 0, 0);
  START.unused = (1 << LINE_COUNT) - 1;
  START.open = NINE_BITS;
  repeating = blank = 0;
}

/** The first row reads 1, 2, 3 and so on, so its blanks decide, unless it repeats a digit. */
export function tryFirstRows(): void {
  let leastRank = NINE_BITS;
  let best = 0;
  for (let line = 0; line < LINE_COUNT; line++) {
    const cells = v128.load(lineAt(line));
    const rank = ordersFor(NINE_BITS, cells).rank;
    best = select(0, best, rank < leastRank) | (i32(rank <= leastRank) << line);
    leastRank = min(leastRank, rank);
    blank |= i32(rank == 0) << line;
    repeating |= i32(hasRepeat(cells)) << line;
  }
  // With its blanks as early, a line that repeats a digit beats any that does not.
  tryLines(0, START, (best & repeating) != 0 ? repeating : best | repeating);
}
