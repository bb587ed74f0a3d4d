// The dance: each change that a move makes to the matrix, and undoing them.
//
// An unlinked node keeps its own links, so it can put itself back. Each change is noted on a trail,
// and undoing any number of moves is one flat loop over each trail, last change first.
import { step, WORD } from "../common/arena";
import { primaryCount } from "../common/cover";
import {
  closedTrail,
  forks,
  itemAt,
  openItems,
  scarceTrail,
  takenTrail,
  unlinkedTrail,
  usedTrail,
} from "./memory";
import { Fork, headOf, Item, Node, SATISFIED } from "./records";

// The end of each trail: nodes out of their rings, items drawn on, items closed, and options in the cover.
let unlinked: usize = 0;
let used: usize = 0;
let closed: usize = 0;
export let taken: usize = 0;
/** Where `closed` stands once no item is open. */
let allClosed: usize = 0;
/** The queue of items whose slack has come down to 0. */
let scarce: usize = 0;
let scarceEnd: usize = 0;
/** No satisfied item before this one can take another option. */
let optional: Item = changetype<Item>(0);

/** The touches that the trail does not show. */
let pastTouches: i64 = 0;

export function touch(count: i32): void {
  pastTouches += count;
}

/** The nodes that have been unlinked and the items that have been looked at, which is most of the work. */
export function touches(): f64 {
  return <f64>(pastTouches + (unlinked - unlinkedTrail) / WORD);
}


@inline
export function openCount(): i32 {
  return <i32>((allClosed - closed) / WORD);
}

/** Starts the trails on a new matrix, and remembers that state in the first fork. */
export function resetTrails(): void {
  unlinked = unlinkedTrail;
  used = usedTrail;
  closed = allClosed = closedTrail;
  taken = takenTrail;
  scarce = scarceEnd = scarceTrail;
  for (let item = openItems.next; item != openItems; item = item.next) {
    allClosed += WORD;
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
export function unlink(first: Node, end: Node): i32 {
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
export function hide(node: Node): i32 {
  return node.right == node ? 0 : unlink(node.right, node);
}

/** Takes an item out of the list of open ones. */
@inline
export function close(item: Item): void {
  const previous = item.previous;
  const next = item.next;
  previous.next = next;
  next.previous = previous;
  item.slack += SATISFIED;
  const trail = closed;
  store<Item>(trail, item);
  closed = trail + WORD;
}

/** Counts one more option for an item, and closes it if that meets its need. */
@inline
export function use(item: Item): void {
  store<Item>(used, item);
  used += WORD;
  item.room--;
  item.slack++;
  if (--item.need == 0) close(item);
}


@inline
export function noteTaken(chosen: Node): void {
  store<Node>(taken, chosen);
  taken += WORD;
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
@inline
export function scarceItem(): Item | null {
  for (let at = scarce, end = scarceEnd; at != end; at += WORD) {
    const item = load<Item>(at);
    if (item.slack > 0) continue;
    scarce = at;
    return item;
  }
  scarce = scarceEnd;
  return null;
}

/** Once no item is open: a primary item that could still take an option. */
export function optionalItem(): Item | null {
  for (const end = itemAt(primaryCount); optional != end; optional = step(optional, 1)) {
    if (optional.room > 0 && optional.down != headOf(optional)) return optional;
  }
  return null;
}


@inline
export function remember(fork: Fork): void {
  fork.unlinked = unlinked;
  fork.used = used;
  fork.closed = closed;
  fork.taken = taken;
  fork.scarce = scarce;
  fork.scarceEnd = scarceEnd;
  fork.optional = optional;
}

/** Undoes all that has happened since `remember`. Only the search's own loop is worth a copy of it. */
@inline
export function rewindInline(fork: Fork): void {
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
    item.need++;
  }
  for (let trail = closed, end = fork.closed; trail != end;) {
    const item = load<Item>((trail -= WORD));
    item.slack -= SATISFIED;
    item.previous.next = item;
    item.next.previous = item;
  }
  unlinked = fork.unlinked;
  used = fork.used;
  closed = fork.closed;
  taken = fork.taken;
  scarce = fork.scarce;
  scarceEnd = fork.scarceEnd;
  optional = fork.optional;
}

export function rewind(fork: Fork): void {
  rewindInline(fork);
}
