// Finds the ways to add one or two givens so that one solution is left. Nearly all leave several.
// Two solutions, once found, rule out every pair of givens that they both have, so few pairs need a search.
//
// An addition is numbered `(digit - 1) * 81 + cell`, and those of a pair rise.
import { countNode, reportNodes } from "../common/meter";
import { allCells, CELLS, firstOf, only, VECTOR } from "./cells";
import {
  cellToGuess,
  digitFrom,
  FRAME,
  FRAMES,
  guess,
  OPEN,
  place,
  placesAt,
  placesIn,
  refuse,
  settle,
} from "./frame";
import { DIGITS, givenAs, openFrame, readGivens, sortCells } from "./givens";

const ADDITIONS = 9 * CELLS;
/** The givens; the same with a pair's first; and the bottom of a search. */
const BASE = FRAMES;
const FIRST = BASE + FRAME;
const SEARCH = FIRST + FRAME;

/** Out: two bytes for each addition that is found. */
export const FOUND = memory.data(ADDITIONS * ADDITIONS * 2);

/** Each of these is nine sets of cells, as in a frame. */
const WANTED = memory.data(10 * <i32>VECTOR, 16) + VECTOR;
const COMMON = memory.data(<i32>OPEN, 16);
/** For each addition, those that leave several solutions beside it. The last is for no addition. */
const AMBIGUOUS = memory.data((ADDITIONS + 1) * <i32>OPEN, 16);

let randomState: u32 = 0;
let end: usize = 0;

function ambiguousWith(addition: i32): usize {
  return AMBIGUOUS + <usize>addition * OPEN;
}

function additionOf(cell: i32, digit: i32): i32 {
  return (digit - 1) * CELLS + cell;
}

/** Unlike solutions rule out more than like ones. */
function anyDigit(frame: usize, cell: i32): i32 {
  randomState = randomState * 1664525 + 1013904223;
  return digitFrom(frame, cell, 1 + <i32>(((randomState >> 16) * 9) >> 16));
}

/** Counts the solutions of SEARCH up to two. COMMON is then what those have in common. */
function countToTwo(): i32 {
  let found = 0;
  let frame = SEARCH;
  while (frame >= SEARCH) {
    if (settle(frame)) {
      if (v128.any_true(v128.load(frame, OPEN))) {
        countNode();
        const cell = cellToGuess(frame);
        frame = guess(frame, cell, anyDigit(frame, cell));
        continue;
      }
      for (let at: usize = 0; at < OPEN; at += VECTOR) {
        v128.store(
          COMMON + at,
          v128.and(v128.load(frame + at), found == 0 ? allCells() : v128.load(COMMON + at)),
        );
      }
      if (++found == 2) break;
    }
    frame -= FRAME;
  }
  return found;
}

function addCommon(sets: usize, leastDigit: i32): void {
  for (let at = placesAt(0, leastDigit); at < OPEN; at += VECTOR) {
    v128.store(sets + at, v128.or(v128.load(sets + at), v128.load(COMMON + at)));
  }
}

/** Marks the pairs that begin with `first`, and with any addition still to be tried. */
function ruleOutCommon(first: i32): void {
  addCommon(ambiguousWith(first), 1);
  for (let digit = 1; digit <= 9; digit++) {
    let cells = wantedIn(COMMON, digit);
    while (v128.any_true(cells)) {
      const cell = firstOf(cells);
      cells = v128.xor(cells, only(cell));
      addCommon(ambiguousWith(additionOf(cell, digit)), digit);
    }
  }
}

function wantedIn(frame: usize, digit: i32): v128 {
  return v128.and(placesIn(frame, digit), placesIn(WANTED, digit));
}

function write(addition: i32): void {
  store<u16>(end, addition);
  end += 2;
}

/** Tries each wanted addition to a settled frame that `first` is in. Returns whether it has a solution left. */
function addLast(frame: usize, first: i32): bool {
  const ambiguous = ambiguousWith(first);
  for (let digit = 1; digit <= 9; digit++) {
    let cells = allCells();
    while (true) {
      cells = v128.andnot(v128.and(cells, wantedIn(frame, digit)), placesIn(ambiguous, digit));
      if (!v128.any_true(cells)) break;
      const cell = firstOf(cells);
      cells = v128.xor(cells, only(cell));
      place(SEARCH, frame, cell, digit);
      const count = countToTwo();
      if (count == 2) ruleOutCommon(first);
      else if (count == 1) {
        if (first != ADDITIONS) write(first);
        write(additionOf(cell, digit));
      } else {
        refuse(frame, cell, digit);
        if (!settle(frame)) return false;
      }
    }
  }
  return true;
}

function unwant(cell: i32, digit: i32): void {
  refuse(WANTED, cell, digit);
}

function addPairs(): void {
  for (let digit = 1; digit <= 9; digit++) {
    while (v128.any_true(wantedIn(BASE, digit))) {
      const cell = firstOf(wantedIn(BASE, digit));
      unwant(cell, digit);
      place(FIRST, BASE, cell, digit);
      if (settle(FIRST) && addLast(FIRST, additionOf(cell, digit))) continue;
      refuse(BASE, cell, digit);
      if (!settle(BASE)) return;
    }
  }
}

/**
 * Adds one or two to GIVENS, numbered from `least` on, and none that DIGITS has. Returns how many
 * numbers it wrote to FOUND.
 */
export function vary(count: i32, least: i32): i32 {
  readGivens();
  sortCells(DIGITS, WANTED - VECTOR);
  for (let digit = 1; digit <= 9; digit++) {
    v128.store(placesAt(WANTED, digit), v128.andnot(givenAs(0), placesIn(WANTED, digit)));
  }
  for (let addition = 0; addition < least; addition++)
    unwant(addition % CELLS, addition / CELLS + 1);
  end = FOUND;
  randomState = 0;
  openFrame(BASE);
  if (settle(BASE)) {
    memory.fill(AMBIGUOUS, 0, <usize>(ADDITIONS + 1) * OPEN);
    if (count == 2) addPairs();
    else addLast(BASE, ADDITIONS);
  }
  reportNodes();
  return <i32>(end - FOUND) / 2;
}
