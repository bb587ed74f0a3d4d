// A frame holds a set of digits for each cell of a classic Sudoku. It is nine vectors, one for each
// *spot*, which is a cell's place in its box. A guess works on a copy in the next frame.
//
// A candidate is known by the number of its bit in a frame, and a cell by that of its digit 1.
import { ALL_DIGITS, FIELD_BITS, VECTOR } from "./fields";

export const CELLS = 81;
export const FRAME: usize = 9 * VECTOR;
export const FRAME_BITS = 8 * <i32>FRAME;
/** One for each guess, above the few that `vary` keeps. */
export const FRAMES = memory.data((CELLS + 4) * <i32>FRAME, 16);

/** In: a digit for each cell, or 0. */
export const GIVENS = memory.data(CELLS);
/** In: a solution, or the digit to try first in each cell. */
export const DIGITS = memory.data(CELLS);

const CELL_BITS = memory.data(2 * CELLS, 2);
const INDEXES = memory.data(FRAME_BITS);
for (let index = 0; index < CELLS; index++) {
  const row = index / 9,
    column = index % 9;
  const spot = 3 * (row % 3) + (column % 3);
  const cell = 128 * spot + 32 * (row / 3) + FIELD_BITS * (column / 3);
  store<u16>(CELL_BITS + 2 * index, cell);
  store<u8>(INDEXES + cell, index);
}

/** The cell with this index in reading order. */
export function cellAt(index: i32): i32 {
  return load<u16>(CELL_BITS + 2 * index);
}

export function indexOf(cell: i32): i32 {
  return load<u8>(INDEXES + cell);
}

export function cellOf(candidate: i32): i32 {
  return candidate - ((candidate & 31) % FIELD_BITS);
}

function wordOf(frame: usize, bit: i32): usize {
  return frame + <usize>(bit >> 5) * 4;
}

export function digitsIn(frame: usize, cell: i32): i32 {
  return (load<i32>(wordOf(frame, cell)) >> cell) & ALL_DIGITS;
}

export function setDigits(frame: usize, cell: i32, digits: i32): void {
  const word = wordOf(frame, cell);
  store<i32>(word, (load<i32>(word) & ~(ALL_DIGITS << cell)) | (digits << cell));
}

export function refuse(frame: usize, candidate: i32): void {
  const word = wordOf(frame, candidate);
  store<i32>(word, load<i32>(word) & ~(1 << candidate));
}


@inline
export function copyFrame(to: usize, from: usize): void {
  for (let at: usize = 0; at < FRAME; at += VECTOR) v128.store(to + at, v128.load(from + at));
}

/** Makes `to` a copy of a frame, in which the candidate is its cell's only one. */
export function place(to: usize, from: usize, candidate: i32): void {
  const cell = cellOf(candidate);
  copyFrame(to, from);
  setDigits(to, cell, 1 << (candidate - cell));
}

/**
 * Guesses the cell's first candidate, counting round from the digit whose bit is `wish`. The next
 * frame, which it returns, has that guess, and this one the rest.
 */
export function guess(frame: usize, cell: i32, wish: i32): usize {
  const digits = digitsIn(frame, cell);
  const onward = digits & -wish;
  const digit = select(onward & -onward, digits & -digits, onward);
  const next = frame + FRAME;
  copyFrame(next, frame);
  setDigits(next, cell, digit);
  setDigits(frame, cell, digits ^ digit);
  return next;
}

function digitsFor(byte: usize): i32 {
  return select((1 << load<u8>(byte)) >> 1, ALL_DIGITS, load<u8>(byte));
}

/** Reads 81 digits. A cell with 0 may hold any. */
export function readGrid(frame: usize, grid: usize): void {
  for (let row = 0; row < CELLS; row += 9) {
    for (let index = row; index < row + 3; index++) {
      const left = digitsFor(grid + index),
        middle = digitsFor(grid + index + 3),
        right = digitsFor(grid + index + 6);
      const band = left | (middle << FIELD_BITS) | (right << (2 * FIELD_BITS));
      store<i32>(wordOf(frame, cellAt(index)), band);
    }
  }
}

export function writeSolution(frame: usize, grid: usize): void {
  for (let index = 0; index < CELLS; index++) {
    store<u8>(grid + index, 1 + ctz(digitsIn(frame, cellAt(index))));
  }
}
