// The moves of a search: covering an item, and taking or refusing an option.
import { isAffordable, isBounded, pay } from "./bound";
import { isWeighted } from "./choose";
import { close, hide, noteTaken, openCount, taken, touch, unlink, use } from "./links";
import { colorOf } from "./memory";
import { headOf, Item, Node } from "./records";

let isColored: bool = false;
/**
 * Set if there are no colours, multiplicities or costs. An item's first option is then its last, so
 * `force`, `cover` and `takeCovered` close it without counting, and leave `need` and `room` stale.
 * `take` reads those, so it must not follow them before a rewind.
 */
let isPlain: bool = false;

export function resetMoves(hasColors: bool, plain: bool): void {
  isColored = hasColors;
  isPlain = plain;
}

/** Adds weight to the items of the option being taken, and to those that it has left with none. */
function blame(chosen: Node, hidden: Node): bool {
  if (!isWeighted) return false;
  let node = chosen;
  do node.item.weight += 1;
  while ((node = node.right) != chosen);
  for (node = hidden.right; node != hidden; node = node.right) {
    if (node.item.slack < 0) node.item.weight += 1;
  }
  return false;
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

/** Takes an option of any problem. If its own item has been covered, only the others are left to see to. */
function takeCounting(chosen: Node, isCovered: bool): bool {
  if (isBounded && !pay(chosen, taken)) return false;
  noteTaken(chosen);
  if (isCovered && chosen.right == chosen) return true;
  const first = isCovered ? chosen.right : chosen;
  let node = first;
  do use(node.item);
  while ((node = node.right) != chosen);
  if (!isCovered) unlink(chosen, chosen);
  node = first;
  do if (node.item.room == 0 && !hideRivals(node)) return false;
  while ((node = node.right) != chosen);
  return true;
}

/** The next node down a ring, stepping over `own` if it is linked. A branch for that would be mispredicted. */
@inline
function below(node: Node, own: Node, isLinked: bool): Node {
  const next = node.down;
  return isLinked ? select<Node>(own.down, next, next == own) : next;
}

/** Takes an option of a plain problem, once its own item is closed. A forced one is still linked, and stays so. */
@inline
function takePlain(chosen: Node, isLinked: bool): bool {
  noteTaken(chosen);
  let width = 1;
  for (let own = chosen.right; own != chosen; own = own.right, width++) {
    if (own.item.need != 0) close(own.item);
  }
  // Stepping over the option is metered as unlinking it, so that work means the same in any problem.
  touch(isLinked ? width : 0);
  // At a solution, nothing will look at the rivals.
  if (openCount() == 0) return true;
  for (let own = chosen.right; own != chosen; own = own.right) {
    const head = headOf(own.item);
    for (let next = below(head, own, isLinked); next != head;) {
      const rival = next;
      next = below(rival, own, isLinked);
      if (hide(rival) < 0) return blame(chosen, rival);
    }
  }
  return true;
}

/** Gives an item its last option, without yet saying which, and hides them all. */
@inline
export function cover(item: Item): void {
  if (isPlain) close(item);
  else use(item);
  for (let node = item.down; isAffordable(node); node = node.down) hide(node);
}

/** Takes an option of an item that has been covered. False at a dead end. */
@inline
export function takeCovered(chosen: Node): bool {
  return isPlain ? takePlain(chosen, false) : takeCounting(chosen, true);
}

/** Takes any live option. False at a dead end. */
export function take(chosen: Node): bool {
  return takeCounting(chosen, false);
}

/** Takes the first option of an item that has none to spare. False at a dead end. */
@inline
export function force(item: Item): bool {
  if (!isPlain) return take(item.down);
  close(item);
  return takePlain(item.down, true);
}

/** Rules out a live option. False at a dead end. */
export function refuse(node: Node): bool {
  return unlink(node, node) >= 0;
}
