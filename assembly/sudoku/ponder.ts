// A slower choice of guess, for one lane, that also weighs digits with two places in a house.
// Guessing at cells alone can take millions of nodes to see that three digits share two cells.
import { digitsAt, Frame } from "./lane";
import { slotOf } from "./planes";

const DIGITS = memory.data(81 * 4, 4);

function digitsOf(slot: u32): u32 {
  return load<u32>(slot * 4, DIGITS);
}

/** Houses are the boxes, then the rows, then the columns. */
function slotInHouse(house: u32, i: u32): u32 {
  if (house < 9) return house * 9 + i;
  return slotOf(house < 18 ? (house - 9) * 9 + i : i * 9 + house - 18);
}

function digitsWithTwoPlaces(house: u32): u32 {
  let ones: u32 = 0,
    twos: u32 = 0,
    threes: u32 = 0;
  for (let i: u32 = 0; i < 9; i++) {
    const digits = digitsOf(slotInHouse(house, i));
    threes |= twos & digits;
    twos |= ones & digits;
    ones |= digits;
  }
  return twos & ~threes;
}

function otherPlace(house: u32, slot: u32, digit: u32): u32 {
  let i: u32 = 0;
  while (slotInHouse(house, i) == slot || !(digitsOf(slotInHouse(house, i)) & (1 << digit))) i++;
  return slotInHouse(house, i);
}

function narrowestOpenSlot(): u32 {
  let best: u32 = 0,
    fewest: u32 = 10;
  for (let slot: u32 = 0; slot < 81; slot++) {
    const count = popcnt(digitsOf(slot));
    if (count < 2 || count >= fewest) continue;
    fewest = count;
    best = slot;
  }
  return best;
}

/** Guesses at the cell that the most two-place digits of one house compete for. */
export function ponder(lane: u32, frame: Frame): void {
  for (let slot: u32 = 0; slot < 81; slot++) store<u32>(slot * 4, digitsAt(lane, slot), DIGITS);
  let bestHouse: u32 = 0,
    bestSlot: u32 = 0,
    bestRivals: u32 = 0;
  for (let house: u32 = 0; house < 27; house++) {
    const confined = digitsWithTwoPlaces(house);
    for (let i: u32 = 0; confined && i < 9; i++) {
      const slot = slotInHouse(house, i);
      const digits = digitsOf(slot);
      if (popcnt(digits) < 2 || popcnt(digits & confined) <= popcnt(bestRivals)) continue;
      bestHouse = house;
      bestSlot = slot;
      bestRivals = digits & confined;
    }
  }
  if (bestRivals) {
    const digit = ctz(bestRivals);
    frame.guess(lane, bestSlot, digit, otherPlace(bestHouse, bestSlot, digit), 1 << digit);
  } else {
    const slot = narrowestOpenSlot();
    frame.guessCell(lane, slot, digitsOf(slot));
  }
}
