// A close look at one lane. It costs as much as dozens of guesses, so it is kept for those in need.
import { digitsAt } from "./lane";
import { canMatch } from "./matching";
import { cellOf } from "./planes";

/** [cell]: the candidates of the lane under inspection. */
const DIGITS = memory.data(81 * 4, 4);

function digitsOf(cell: u32): u32 {
  return load<u32>(cell * 4, DIGITS);
}

/** Houses are the boxes, then the rows, then the columns. */
function cellInHouse(house: u32, i: u32): u32 {
  if (house < 9) return cellOf(house, i);
  return house < 18 ? (house - 9) * 9 + i : i * 9 + house - 18;
}

function canFill(house: u32): bool {
  for (let i: u32 = 0; i < 9; i++) {
    if (!canMatch(i, digitsOf(cellInHouse(house, i)))) return false;
  }
  return true;
}

function canSpread(digit: u32): bool {
  for (let row: u32 = 0; row < 9; row++) {
    let columns: u32 = 0;
    for (let i: u32 = 0; i < 9; i++) columns |= ((digitsOf(row * 9 + i) >> digit) & 1) << i;
    if (!canMatch(row, columns)) return false;
  }
  return true;
}

/**
 * Whether each house can give its cells different digits, and each digit can give the rows different
 * columns. Propagation does not see that three digits share two cells, and in a sparse grid a search
 * can take millions of guesses to stumble on them.
 */
export function passesInspection(lane: u32): bool {
  for (let cell: u32 = 0; cell < 81; cell++) store<u32>(cell * 4, digitsAt(lane, cell), DIGITS);
  for (let house: u32 = 0; house < 27; house++) if (!canFill(house)) return false;
  for (let digit: u32 = 0; digit < 9; digit++) if (!canSpread(digit)) return false;
  return true;
}

/** The open cell with the fewest candidates, in the lane that was last inspected. */
export function narrowestCell(): u32 {
  let best: u32 = 0;
  let fewest: u32 = 10;
  for (let cell: u32 = 0; cell < 81; cell++) {
    const count = popcnt(digitsOf(cell));
    if (count < 2 || count >= fewest) continue;
    fewest = count;
    best = cell;
  }
  return best;
}
