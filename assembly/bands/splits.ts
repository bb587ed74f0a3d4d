// A split divides the nine digits into three unordered triples, as a box's rows or columns do.
// Two splits cross if every triple of one meets every triple of the other. A filled box is just a
// split by rows and a split by columns that cross, each put in order:
//
//   1 2 3     rows     123 456 789
//   4 5 6     columns  147 258 369
//   7 8 9
//
// Sets of digits are bits, with digit d at bit d - 1.
export const ALL_DIGITS = 0x1ff;
export const SPLITS = 280;
/** How many splits cross each one. */
export const CROSSERS = 36;
export const TRIPLES = 84;

const TRIPLE_DIGITS = memory.data(TRIPLES * 2, 2);
const TRIPLE_NUMBERS = memory.data(ALL_DIGITS + 1);
/** By the numbers of any two of its triples. */
const SPLIT_NUMBERS = memory.data(TRIPLES * TRIPLES * 2, 2);
const SPLIT_TRIPLES = memory.data(SPLITS * 3 * 2, 2);
const CROSSER_LISTS = memory.data(SPLITS * CROSSERS * 2, 2);
const CROSSINGS = memory.data(SPLITS * SPLITS);

function numberAddress(first: i32, second: i32): usize {
  const row = <usize>load<u8>(TRIPLE_NUMBERS + first);
  return SPLIT_NUMBERS + (row * TRIPLES + <usize>load<u8>(TRIPLE_NUMBERS + second)) * 2;
}

/** The split that has these two triples. */
export function splitOf(first: i32, second: i32): i32 {
  return load<u16>(numberAddress(first, second));
}

export function numberedTriple(index: i32): i32 {
  return load<u16>(TRIPLE_DIGITS + index * 2);
}

export function tripleOf(split: i32, index: i32): i32 {
  return load<u16>(SPLIT_TRIPLES + (split * 3 + index) * 2);
}

export function crosser(split: i32, index: i32): i32 {
  return load<u16>(CROSSER_LISTS + (split * CROSSERS + index) * 2);
}

export function crosses(split: i32, other: i32): bool {
  return load<bool>(CROSSINGS + split * SPLITS + other);
}

function lowest(digits: i32): i32 {
  return digits & -digits;
}

function numberSplit(split: i32, first: i32, second: i32): void {
  store<u16>(SPLIT_TRIPLES + split * 6, first);
  store<u16>(SPLIT_TRIPLES + split * 6, second, 2);
  store<u16>(SPLIT_TRIPLES + split * 6, ALL_DIGITS ^ first ^ second, 4);
  for (let i = 0; i < 3; i++) {
    for (let j = 0; j < 3; j++) {
      if (i != j) store<u16>(numberAddress(tripleOf(split, i), tripleOf(split, j)), split);
    }
  }
}

/** Two digits of the first triple each pick a partner from the second and from the third. */
function listCrossers(split: i32): void {
  const first = tripleOf(split, 0);
  const second = tripleOf(split, 1);
  const third = tripleOf(split, 2);
  let at = CROSSER_LISTS + split * CROSSERS * 2;
  for (let b = second; b != 0; b &= b - 1) {
    for (let c = third; c != 0; c &= c - 1) {
      const one = lowest(first) | lowest(b) | lowest(c);
      for (let d = second & ~one; d != 0; d &= d - 1) {
        for (let e = third & ~one; e != 0; e &= e - 1, at += 2) {
          const other = splitOf(one, lowest(first & ~one) | lowest(d) | lowest(e));
          store<u16>(at, other);
          store<bool>(CROSSINGS + split * SPLITS + other, true);
        }
      }
    }
  }
}

export function numberSplits(): void {
  for (let digits = 0, count = 0; digits <= ALL_DIGITS; digits++) {
    if (popcnt(digits) != 3) continue;
    store<u16>(TRIPLE_DIGITS + count * 2, digits);
    store<u8>(TRIPLE_NUMBERS + digits, count++);
  }
  // The first triple holds the digit 1, and the second the least digit that is left.
  for (let first = 1, count = 0; first <= ALL_DIGITS; first += 2) {
    if (popcnt(first) != 3) continue;
    const rest = ALL_DIGITS ^ first;
    for (let second = rest; second != 0; second = (second - 1) & rest) {
      if (popcnt(second) == 3 && second & lowest(rest)) numberSplit(count++, first, second);
    }
  }
  for (let split = 0; split < SPLITS; split++) listCrossers(split);
}
