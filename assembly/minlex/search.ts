// The least line among all arrangements of a classic Sudoku. docs/setting.md describes the method.
//
// The line is built cell by cell, depth first, and a branch ends once it passes the least so far.
// Columns that have been blank in every row so far cannot be told apart, so their order stays open
// until one shows a digit. Blanks come first, so the open columns are always the first of their
// stack, and the wholly open stacks are the first stacks.
//
// A branch is four values, passed down and never undone:
//   rows     a bit for each source row that is used
//   columns  the source column at each position, four bits each
//   fixed    a bit for each position whose column is settled
//   names    the new name of each digit, four bits each; in place of digit 0, how many have one
const CELLS = 81;
const COLUMNS_IN_ORDER: u64 = 0x876543210;
const THREE = 0b111;

/** In: a digit for each cell, or 0. */
export const GRID = memory.data(CELLS);
/** Out: the same for the least arrangement. */
export const LEAST = memory.data(CELLS);
const TRANSPOSED = memory.data(CELLS);

let source: usize = 0;
/** How many cells of LEAST hold a line. The branch in hand matches it as far as it has come. */
let known = 0;
/** Where this pass stops. */
let goal = 0;

function nibble(packed: u64, index: i32): i32 {
  return (<i32>(packed >> (<u64>(4 * index)))) & 15;
}

/** Exchanges two runs of `count` positions. */
function swapped(columns: u64, first: i32, second: i32, count: i32): u64 {
  const a = <u64>(4 * first);
  const b = <u64>(4 * second);
  const width = <u64>(4 * count);
  const change = ((columns >> a) ^ (columns >> b)) & ((1 << width) - 1);
  return columns ^ (change << a) ^ (change << b);
}

function digitAt(row: usize, columns: u64, position: i32): i32 {
  return load<u8>(row + <usize>nibble(columns, position));
}

function isBlankStack(row: usize, columns: u64, position: i32): bool {
  const first = digitAt(row, columns, position);
  return (first | digitAt(row, columns, position + 1) | digitAt(row, columns, position + 2)) == 0;
}

/** Adds a value to the line. False if the line is now greater than the least. */
function extend(cell: i32, value: i32): bool {
  if (cell < known) {
    const least = <i32>load<u8>(LEAST + <usize>cell);
    if (value >= least) return value == least;
  }
  store<u8>(LEAST + <usize>cell, value);
  known = cell + 1;
  return true;
}

/** Tries each source row that may stand at the cell `start`. */
function chooseRow(start: i32, rows: i32, columns: u64, fixed: i32, names: u64): void {
  if (start == goal) return;
  let choices = 0x1ff & ~rows;
  for (let band = 0; band < 9; band += 3) {
    const used = (rows >> band) & THREE;
    if (used != 0 && used != THREE) choices &= THREE << band;
  }
  for (; choices != 0; choices &= choices - 1) {
    const row = ctz(choices);
    chooseStack(source + <usize>row * 9, start, 0, rows | (1 << row), columns, fixed, names);
  }
}

/** Tries each stack that may stand at `position`. One that is blank here beats all others. */
function chooseStack(
  row: usize,
  start: i32,
  position: i32,
  rows: i32,
  columns: u64,
  fixed: i32,
  names: u64,
): void {
  if (position == 9) return chooseRow(start + 9, rows, columns, fixed, names);
  let end = position;
  for (; end < 9 && ((fixed >> end) & THREE) == 0; end += 3) {
    if (!isBlankStack(row, columns, end)) continue;
    return fillStack(row, start, position, rows, swapped(columns, position, end, 3), fixed, names);
  }
  fillStack(row, start, position, rows, columns, fixed, names);
  for (let other = position + 3; other < end; other += 3) {
    fillStack(row, start, position, rows, swapped(columns, position, other, 3), fixed, names);
  }
}

/** Goes on from `position` to the end of its stack, trying each order of the open columns. */
function fillStack(
  row: usize,
  start: i32,
  position: i32,
  rows: i32,
  columns: u64,
  fixed: i32,
  names: u64,
): void {
  const stackEnd = position - (position % 3) + 3;
  for (; position < stackEnd; position++) {
    if (((fixed >> position) & 1) == 0) {
      const end = min(stackEnd, position + ctz(fixed >> position));
      let blank = position;
      while (blank < end && digitAt(row, columns, blank) != 0) blank++;
      if (blank < end) columns = swapped(columns, position, blank, 1);
      else {
        fixed |= 1 << position;
        for (let other = position + 1; other < end; other++) {
          fillStack(row, start, position, rows, swapped(columns, position, other, 1), fixed, names);
        }
      }
    }
    const digit = digitAt(row, columns, position);
    if (digit != 0 && nibble(names, digit) == 0) {
      names++;
      const shift = <u64>(4 * digit);
      names |= (names & 15) << shift;
    }
    if (!extend(start + position, digit == 0 ? 0 : nibble(names, digit))) return;
  }
  chooseStack(row, start, stackEnd, rows, columns, fixed, names);
}

function searchTo(cells: i32): void {
  goal = cells;
  source = GRID;
  chooseRow(0, 0, COLUMNS_IN_ORDER, 0, 0);
  source = TRANSPOSED;
  chooseRow(0, 0, COLUMNS_IN_ORDER, 0, 0);
}

export function minlex(): void {
  for (let cell: usize = 0; cell < <usize>CELLS; cell++) {
    store<u8>(TRANSPOSED + (cell % 9) * 9 + cell / 9, load<u8>(GRID + cell));
  }
  known = 0;
  // Settling the first rows first saves following a poor start to the end.
  searchTo(9);
  searchTo(27);
  searchTo(CELLS);
}
