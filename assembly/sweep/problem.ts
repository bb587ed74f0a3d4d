// The problem, and what each item needs in a state.
import { claim, read, step, WORD, write } from "../common/arena";
import { entries, itemCount, optionCount, primaryCount, starts } from "../common/cover";

// The host fills these, as in its CoverProblem.
export let colors: usize = 0;
export let least: usize = 0;
export let most: usize = 0;


@unmanaged
export class Item {
  /** Its options are `holders` from here on. */
  firstHolder!: i32;
  holderCount!: i32;
  least!: i32;
  most!: i32;
  /** How many binary digits its colours have, or 0 if it has none. */
  colorDigits!: i32;
  /** Its field in a state's key. */
  width!: i32;
  position!: i32;
}

let items: usize = 0;
let holders: usize = 0;

export function itemAt(index: i32): Item {
  return step(changetype<Item>(items), index);
}

export function holder(item: Item, index: i32): i32 {
  return read(holders, item.firstHolder + index);
}

export function claimProblem(entryCount: i32): void {
  colors = claim(entryCount, WORD);
  least = claim(primaryCount, WORD);
  most = claim(primaryCount, WORD);
  items = claim(itemCount, offsetof<Item>());
  holders = claim(entryCount, WORD);
}

function digitsOf(value: i32): i32 {
  return 32 - clz(value);
}

/** keys.ts draws the three kinds of field. */
function widthOf(item: Item): i32 {
  if (item.colorDigits > 0) return 2 * item.colorDigits;
  return item.most > 1 ? digitsOf(item.most) + 1 : 1;
}

/** False if some item has too few options, and then there is no solution. */
export function describeItems(): bool {
  memory.fill(items, 0, <usize>itemCount * offsetof<Item>());
  for (let entry = 0; entry < read(starts, optionCount); entry++) {
    const item = itemAt(read(entries, entry));
    const color = read(colors, entry);
    item.holderCount++;
    if (color > 0) item.colorDigits = max(item.colorDigits, digitsOf((color - 1) | 1));
  }
  for (let index = 0, end = 0; index < itemCount; index++) {
    const item = itemAt(index);
    item.firstHolder = end += item.holderCount;
    item.least = index < primaryCount ? read(least, index) : 0;
    item.most = index < primaryCount ? min(read(most, index), item.holderCount) : 1;
    item.width = widthOf(item);
    if (item.least > item.holderCount) return false;
  }
  for (let option = optionCount - 1; option >= 0; option--) {
    for (let entry = read(starts, option); entry < read(starts, option + 1); entry++) {
      write(holders, --itemAt(read(entries, entry)).firstHolder, option);
    }
  }
  return true;
}
