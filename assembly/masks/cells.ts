// The state of a search is each cell's candidates, as 16 bits: bit 0 stands for the digit 1. A cell is
// named by its byte offset in that array.
import { claim } from "../common/arena";

export const MAX_CELLS = 1024;
export const CELL_BYTES: usize = 2;
export const VECTOR_BYTES: usize = 16;
/** Cells come in blocks of 32, so that a bit for each makes a word. Spare ones look solved. */
export const BLOCK_BYTES: usize = 64;

export const CELLS = memory.data(2 * MAX_CELLS, 64);

export let size = 0;
export let allDigits = 0;
export let cellCount = 0;
export let stateBytes: usize = 0;
/** For each cell, a state's worth of lanes: all ones at the cells that must hold another digit. */
export let peers: usize = 0;

/** Set once a cell has lost a candidate. Whoever acts on that clears it. */
export let isChanged = false;

export function clearChanged(): void {
  isChanged = false;
}

export function planCells(digits: i32, count: i32): void {
  size = digits;
  allDigits = (1 << digits) - 1;
  cellCount = count;
  stateBytes = (<usize>count * CELL_BYTES + BLOCK_BYTES - 1) & ~(BLOCK_BYTES - 1);
  peers = claim(count, stateBytes);
}


@inline
export function digitsAt(cell: usize): i32 {
  return load<u16>(cell, CELLS);
}

/** Also true of no digit at all. */
@inline
export function isSingle(digits: i32): bool {
  return (digits & (digits - 1)) == 0;
}

/** Leaves a cell only these digits. If none is left, the next pass over the cells will see it. */
@inline
export function narrow(cell: usize, digits: i32): void {
  const before = digitsAt(cell);
  store<u16>(cell, before & digits, CELLS);
  isChanged = <bool>(i32(isChanged) | i32((before & ~digits) != 0));
}


@inline
export function peersOf(cell: usize): usize {
  return peers + (cell >> 1) * stateBytes;
}


@inline
export function arePeers(first: usize, second: usize): bool {
  return load<u16>(peersOf(first) + second) != 0;
}


@inline
function bar(at: usize, digits: v128): void {
  v128.store(at, v128.andnot(v128.load(at, CELLS), digits), CELLS);
}

/** Takes a solved cell's digit from its peers. */
@inline
export function clearPeers(cell: usize, digit: i32): void {
  const digits = i16x8.splat(<i16>digit);
  let lanes = peersOf(cell);
  for (let at: usize = 0; at < stateBytes; at += BLOCK_BYTES, lanes += BLOCK_BYTES) {
    bar(at, v128.and(digits, v128.load(lanes)));
    bar(at + 16, v128.and(digits, v128.load(lanes, 16)));
    bar(at + 32, v128.and(digits, v128.load(lanes, 32)));
    bar(at + 48, v128.and(digits, v128.load(lanes, 48)));
  }
}

/** Takes each lane's digits from the eight cells that start at `at`. */
@inline
export function narrowLanes(at: usize, barred: v128): void {
  const cells = v128.load(at, CELLS);
  if (!v128.any_true(v128.and(cells, barred))) return;
  v128.store(at, v128.andnot(cells, barred), CELLS);
  isChanged = true;
}

/** A bit for each lane of four vectors, whose lanes are all ones or 0. */
@inline
export function bitsOf(a: v128, b: v128, c: v128, d: v128): i32 {
  const low = i8x16.bitmask(i8x16.narrow_i16x8_s(a, b));
  return low | (i8x16.bitmask(i8x16.narrow_i16x8_s(c, d)) << 16);
}


@inline
export function copyState(to: usize, from: usize): void {
  for (const end = from + stateBytes; from < end; from += BLOCK_BYTES, to += BLOCK_BYTES) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    v128.store(to, v128.load(from, 32), 32);
    v128.store(to, v128.load(from, 48), 48);
  }
}
