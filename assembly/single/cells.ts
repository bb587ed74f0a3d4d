// A set of cells of a classic Sudoku, as one vector. Each of three 32-bit lanes holds a band:
//
//   bit  29 28......20 19 18......10  9  8.......0
//         g  third row  g second row  g  first row
//
// The guard bits g are clear in a set. They stop a borrow, so one subtraction serves all nine rows.
export const CELLS = 81;
export const VECTOR: usize = 16;

const ROW_BITS = 10;
const BAND_BITS = 32;
const FIRST_ROW = 0x1ff;
const ROW_STARTS = 1 | (1 << ROW_BITS) | (1 << (2 * ROW_BITS));
const GUARDS = ROW_STARTS << 9;
const BOX_STARTS = 0b001001001;

/** By bit number: the cell, and the cells that share a house with it. */
const CELL_AT = memory.data(3 * BAND_BITS);
const PEERS = memory.data(3 * BAND_BITS * <i32>VECTOR, 16);
/** By cell: the set of it alone. */
const ALONE = memory.data(CELLS * <i32>VECTOR, 16);

function inBands(bits: i32): v128 {
  return i32x4(bits, bits, bits, 0);
}

export function allCells(): v128 {
  return inBands(FIRST_ROW * ROW_STARTS);
}

export function only(cell: i32): v128 {
  return v128.load(ALONE + <usize>cell * VECTOR);
}

export function lowHalf(cells: v128): u64 {
  return i64x2.extract_lane(cells, 0);
}

export function highHalf(cells: v128): u64 {
  return i64x2.extract_lane(cells, 1);
}

/** The set must not be empty. */
export function firstOf(cells: v128): i32 {
  const low = lowHalf(cells);
  const bit = low != 0 ? ctz(low) : 64 + ctz(highHalf(cells));
  return load<u8>(CELL_AT + <usize>bit);
}

export function peersAt(bit: i32): v128 {
  return v128.load(PEERS + <usize>bit * VECTOR);
}

export function peersOf(cells: v128): v128 {
  let peers = i32x4.splat(0);
  for (let low = lowHalf(cells); low != 0; low &= low - 1) {
    peers = v128.or(peers, peersAt(<i32>ctz(low)));
  }
  for (let high = i32x4.extract_lane(cells, 2); high != 0; high &= high - 1) {
    peers = v128.or(peers, peersAt(64 + ctz(high)));
  }
  return peers;
}

/** Writes a byte for each of the cells, in a grid that has one for every cell. */
export function fillCells(grid: usize, cells: v128, value: u8): void {
  for (let low = lowHalf(cells); low != 0; low &= low - 1) {
    store<u8>(grid + load<u8>(CELL_AT + <usize>ctz(low)), value);
  }
  for (let high = i32x4.extract_lane(cells, 2); high != 0; high &= high - 1) {
    store<u8>(grid + load<u8>(CELL_AT + <usize>(64 + ctz(high))), value);
  }
}

export function anyOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

export function twoOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

function nextBand(bands: v128): v128 {
  return v128.shuffle<i32>(bands, bands, 1, 2, 0, 3);
}

/** Borrows 1 from each row. A row's guard survives unless the row is empty. */
function lessOne(cells: v128): v128 {
  return i32x4.sub(v128.or(cells, inBands(GUARDS)), inBands(ROW_STARTS));
}

/**
 * The cells that are the set's only one in some house, with a mark in the spare lane. If some house
 * has none of the set, the answer is all zero.
 */
@inline
export function aloneInHouse(cells: v128): v128 {
  const borrowed = lessOne(cells);
  const crowdedGuards = v128.and(lessOne(v128.and(cells, borrowed)), inBands(GUARDS));
  const crowdedRows = i32x4.sub(crowdedGuards, i32x4.shr_u(crowdedGuards, 9));

  // Within each band, the columns that hold at least one cell, and at least two.
  const second = i32x4.shr_u(cells, ROW_BITS);
  const third = i32x4.shr_u(cells, 2 * ROW_BITS);
  const once = v128.and(anyOf(cells, second, third), inBands(FIRST_ROW));
  const twice = v128.and(twoOf(cells, second, third), inBands(FIRST_ROW));

  const onceBelow = nextBand(once);
  const onceAbove = nextBand(onceBelow);
  const twiceBelow = nextBand(twice);
  const crowdedColumns = v128.or(
    anyOf(twice, twiceBelow, nextBand(twiceBelow)),
    twoOf(once, onceBelow, onceAbove),
  );

  const onceMiddle = i32x4.shr_u(once, 1);
  const onceRight = i32x4.shr_u(once, 2);
  const crowdedStarts = v128.and(
    v128.or(
      anyOf(twice, i32x4.shr_u(twice, 1), i32x4.shr_u(twice, 2)),
      twoOf(once, onceMiddle, onceRight),
    ),
    inBands(BOX_STARTS),
  );
  const crowdedBoxes = i32x4.sub(i32x4.shl(crowdedStarts, 3), crowdedStarts);

  const emptyHouses = anyOf(
    v128.andnot(inBands(GUARDS), borrowed),
    v128.andnot(inBands(FIRST_ROW), anyOf(once, onceBelow, onceAbove)),
    v128.andnot(inBands(BOX_STARTS), anyOf(once, onceMiddle, onceRight)),
  );
  if (v128.any_true(emptyHouses)) return i32x4.splat(0);
  const crowded = i32x4.mul(v128.and(crowdedColumns, crowdedBoxes), inBands(ROW_STARTS));
  return v128.or(v128.andnot(cells, v128.and(crowded, crowdedRows)), i32x4(0, 0, 0, 1));
}

function bitOf(cell: i32): i32 {
  return (cell / 27) * BAND_BITS + ((cell / 9) % 3) * ROW_BITS + (cell % 9);
}

function addCell(set: usize, cell: i32): void {
  const byte = set + <usize>(bitOf(cell) >> 3);
  store<u8>(byte, load<u8>(byte) | (1 << ((<u8>bitOf(cell)) & 7)));
}

for (let cell = 0; cell < CELLS; cell++) {
  store<u8>(CELL_AT + <usize>bitOf(cell), cell);
  addCell(ALONE + <usize>cell * VECTOR, cell);
  for (let other = 0; other < CELLS; other++) {
    const sharesBox = cell / 27 == other / 27 && (cell % 9) / 3 == (other % 9) / 3;
    const sharesLine = cell / 9 == other / 9 || cell % 9 == other % 9;
    if (other != cell && (sharesBox || sharesLine)) {
      addCell(PEERS + <usize>bitOf(cell) * VECTOR, other);
    }
  }
}
