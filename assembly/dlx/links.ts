// The dance: taking and refusing options, and undoing both.
//
// An unlinked node keeps its own links, so it can put itself back. Each change is noted on a trail,
// and undoing any number of moves is one flat loop over it, last change first.
import { step, WORD } from "../common/arena";
import { primaryCount } from "../common/cover";
import { isAffordable, isBounded, pay } from "./bound";
import {
  colorOf,
  forks,
  itemAt,
  openItems,
  scarceTrail,
  takenTrail,
  unlinkedTrail,
  usedTrail,
} from "./memory";
import { Fork, headOf, Item, Node, SATISFIED } from "./records";

// The end of each trail: nodes out of their rings, items drawn on, and options in the cover.
export let unlinked: usize = 0;
let used: usize = 0;
export let taken: usize = 0;
/** The queue of items whose slack has come down to 0. */
let scarce: usize = 0;
let scarceEnd: usize = 0;
/** No satisfied item before this one can take another option. */
let optional: Item = changetype<Item>(0);

let isColored: bool = false;
/** The touches that the trail does not show. */
let pastTouches: f64 = 0;

export function touch(count: i32): void {
  pastTouches += count;
}

/** The nodes that have been unlinked and the items that have been looked at, which is most of the work. */
export function touches(): f64 {
  return pastTouches + <f64>((unlinked - unlinkedTrail) / WORD);
}

/** Starts the trails on a new matrix, and remembers that state in the first fork. */
export function resetTrails(hasColors: bool): void {
  isColored = hasColors;
  unlinked = unlinkedTrail;
  used = usedTrail;
  taken = takenTrail;
  scarce = scarceEnd = scarceTrail;
  for (let item = openItems.next; item != openItems; item = item.next) {
    if (item.slack > 0) continue;
    store<Item>(scarceEnd, item);
    scarceEnd += WORD;
  }
  optional = itemAt(0);
  while (optional != itemAt(primaryCount) && optional.need == optional.room) {
    optional = step(optional, 1);
  }
  remember(forks);
}

/** Unlinks an option's nodes from `first` up to `end`. Negative if some item has run out. */
@inline
function unlink(first: Node, end: Node): i32 {
  let trail = unlinked;
  let queue = scarceEnd;
  let slacks = 0;
  let node = first;
  do {
    const up = node.up;
    const down = node.down;
    const item = node.item;
    up.down = down;
    down.up = up;
    store<Node>(trail, node);
    trail += WORD;
    const slack = item.slack - 1;
    item.slack = slack;
    slacks |= slack;
    // Always written and seldom kept, which spares a branch that cannot be predicted.
    store<Item>(queue, item);
    queue += WORD * <usize>(slack == 0);
    node = node.right;
  } while (node != end);
  unlinked = trail;
  scarceEnd = queue;
  return slacks;
}

/** Hides an option from every item but that of `node`. Negative if some item has run out. */
@inline
function hide(node: Node): i32 {
  return node.right == node ? 0 : unlink(node.right, node);
}

/** Counts one more option for an item, and closes it if that meets its need. */
@inline
function use(item: Item): void {
  store<Item>(used, item);
  used += WORD;
  item.room--;
  item.slack++;
  if (--item.need != 0) return;
  item.slack += SATISFIED;
  item.previous.next = item.next;
  item.next.previous = item.previous;
}

/** Hides the options that clash with `chosen` in its item, but gives up at a dead end. */
@inline
function hideRivals(chosen: Node): bool {
  const color = isColored ? colorOf(chosen) : 0;
  for (let node = chosen.item.down; isAffordable(node); node = node.down) {
    if (color != 0 && colorOf(node) == color) continue;
    if (hide(node) < 0) return blame(chosen, node);
  }
  return true;
}

/** Adds weight to the items of the option being taken, and to those that it has left with none. */
function blame(chosen: Node, hidden: Node): bool {
  let node = chosen;
  do node.item.weight += 1;
  while ((node = node.right) != chosen);
  for (node = hidden.right; node != hidden; node = node.right) {
    if (node.item.slack < 0) node.item.weight += 1;
  }
  return false;
}

/** Gives an item its last option, without yet saying which, and hides them all. */
export function cover(item: Item): void {
  use(item);
  for (let node = item.down; isAffordable(node); node = node.down) hide(node);
}

/** Takes an option of an item that has been covered. False at a dead end. */
export function takeCovered(chosen: Node): bool {
  if (isBounded && !pay(chosen, taken)) return false;
  store<Node>(taken, chosen);
  taken += WORD;
  for (let node = chosen.right; node != chosen; node = node.right) use(node.item);
  for (let node = chosen.right; node != chosen; node = node.right) {
    if (node.item.room == 0 && !hideRivals(node)) return false;
  }
  return true;
}

/** Takes any live option. False at a dead end. */
export function take(chosen: Node): bool {
  if (isBounded && !pay(chosen, taken)) return false;
  store<Node>(taken, chosen);
  taken += WORD;
  let node = chosen;
  do use(node.item);
  while ((node = node.right) != chosen);
  unlink(chosen, chosen);
  do if (node.item.room == 0 && !hideRivals(node)) return false;
  while ((node = node.right) != chosen);
  return true;
}

/** Rules out a live option. False at a dead end. */
export function refuse(node: Node): bool {
  return unlink(node, node) >= 0;
}

export function isLive(first: Node): bool {
  // An option of one item is hidden without being unlinked.
  if (first.right == first && first.item.room <= 0) return false;
  let node = first;
  do if (node.up.down != node) return false;
  while ((node = node.right) != first);
  return true;
}

/** An open item with no options to spare, or too few. */
export function scarceItem(): Item | null {
  for (; scarce != scarceEnd; scarce += WORD) {
    const item = load<Item>(scarce);
    if (item.slack <= 0) return item;
  }
  return null;
}

/** Once no item is open: a primary item that could still take an option. */
export function optionalItem(): Item | null {
  for (const end = itemAt(primaryCount); optional != end; optional = step(optional, 1)) {
    if (optional.room > 0 && optional.down != headOf(optional)) return optional;
  }
  return null;
}

export function remember(fork: Fork): void {
  fork.unlinked = unlinked;
  fork.used = used;
  fork.taken = taken;
  fork.scarce = scarce;
  fork.scarceEnd = scarceEnd;
  fork.optional = optional;
}

/** Undoes all that has happened since `remember`. */
export function rewind(fork: Fork): void {
  touch(<i32>((unlinked - fork.unlinked) / WORD));
  for (let trail = unlinked, end = fork.unlinked; trail != end;) {
    const node = load<Node>((trail -= WORD));
    node.up.down = node;
    node.down.up = node;
    node.item.slack++;
  }
  for (let trail = used, end = fork.used; trail != end;) {
    const item = load<Item>((trail -= WORD));
    item.room++;
    item.slack--;
    if (item.need++ != 0) continue;
    item.slack -= SATISFIED;
    item.previous.next = item;
    item.next.previous = item;
  }
  unlinked = fork.unlinked;
  used = fork.used;
  taken = fork.taken;
  scarce = fork.scarce;
  scarceEnd = fork.scarceEnd;
  optional = fork.optional;
}
