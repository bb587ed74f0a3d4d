// A deal gives each line of a strip three digits in each box, so that no line or box repeats one.
// It does not say which cell holds which. The deals of the strips that run across it settle that.
import { read, write } from "../common/arena";
import { emptyDeals, List, listOf, merge } from "./list";
import { ALL_DIGITS, numberedTriple, splitOf, TRIPLES } from "./splits";

/** The host fills this: 0 for a blank, or a digit. */
export const GIVENS = memory.data(81);
/** The digits that are given nowhere. */
export let unusedDigits = 0;

const CANDIDATES = memory.data(81 * 4, 4);
/** The given digits of each row, column and box. */
const HOUSES = memory.data(27 * 4, 4);
/** For the strip in hand: by line and box, the candidates of those three cells, a lane for each. */
const TRIADS = memory.data(9 * 16, 16);
const FIRSTS = memory.data((TRIPLES + 1) * 4, 4);
const SECONDS = memory.data((TRIPLES + 1) * 4, 4);
const LINE_WAYS = 1680;
const TOPS = memory.data((LINE_WAYS + 4) * 4, 16);
const MIDDLES = memory.data((LINE_WAYS + 4) * 4, 16);
/** Every digit in each of three boxes. */
const WHOLE_STRIP = (1 << 27) - 1;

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

/** Whether these three digits are the triad's candidates, with some for each cell. That keeps a given. */
function suits(triple: i32, triad: i32): bool {
  const cells = v128.load(TRIADS + triad * 16);
  const isAllowed = (triple & ~i32x4.extract_lane(cells, 3)) == 0;
  return (i32(isAllowed) & i32(i32x4.all_true(v128.and(cells, i32x4.splat(triple))))) != 0;
}

/** Lists the triples that suit a triad, and says how many there are. */
function listTriples(triad: i32, triples: usize): i32 {
  let count = 0;
  for (let i = 0; i < TRIPLES; i++) {
    write(triples, count, numberedTriple(i));
    count += i32(suits(numberedTriple(i), triad));
  }
  return count;
}

/** Lists the ways to deal one line by itself, each as the digits of its three boxes, 9 bits apart. */
function listLine(line: i32, ways: usize): i32 {
  const firstCount = listTriples(line * 3, FIRSTS);
  const secondCount = listTriples(line * 3 + 1, SECONDS);
  let count = 0;
  for (let i = 0; i < firstCount; i++) {
    for (let j = 0; j < secondCount; j++) {
      const first = read(FIRSTS, i);
      const second = read(SECONDS, j);
      const third = ALL_DIGITS ^ first ^ second;
      write(ways, count, first | (second << 9) | (third << 18));
      count += i32((first & second) == 0) & i32(suits(third, line * 3 + 2));
    }
  }
  // A last vector may reach past the list, and these go with no other line.
  v128.store(ways + count * 4, i32x4.splat(WHOLE_STRIP));
  return count;
}

function inBox(way: i32, box: i32): i32 {
  return (way >> (9 * box)) & ALL_DIGITS;
}

/** The two lines share no digit in any box, which leaves the third line no choice. */
function addDeal(deals: List, top: i32, middle: i32): void {
  const bottom = WHOLE_STRIP ^ top ^ middle;
  const deal = deals.at(deals.length);
  let isValid = 1;
  for (let box = 0; box < 3; box++) {
    isValid &= i32(suits(inBox(bottom, box), 6 + box));
    deal.setField(box, splitOf(inBox(top, box), inBox(middle, box)));
  }
  deal.weight = 1;
  deals.length += isValid;
}

function listStrip(strip: i32): void {
  loadTriads(strip);
  const deals = emptyDeals();
  const topCount = listLine(0, TOPS);
  const middleCount = listLine(1, MIDDLES);
  for (let i = 0; i < topCount; i++) {
    const top = read(TOPS, i);
    for (let j = 0; j < middleCount; j += 4) {
      const shared = v128.and(v128.load(MIDDLES + j * 4), i32x4.splat(top));
      let apart = i32x4.bitmask(i32x4.eq(shared, i32x4.splat(0)));
      for (; apart != 0; apart &= apart - 1) addDeal(deals, top, read(MIDDLES, j + ctz(apart)));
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
