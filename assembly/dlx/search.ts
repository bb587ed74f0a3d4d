// Depth-first search that can stop after any node and go on later.
//
// A forced move leaves no fork. An item with room for one more option is covered once, and its fork
// tries each option in turn (Knuth's Algorithms X and C). An item with more room forks on its first
// option alone, taken and then refused, so that no set of options is met twice (Algorithm M).
import { step, WORD } from "../common/arena";
import { markOf, REFUSED, subjectOf, TAKEN, TRIED } from "../common/branch";
import { clearMail, letter, post, postChoice } from "../common/cover";
import { chooseItem } from "./choose";
import { cover, isLive, mark, refuse, rewind, take, takeCovered, taken } from "./links";
import { firstNodeOf, forks, optionOf, takenTrail } from "./memory";
import { Fork, headOf, Item, Node } from "./records";

/** The latest fork, or `forks` itself, which stands for the untouched matrix. */
let fork: Fork = changetype<Fork>(0);
/** False at a dead end, and at a solution that has been counted. */
let alive: bool = false;
/** The latest move, if it was forced. */
let forced: Node | null = null;

/** What the last call of `advance` did. */
export let nodesSpent: i32 = 0;
export let solutionsFound: i32 = 0;

function isTaken(option: i32): bool {
  for (let trail = takenTrail; trail != taken; trail += WORD) {
    if (optionOf(load<Node>(trail)) == option) return true;
  }
  return false;
}

/** Starts below the choices in the mailbox. Refusals go first, so one that clashes is noticed. */
export function enter(count: i32): void {
  rewind((fork = forks));
  forced = null;
  alive = true;
  for (let i = 0; i < count && alive; i++) {
    const node = firstNodeOf(subjectOf(letter(i)));
    if (markOf(letter(i)) == REFUSED && isLive(node)) alive = refuse(node);
  }
  for (let i = 0; i < count && alive; i++) {
    if (markOf(letter(i)) == REFUSED) continue;
    const option = subjectOf(letter(i));
    alive = isLive(firstNodeOf(option)) ? take(firstNodeOf(option)) : isTaken(option);
  }
}

/** Makes the first move for an item. False at a dead end. */
function descend(item: Item): bool {
  const first = item.down;
  if (item.slack == 0) {
    forced = first;
    return take(first);
  }
  forced = null;
  fork = step(fork, 1);
  fork.item = item;
  fork.node = first;
  if (item.room > 1) {
    fork.single = first;
    fork.last = headOf(item);
    mark(fork);
    return take(first);
  }
  fork.single = null;
  fork.last = item.need > 0 ? item.up : headOf(item);
  cover(item);
  mark(fork);
  return takeCovered(first);
}

/** Goes the next way at the latest fork. False at a dead end. */
function turn(): bool {
  forced = null;
  rewind(fork);
  const single = fork.single;
  if (single) {
    fork.node = fork.last;
    return refuse(single);
  }
  const node = (fork.node = fork.node.down);
  return node == headOf(fork.item) || takeCovered(node);
}

/** Drops the forks that have no way left. False if none remains. */
function retreat(): bool {
  while (fork != forks && fork.node == fork.last) fork = step(fork, -1);
  return fork != forks;
}

/** Searches until either limit is reached. True once nothing is left. */
export function advance(maxNodes: i32, maxSolutions: i32): bool {
  let nodes = 0;
  let found = 0;
  while (true) {
    if (!alive) {
      if (!retreat() || nodes == maxNodes || found == maxSolutions) break;
      alive = turn();
      nodes++;
      continue;
    }
    const item = chooseItem();
    if (!item) {
      found++;
      alive = false;
    } else if (item.slack < 0) {
      item.weight += 1;
      alive = false;
    } else {
      if (nodes == maxNodes) break;
      alive = descend(item);
      nodes++;
    }
  }
  nodesSpent = nodes;
  solutionsFound = found;
  return !alive && fork == forks;
}

export function isAlive(): bool {
  return alive;
}

/** Posts the options taken so far. */
export function postCover(): void {
  clearMail();
  for (let trail = takenTrail; trail != taken; trail += WORD) {
    post(optionOf(load<Node>(trail)));
  }
}

/** Posts the choices that lead from where the search entered to here. */
export function postPath(): void {
  clearMail();
  for (let at = forks; at != fork;) {
    at = step(at, 1);
    const single = at.single;
    if (single) {
      postChoice(optionOf(single), at.node == single ? TRIED : REFUSED);
      continue;
    }
    for (let node = at.item.down; node != at.node; node = node.down) {
      postChoice(optionOf(node), REFUSED);
    }
    if (at.node != at.last) postChoice(optionOf(at.node), TRIED);
  }
  // Forced moves follow from the rest. The latest is kept so that the briefest run makes progress.
  const latest = forced;
  if (alive && latest) postChoice(optionOf(latest), TAKEN);
}
