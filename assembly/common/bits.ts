// Sets as arrays of 64-bit words.
export const WORD_BITS = 64;
export const WORD_BYTES: usize = 8;

export function bytesFor(bits: i32): usize {
  return <usize>((bits + WORD_BITS - 1) / WORD_BITS) * WORD_BYTES;
}

export function bitOf(index: i32): u64 {
  return (<u64>1) << index;
}

export function lowest(word: u64): i32 {
  return <i32>ctz(word);
}

/** The index of the first bit of the word at this offset. */
export function baseOf(offset: usize): i32 {
  return <i32>offset * 8;
}

function wordAt(set: usize, index: i32): usize {
  return set + <usize>(index >> 6) * WORD_BYTES;
}

export function has(set: usize, index: i32): bool {
  return (load<u64>(wordAt(set, index)) & bitOf(index)) != 0;
}

export function add(set: usize, index: i32): void {
  store<u64>(wordAt(set, index), load<u64>(wordAt(set, index)) | bitOf(index));
}

export function remove(set: usize, index: i32): void {
  store<u64>(wordAt(set, index), load<u64>(wordAt(set, index)) & ~bitOf(index));
}

/** Makes a set hold just the numbers below `count`. */
export function fill(set: usize, bytes: usize, count: i32): void {
  for (let at: usize = 0; at < bytes; at += WORD_BYTES) {
    const left = max(count - baseOf(at), 0);
    store<u64>(set + at, left < WORD_BITS ? bitOf(left) - 1 : u64.MAX_VALUE);
  }
}

export function copy(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += WORD_BYTES) store<u64>(to + at, load<u64>(from + at));
}

export function subtract(set: usize, other: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += WORD_BYTES) {
    store<u64>(set + at, load<u64>(set + at) & ~load<u64>(other + at));
  }
}

export function countCommon(a: usize, b: usize, bytes: usize): i32 {
  let count: u64 = 0;
  let at: usize = 0;
  do count += popcnt(load<u64>(a + at) & load<u64>(b + at));
  while ((at += WORD_BYTES) < bytes);
  return <i32>count;
}

/** The first member of both sets from `start` on. There must be one. */
export function nextCommon(a: usize, b: usize, start: i32): i32 {
  let at = wordAt(0, start);
  let word = load<u64>(a + at) & load<u64>(b + at) & -bitOf(start);
  while (word == 0) {
    at += WORD_BYTES;
    word = load<u64>(a + at) & load<u64>(b + at);
  }
  return baseOf(at) + lowest(word);
}
