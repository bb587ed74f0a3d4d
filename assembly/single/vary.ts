// Finds the ways to add one or two givens so that one solution is left. Nearly all leave several.
// Two solutions, once found, rule out every pair of givens that they both have, so few pairs need a search.
//
// The host numbers an addition `(digit - 1) * 81 + cell`.
import { and, or } from "../common/bitwise";
import { countNode, reportNodes } from "../common/meter";
import { cellToGuess, SOLVED } from "./choose";
import { ALL_DIGITS, VECTOR } from "./fields";
import {
  cellAt,
  cellOf,
  CELLS,
  copyFrame,
  DIGITS,
  FRAME,
  FRAME_BITS,
  FRAMES,
  GIVENS,
  guess,
  indexOf,
  place,
  readGrid,
  refuse,
  setDigits,
} from "./frame";
import { settle } from "./settle";

const ADDITIONS = 9 * CELLS;
/** In place of a pair's first candidate, where only one is added. */
const NONE = FRAME_BITS;
/** The givens; the same with a pair's first; and the bottom of a search. */
const BASE = FRAMES;
const FIRST = BASE + FRAME;
const SEARCH = FIRST + FRAME;

/** Out: 32 bits for each way. The later addition of a pair is in the low half. */
export const FOUND = memory.data(ADDITIONS * ADDITIONS * 2, 4);

/** Frames: the additions still to be tried, and what two solutions have in common. */
const WANTED = memory.data(<i32>FRAME, 16);
const COMMON = memory.data(<i32>FRAME, 16);
/** A frame for each candidate: those that leave several solutions beside it. */
const AMBIGUOUS = memory.data((NONE + 1) * <i32>FRAME, 16);

let randomState: u32 = 0;
let end: usize = 0;

function ambiguousWith(candidate: i32): usize {
  return AMBIGUOUS + <usize>candidate * FRAME;
}

function additionOf(candidate: i32): i32 {
  const cell = cellOf(candidate);
  return (candidate - cell) * CELLS + indexOf(cell);
}

/** Unlike solutions rule out more than like ones. */
function anyDigit(): i32 {
  randomState = randomState * 1664525 + 1013904223;
  return 1 << i32(((randomState >> 16) * 9) >> 16);
}

/** Counts the solutions of SEARCH up to two. COMMON is then what those have in common. */
function countToTwo(): i32 {
  let found = 0;
  let frame = SEARCH;
  while (frame >= SEARCH) {
    if (settle(frame)) {
      const cell = cellToGuess(frame);
      if (cell != SOLVED) {
        countNode();
        frame = guess(frame, cell, anyDigit());
        continue;
      }
      if (found++ == 0) copyFrame(COMMON, frame);
      else {
        for (let at: usize = 0; at < FRAME; at += VECTOR)
          v128.store(COMMON + at, and(v128.load(COMMON + at), v128.load(frame + at)));
        break;
      }
    }
    frame -= FRAME;
  }
  return found;
}

function addCommon(frame: usize, from: usize): void {
  for (let at = from; at < FRAME; at += VECTOR)
    v128.store(frame + at, or(v128.load(frame + at), v128.load(COMMON + at)));
}

/** The wanted candidates among 64 bits of a frame. */
function wantedIn(frame: usize, at: usize): u64 {
  return load<u64>(frame + at) & load<u64>(WANTED + at);
}

function lowestOf(bits: u64, at: usize): i32 {
  return 8 * <i32>at + <i32>ctz(bits);
}

/** Marks the pairs that begin with `first`, and with any addition still to be tried. */
function ruleOutCommon(first: i32): void {
  addCommon(ambiguousWith(first), 0);
  for (let at: usize = 0; at < FRAME; at += 8) {
    for (let bits = wantedIn(COMMON, at); bits; bits &= bits - 1)
      addCommon(ambiguousWith(lowestOf(bits, at)), at & ~(VECTOR - 1));
  }
}

function write(first: i32, last: i32): void {
  const a = first == NONE ? 0 : additionOf(first),
    b = additionOf(last);
  store<u32>(end, (min(a, b) << 16) | max(a, b));
  end += 4;
}

/** Tries each wanted addition to a settled frame that `first` is in. Returns whether it has a solution left. */
function addLast(frame: usize, first: i32): bool {
  const ambiguous = ambiguousWith(first);
  for (let at: usize = 0; at < FRAME; at += 8) {
    for (
      let bits: u64 = -1;
      (bits &= wantedIn(frame, at) & ~load<u64>(ambiguous + at));
      bits &= bits - 1
    ) {
      const last = lowestOf(bits, at);
      place(SEARCH, frame, last);
      const count = countToTwo();
      if (count == 2) ruleOutCommon(first);
      else if (count == 1) write(first, last);
      else {
        refuse(frame, last);
        if (!settle(frame)) return false;
      }
    }
  }
  return true;
}

function addPairs(): void {
  for (let at: usize = 0; at < FRAME; at += 8) {
    while (wantedIn(BASE, at)) {
      const first = lowestOf(wantedIn(BASE, at), at);
      refuse(WANTED, first);
      place(FIRST, BASE, first);
      if (settle(FIRST) && addLast(FIRST, first)) continue;
      refuse(BASE, first);
      if (!settle(BASE)) return;
    }
  }
}

/**
 * Adds one or two to GIVENS, numbered from `least` on, and none that DIGITS has. Returns how many
 * ways it wrote to FOUND, in no order.
 */
export function vary(count: i32, least: i32): i32 {
  for (let index = 0; index < CELLS; index++) {
    const barred = (1 << load<u8>(DIGITS + index)) >> 1;
    const fromLeast = -1 << ((least - index + CELLS - 1) / CELLS);
    setDigits(
      WANTED,
      cellAt(index),
      load<u8>(GIVENS + index) ? 0 : ALL_DIGITS & fromLeast & ~barred,
    );
  }
  end = FOUND;
  randomState = 0;
  readGrid(BASE, GIVENS);
  if (settle(BASE)) {
    memory.fill(AMBIGUOUS, 0, <usize>(NONE + 1) * FRAME);
    if (count == 2) addPairs();
    else addLast(BASE, NONE);
  }
  reportNodes();
  return <i32>(end - FOUND) / 4;
}
