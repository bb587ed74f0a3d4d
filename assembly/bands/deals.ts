// A deal gives each line of a strip three digits in each box, so that no line or box repeats one.
// It does not say which cell holds which. The deals of the strips that run across it settle that.
import { read, write } from "../common/arena";
import { emptyDeals, List, listOf, merge } from "./list";
import { ALL_DIGITS, splitOf } from "./splits";

/** The host fills this: 0 for a blank, or a digit. */
export const GIVENS = memory.data(81);
/** The digits that are given nowhere. */
export let unusedDigits = 0;

const CANDIDATES = memory.data(81 * 4, 4);
/** The given digits of each row, column and box. */
const HOUSES = memory.data(27 * 4, 4);
/** For the strip in hand: by line and box, the candidates of those three cells, a lane for each. */
const TRIADS = memory.data(9 * 16, 16);

function houseOf(cell: i32, kind: i32): i32 {
  if (kind == 0) return cell / 9;
  return kind == 1 ? 9 + (cell % 9) : 18 + (cell / 27) * 3 + (cell % 9) / 3;
}

function givenAt(cell: i32): i32 {
  return (1 << (<i32>load<u8>(GIVENS + cell))) >> 1;
}

function seenFrom(cell: i32): i32 {
  let digits = 0;
  for (let kind = 0; kind < 3; kind++) digits |= read(HOUSES, houseOf(cell, kind));
  return digits;
}

/** A given that repeats an earlier one has no candidate, which leaves its strips no deal. */
function findCandidates(): void {
  memory.fill(HOUSES, 0, 27 * 4);
  unusedDigits = ALL_DIGITS;
  for (let cell = 0; cell < 81; cell++) {
    const given = givenAt(cell);
    if (given == 0) continue;
    write(CANDIDATES, cell, given & ~seenFrom(cell));
    unusedDigits &= ~given;
    for (let kind = 0; kind < 3; kind++) {
      write(HOUSES, houseOf(cell, kind), read(HOUSES, houseOf(cell, kind)) | given);
    }
  }
  for (let cell = 0; cell < 81; cell++) {
    if (givenAt(cell) == 0) write(CANDIDATES, cell, ALL_DIGITS & ~seenFrom(cell));
  }
}

/** The fourth lane holds all the digits of the other three. */
function loadTriads(strip: i32): void {
  for (let triad = 0; triad < 9; triad++) {
    const line = (strip % 3) * 3 + triad / 3;
    let digits = 0;
    for (let i = 0; i < 3; i++) {
      const along = (triad % 3) * 3 + i;
      const candidates = read(CANDIDATES, strip < 3 ? line * 9 + along : along * 9 + line);
      write(TRIADS, triad * 4 + i, candidates);
      digits |= candidates;
    }
    write(TRIADS, triad * 4 + 3, digits);
  }
}

function allowed(line: i32, box: i32): i32 {
  return read(TRIADS, (line * 3 + box) * 4 + 3);
}

/** Whether these are three of the triad's candidates, with some for each cell. That keeps a given. */
function suits(digits: i32, line: i32, box: i32): bool {
  if (popcnt(digits) != 3 || digits & ~allowed(line, box)) return false;
  const cells = v128.load(TRIADS + (line * 3 + box) * 16);
  return i32x4.all_true(v128.and(cells, i32x4.splat(digits)));
}

/** Adds every deal whose top line has these triples in its first two boxes. */
function dealBelow(deals: List, top0: i32, top1: i32): void {
  const top2 = ALL_DIGITS ^ top0 ^ top1;
  const free0 = allowed(1, 0) & ~top0;
  for (let mid0 = free0; mid0 != 0; mid0 = (mid0 - 1) & free0) {
    if (!suits(mid0, 1, 0) || !suits(ALL_DIGITS ^ top0 ^ mid0, 2, 0)) continue;
    // What the top line leaves for the last box must be in the middle line by then.
    const forced = top2 & ~mid0;
    for (let chosen = top0; ; chosen = (chosen - 1) & top0) {
      const mid1 = forced | chosen;
      const mid2 = ALL_DIGITS ^ mid0 ^ mid1;
      if (
        suits(mid1, 1, 1) &&
        suits(mid2, 1, 2) &&
        suits(ALL_DIGITS ^ top1 ^ mid1, 2, 1) &&
        suits(ALL_DIGITS ^ top2 ^ mid2, 2, 2)
      ) {
        const deal = deals.push();
        deal.first = splitOf(top0, mid0);
        deal.second = splitOf(top1, mid1);
        deal.third = splitOf(top2, mid2);
        deal.weight = 1;
      }
      if (chosen == 0) break;
    }
  }
}

function listStrip(strip: i32): void {
  loadTriads(strip);
  const deals = emptyDeals();
  const free0 = allowed(0, 0);
  for (let top0 = free0; top0 != 0; top0 = (top0 - 1) & free0) {
    if (!suits(top0, 0, 0)) continue;
    const free1 = allowed(0, 1) & ~top0;
    for (let top1 = free1; top1 != 0; top1 = (top1 - 1) & free1) {
      if (suits(top1, 0, 1) && suits(ALL_DIGITS ^ top0 ^ top1, 0, 2)) dealBelow(deals, top0, top1);
    }
  }
  merge(deals, listOf(strip));
}

/** Makes all six lists from the givens. False if one is empty, and then there is no solution. */
export function listStrips(): bool {
  findCandidates();
  for (let strip = 0; strip < 6; strip++) {
    listStrip(strip);
    if (listOf(strip).length == 0) return false;
  }
  return true;
}
