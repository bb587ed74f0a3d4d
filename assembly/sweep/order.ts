// The order of the primary items decides how wide the frontier gets, and so how many states there
// are. Several orders are tried, and the one with the narrowest frontiers is kept.
import { claim, read, step, WORD, write } from "../common/arena";
import { entries, itemCount, optionCount, primaryCount, starts } from "../common/cover";
import { MAX_WIDTH } from "./keys";
import { holder, itemAt } from "./problem";

/** Only the oldest candidates are compared, so that one choice takes bounded time. */
const WINDOW = 256;

/** An item during one trial. */
@unmanaged
class TrialItem {
  /** How many untouched items share an option with it, itself included. */
  untouched!: i32;
  /** How many items do, touched or not. */
  neighbours!: i32;
  optionsLeft!: i32;
  /** The latest call of `tellNeighbours` that met it. */
  stamp!: i32;
  isQueued!: bool;
  padding!: u16;
}

export let bestOrder: usize = 0;
let trialItems: usize = 0;
let isDealt: usize = 0;
/** The items that have had their turn, and then the candidates for the next, oldest first. */
let order: usize = 0;
let queueEnd = 0;
/** Where to start, and to go on whenever the frontier is empty. */
let seeds: usize = 0;
let stamp = 0;
let width = 0;

export function claimOrders(): void {
  bestOrder = claim(primaryCount, WORD);
  order = claim(primaryCount, WORD);
  seeds = claim(primaryCount, WORD);
  trialItems = claim(itemCount, offsetof<TrialItem>());
  isDealt = claim(optionCount, 1);
}

function trialItemAt(item: i32): TrialItem {
  return step(changetype<TrialItem>(trialItems), item);
}

function enqueue(item: i32): void {
  if (item >= primaryCount || trialItemAt(item).isQueued) return;
  trialItemAt(item).isQueued = true;
  write(order, queueEnd++, item);
}

/** Adds `change` to `untouched` of each item that shares an option with this one. */
function tellNeighbours(index: i32, change: i32, enqueues: bool): void {
  const item = itemAt(index);
  const call = ++stamp;
  for (let i = 0; i < item.holderCount; i++) {
    const option = holder(item, i);
    for (let entry = read(starts, option), end = read(starts, option + 1); entry < end; entry++) {
      const state = trialItemAt(read(entries, entry));
      if (state.stamp == call) continue;
      state.stamp = call;
      state.untouched += change;
      if (enqueues) enqueue(read(entries, entry));
    }
  }
}

/** A secondary item has no turn of its own, so it puts its neighbours forward. */
function touch(item: i32): void {
  enqueue(item);
  tellNeighbours(item, -1, item >= primaryCount);
}

/** Gives an item the options that no earlier one has. Returns the frontier's width meanwhile. */
function appendItem(index: i32, isGreedy: bool): i32 {
  const item = itemAt(index);
  let leaving = 0;
  for (let i = 0; i < item.holderCount; i++) {
    const option = holder(item, i);
    if (load<bool>(isDealt + option)) continue;
    store<bool>(isDealt + option, true);
    for (let entry = read(starts, option); entry < read(starts, option + 1); entry++) {
      const other = read(entries, entry);
      const state = trialItemAt(other);
      if (state.optionsLeft == itemAt(other).holderCount) {
        width += itemAt(other).width;
        if (isGreedy) touch(other);
      }
      if (--state.optionsLeft == 0) leaving += itemAt(other).width;
    }
  }
  width -= leaving;
  return width + leaving;
}

/** Moves to the queue's head the oldest of the candidates that bring in fewest new items. */
function promoteBest(head: i32): void {
  let best = head;
  for (let i = head + 1, end = min(queueEnd, head + WINDOW); i < end; i++) {
    if (trialItemAt(read(order, i)).untouched < trialItemAt(read(order, best)).untouched) best = i;
  }
  const item = read(order, best);
  for (; best > head; best--) write(order, best, read(order, best - 1));
  write(order, head, item);
}

/** About 2^(width / 2), scaled so that no width overflows. */
function costOf(bits: i32): f64 {
  return reinterpret<f64>((<i64>(bits + 2)) << 51);
}

/** Makes an order, and returns its cost. Unless it is greedy, it just follows the seeds. */
function tryOrder(isGreedy: bool): f64 {
  memory.fill(isDealt, 0, optionCount);
  for (let item = 0; item < itemCount; item++) {
    const state = trialItemAt(item);
    state.untouched = state.neighbours;
    state.optionsLeft = itemAt(item).holderCount;
    state.isQueued = false;
  }
  queueEnd = width = 0;
  let cost: f64 = 0;
  for (let head = 0, seed = 0; head < primaryCount; head++) {
    while (head == queueEnd) enqueue(read(seeds, seed++));
    promoteBest(head);
    const bits = appendItem(read(order, head), isGreedy);
    if (bits > MAX_WIDTH) return Infinity;
    cost += costOf(bits);
  }
  return cost;
}

function countNeighbours(): void {
  for (let item = 0; item < itemCount; item++) tellNeighbours(item, 1, false);
  for (let item = 0; item < itemCount; item++)
    trialItemAt(item).neighbours = trialItemAt(item).untouched;
}

function loneliestItem(): i32 {
  let best = 0;
  for (let item = 1; item < primaryCount; item++) {
    if (trialItemAt(item).neighbours < trialItemAt(best).neighbours) best = item;
  }
  return best;
}

function seedFrom(first: i32): void {
  for (let i = 0; i < primaryCount; i++) write(seeds, i, (first + i) % primaryCount);
}

/** An order tends to end at a far edge of each independent part, which is a good place to start. */
function seedFromEnd(): void {
  for (let i = 0; i < primaryCount; i++) write(seeds, i, read(order, primaryCount - 1 - i));
}

/** Tries the input's own order, and `trials` greedy ones. False if all are too wide. */
export function chooseOrder(trials: i32): bool {
  memory.fill(trialItems, 0, <usize>itemCount * offsetof<TrialItem>());
  stamp = 0;
  if (trials > 0) countNeighbours();
  let best = Infinity;
  for (let trial = 0, cost = Infinity; trial <= trials; trial++) {
    if (trial == 1) seedFrom(loneliestItem());
    else if (trial % 2 == 0 && cost < Infinity) seedFromEnd();
    else seedFrom((trial * primaryCount) / (trials + 1));
    cost = tryOrder(trial > 0);
    if (cost >= best) continue;
    best = cost;
    memory.copy(bestOrder, order, <usize>primaryCount * WORD);
  }
  return best < Infinity;
}
