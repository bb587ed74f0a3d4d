// Depth-first search that can stop after any node and go on later.
//
// A forced move leaves no fork. An item with room for one more option is covered once, and its fork
// tries each option in turn (Knuth's Algorithms X and C). An item with more room forks on its first
// option alone, taken and then refused, so that no set of options is met twice (Algorithm M).
import { step, WORD } from "../common/arena";
import { markOf, REFUSED, subjectOf, TAKEN, TRIED } from "../common/branch";
import { clearMail, mailAt, post, postChoice } from "../common/cover";
import { isAffordable, isBounded, updateReach } from "./bound";
import { chooseItem, looked } from "./choose";
import { isLive, remember, rewind, rewindInline, taken, touch } from "./links";
import { firstNodeOf, forks, optionOf, takenTrail } from "./memory";
import { cover, force, refuse, take, takeCovered } from "./moves";
import { Fork, headOf, Item, Node } from "./records";

/** A search that is loaded again makes its forced moves again, so a longer path must spell them out. */
const MOST_IMPLIED: usize = 4096;

/** The latest fork, or `forks` itself, which stands for the untouched matrix. */
let fork: Fork = changetype<Fork>(0);
/** False at a dead end, and at a solution that has been counted. */
let alive: bool = false;
/** The latest move, if it was forced. */
let forced: Node | null = null;
/** Where the givens end in the trail of taken options. */
let givensEnd: usize = 0;

// What the last call of `advance` did.
export let nodesSpent: i32 = 0;
export let solutionsFound: i32 = 0;


@inline
function pushFork(covered: Item | null, node: Node, mark: i32): void {
  fork = step(fork, 1);
  fork.covered = covered;
  fork.node = node;
  fork.mark = mark;
  remember(fork);
}

function isTaken(option: i32): bool {
  for (let trail = takenTrail; trail != taken; trail += WORD) {
    if (optionOf(load<Node>(trail)) == option) return true;
  }
  return false;
}

/** Makes the choices in the mailbox, up to the first dead end. */
function makeChoices(count: i32, isPath: bool): void {
  for (let i = 0; i < count && alive; i++) {
    const option = subjectOf(mailAt(i));
    const mark = markOf(mailAt(i));
    const node = firstNodeOf(option);
    if (isLive(node)) {
      if (isPath) pushFork(null, node, mark);
      alive = mark == REFUSED ? refuse(node) : take(node);
    } else {
      // Earlier choices have settled this option, one way or the other.
      alive = isTaken(option) == (mark != REFUSED);
    }
  }
}

/** Starts afresh from the givens in the mailbox. */
export function enter(count: i32): void {
  rewind((fork = forks));
  forced = null;
  alive = true;
  makeChoices(count, false);
  givensEnd = taken;
}

/** Takes up the branch in the mailbox, with a fork for each of its choices. */
export function follow(count: i32): void {
  makeChoices(count, true);
}

/** Makes the first move for an item. False at a dead end. */
@inline
function descend(item: Item): bool {
  const first = item.down;
  if (item.slack == 0) {
    forced = first;
    return force(item);
  }
  forced = null;
  if (item.room > 1) {
    pushFork(null, first, TRIED);
    return take(first);
  }
  cover(item);
  pushFork(item, first, TRIED);
  return takeCovered(first);
}

/** Goes the next way at the latest fork. False at a dead end. */
@inline
function takeNextWay(): bool {
  forced = null;
  rewindInline(fork);
  const item = fork.covered;
  if (!item) {
    fork.mark = REFUSED;
    return refuse(fork.node);
  }
  const node = (fork.node = fork.node.down);
  // An item that was satisfied before it was covered has one more way: to take no option.
  if (node == headOf(item)) {
    fork.mark = REFUSED;
    return true;
  }
  if (node == item.up && item.need >= 0) fork.mark = TAKEN;
  if (isBounded) {
    updateReach(taken);
    if (!isAffordable(node)) fork.mark = TAKEN;
  }
  return takeCovered(node);
}

/** Drops the forks that have no way left. False if none remains. */
function dropSpentForks(): bool {
  while (fork != forks && fork.mark != TRIED) fork = step(fork, -1);
  return fork != forks;
}

/** Searches until either limit is reached. True once nothing is left. */
export function advance(maxNodes: i32, maxSolutions: i32): bool {
  let nodes = 0;
  let found = 0;
  while (true) {
    if (!alive) {
      if (!dropSpentForks() || nodes == maxNodes || found == maxSolutions) break;
      alive = takeNextWay();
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
    // Not before a pause, after which the choice is made again.
    touch(looked);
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

function postFork(at: Fork): void {
  const item = at.covered;
  if (item) {
    for (let node = item.down; node != at.node; node = node.down) {
      postChoice(optionOf(node), REFUSED);
    }
  }
  // A covered item's last way follows from the refusal of the others.
  if (!item || at.mark == TRIED) postChoice(optionOf(at.node), at.mark);
}

/** Posts the options in this stretch of the trail, and gives its end. */
function postTaken(from: usize, to: usize): usize {
  for (; from < to; from += WORD) postChoice(optionOf(load<Node>(from)), TAKEN);
  return from;
}

/** Posts the choices that lead from the givens to here. */
export function postPath(): void {
  clearMail();
  const isLong = taken - givensEnd > MOST_IMPLIED * WORD;
  let posted = givensEnd;
  for (let at = forks; at != fork;) {
    at = step(at, 1);
    if (isLong) posted = postTaken(posted, at.taken);
    postFork(at);
    if (at.mark == TRIED || (at.mark == TAKEN && !at.covered)) posted += WORD;
  }
  // The latest forced move is always kept, so that the briefest run makes progress.
  const latest = forced;
  if (isLong) postTaken(posted, taken);
  else if (alive && latest) postChoice(optionOf(latest), TAKEN);
}
