// A state's key has a field for each item on the frontier, and reuses it once the item has left.
//
//   plain item       one bit      set once the item is covered
//   coloured item    2 × d bits   its colour's d digits, and their complement. Two colours clash in
//                                 some bit, and an option with no colour sets them all
//   multiplicity     w + 1 bits   how often it is covered, below a guard bit. Adding 2^w - n sets the
//                                 guard just if the number has reached n
//
// So every test is an add and an AND on whole vectors. No field crosses a 64-bit word.
export const MAX_WIDTH = 2048;
export const VECTOR = 16;
const WORDS = MAX_WIDTH / 64;

const IN_USE = memory.data(WORDS * 8, 8);

export let keyBytes = 0;

export function resetKeys(): void {
  memory.fill(IN_USE, 0, WORDS * 8);
  keyBytes = VECTOR;
}

export function ones(width: i32): u64 {
  return ((<u64>1) << width) - 1;
}

/** ORs a value into the field at a position of a mask. */
export function setField(mask: usize, position: i32, value: u64): void {
  const word = mask + (position >> 6) * 8;
  store<u64>(word, load<u64>(word) | (value << position));
}

/** The position of the first free field of this width, or -1 if the key is full. */
export function claimField(width: i32): i32 {
  for (let word = 0; word < WORDS; word++) {
    const free = ~load<u64>(IN_USE + word * 8);
    let places = free;
    for (let bit = 1; bit < width; bit++) places &= free >> bit;
    if (places == 0) continue;
    const position = word * 64 + <i32>ctz(places);
    setField(IN_USE, position, ones(width));
    keyBytes = max(keyBytes, (word / 2 + 1) * VECTOR);
    return position;
  }
  return -1;
}

export function freeField(position: i32, width: i32): void {
  const word = IN_USE + (position >> 6) * 8;
  store<u64>(word, load<u64>(word) & ~(ones(width) << position));
}
