// Algorithm X on sets of any width. A fork saves the live options and the open items, so nothing is
// undone. When the live options have thinned out they are renumbered, at last for the kernel.
import { claim, read, WORD, write } from "../common/arena";
import * as bits from "../common/bits";
import { markOf, REFUSED, subjectOf, TAKEN, TRIED } from "../common/branch";
import {
  clearMail,
  entries,
  itemCount,
  mailAt,
  optionCount,
  planMailbox,
  planProblem,
  post,
  postChoice,
  primaryCount,
  starts,
} from "../common/cover";
import { advanceKernel, enterKernel, postKernelCover, postKernelPath, SearchState } from "./kernel";
import { buildTable, narrow, Table, tableBytes } from "./table";

/** Options are renumbered once that makes their sets this many times smaller. */
const SHRINK: usize = 2;
const WORDS_IN_TOUCH: f64 = 8;
/** What it costs to begin on a set, and to renumber one item of one option, in words read. */
const SET_WORDS: usize = 4;
const ENTRY_WORDS: f64 = 4;

/** A point with ways still to try. Its open items and live options follow it in memory. */
@unmanaged
class Fork {
  table!: Table;
  /** The options of its item. */
  column!: usize;
  /** The option being tried, and how many come after it. */
  index!: i32;
  untried!: i32;
  takenCount!: i32;
  padding!: i32;


  @inline
  get open(): usize {
    return changetype<usize>(this) + offsetof<Fork>();
  }


  @inline
  get live(): usize {
    return this.open + openBytes;
  }
}

let tables: usize = 0;
let forks: usize = 0;
let forkBytes: usize = 0;
let openBytes: usize = 0;

// The present state.
let table: Table = changetype<Table>(0);
let live: usize = 0;
let open: usize = 0;
let taken: usize = 0;
let takenCount: i32 = 0;
let forksEnd: usize = 0;
let isInKernel: bool = false;
/** How many of the taken options came with `enter`. */
let enteredCount: i32 = 0;
/** The live options of the item that `chooseItem` gave. */
let fewest: i32 = 0;
/** The items that it looked at. */
let looked: i32 = 0;

export let nodesSpent: i32 = 0;
export let solutionsFound: i32 = 0;
let wordsRead: f64 = 0;

/** Outside the kernel, the work so far, in about the time that Dancing Links takes to touch a node. */
export function touches(): f64 {
  return wordsRead / WORDS_IN_TOUCH;
}

/** Makes room for a problem, and gives the bytes of memory that it needs. */
export function plan(primary: i32, items: i32, options: i32, size: i32): usize {
  planProblem(primary, items, options, size);
  const liveBytes = bits.bytesFor(max(options, 1));
  const depth = min(primary, options);
  openBytes = bits.bytesFor(primary);
  forkBytes = offsetof<Fork>() + openBytes + liveBytes;
  live = claim(1, liveBytes);
  open = claim(1, openBytes);
  taken = claim(depth, WORD);
  forks = claim(depth, forkBytes);
  // The kernel's table comes after the narrowest.
  let stackBytes = tableBytes(bits.WORD_BYTES);
  for (let bytes = liveBytes; bytes >= bits.WORD_BYTES; bytes /= SHRINK) {
    stackBytes += tableBytes(bytes);
  }
  tables = claim(1, stackBytes);
  return planMailbox();
}

export function build(firstPair: i32): void {
  buildTable(tables, firstPair);
}

function countSets(count: i32): void {
  wordsRead += <f64>count * <f64>(SET_WORDS + table.bytes / bits.WORD_BYTES);
}

function take(index: i32): void {
  const option = table.option(index);
  write(taken, takenCount++, option);
  countSets(read(starts, option + 1) - read(starts, option));
  for (let entry = read(starts, option), end = read(starts, option + 1); entry < end; entry++) {
    const item = read(entries, entry);
    if (item < primaryCount) bits.remove(open, item);
    bits.subtract(live, table.rivals(item), table.bytes);
  }
}

function isTaken(option: i32): bool {
  for (let i = 0; i < takenCount; i++) if (read(taken, i) == option) return true;
  return false;
}

/** Starts below the choices in the mailbox. Refusals go first, so one that clashes is noticed. */
export function enter(count: i32): void {
  table = changetype<Table>(tables);
  bits.fill(live, table.bytes, optionCount);
  bits.fill(open, openBytes, primaryCount);
  takenCount = 0;
  forksEnd = forks;
  isInKernel = false;
  SearchState.isAlive = true;
  for (let i = 0; i < count; i++) {
    if (markOf(mailAt(i)) == REFUSED) bits.remove(live, subjectOf(mailAt(i)));
  }
  for (let i = 0; i < count && SearchState.isAlive; i++) {
    if (markOf(mailAt(i)) == REFUSED) continue;
    const option = subjectOf(mailAt(i));
    if (bits.has(live, option)) take(option);
    else SearchState.isAlive = isTaken(option);
  }
  enteredCount = takenCount;
}

/** The open item with the fewest live options, or -1 at a solution. */
function chooseItem(): i32 {
  const options = live;
  const columns = table.column(0);
  const bytes = table.bytes;
  let best = -1;
  let least = i32.MAX_VALUE;
  let looks = 0;
  for (let at: usize = 0; at < openBytes && least > 0; at += bits.WORD_BYTES) {
    for (let items = load<u64>(open + at); items != 0 && least > 0; items &= items - 1) {
      const item = bits.baseOf(at) + bits.lowest(items);
      const count = bits.countCommon(columns + <usize>item * bytes, options, bytes);
      best = select(item, best, count < least);
      least = min(count, least);
      looks++;
    }
  }
  looked = looks;
  fewest = least;
  return best;
}

function narrowed(count: i32): Table {
  wordsRead += ENTRY_WORDS * (<f64>count * (read(starts, optionCount) / optionCount) + itemCount);
  return narrow(table, live, count);
}

/** Renumbers the live options if that pays. True if the kernel has taken over. */
function renumber(): bool {
  const count = bits.countCommon(live, live, table.bytes);
  if (count <= bits.WORD_BITS && bits.countCommon(open, open, openBytes) <= bits.WORD_BITS) {
    enterKernel(narrowed(count), count, open, openBytes);
    return true;
  }
  if (bits.bytesFor(count) * SHRINK <= table.bytes) {
    table = narrowed(count);
    bits.fill(live, table.bytes, count);
  }
  return false;
}

/** Takes an item's first live option, and saves a fork if it has more. */
function descend(item: i32): void {
  const column = table.column(item);
  const index = bits.nextCommon(column, live, 0);
  if (fewest > 1) {
    const fork = changetype<Fork>(forksEnd);
    forksEnd += forkBytes;
    fork.table = table;
    fork.column = column;
    fork.index = index;
    fork.untried = fewest - 1;
    fork.takenCount = takenCount;
    bits.copy(fork.open, open, openBytes);
    bits.copy(fork.live, live, table.bytes);
  }
  take(index);
}

/** Goes the next way at the latest fork. */
function takeNextWay(): void {
  const fork = changetype<Fork>(forksEnd - forkBytes);
  table = fork.table;
  takenCount = fork.takenCount;
  bits.copy(open, fork.open, openBytes);
  bits.copy(live, fork.live, table.bytes);
  fork.index = bits.nextCommon(fork.column, live, fork.index + 1);
  if (--fork.untried == 0) forksEnd -= forkBytes;
  take(fork.index);
}

/** Searches until no nodes or solutions are left to it. True once nothing is left. */
function run(): bool {
  while (true) {
    if (isInKernel && !advanceKernel()) return false;
    if (!SearchState.isAlive) {
      if (forksEnd == forks) return true;
      if (SearchState.nodesLeft == 0 || SearchState.solutionsLeft == 0) return false;
      isInKernel = false;
      SearchState.isAlive = true;
      SearchState.nodesLeft--;
      takeNextWay();
      continue;
    }
    const item = chooseItem();
    SearchState.isAlive = item >= 0 && fewest > 0;
    if (SearchState.isAlive && SearchState.nodesLeft == 0) return false;
    countSets(looked);
    if (item < 0) SearchState.solutionsLeft--;
    if (!SearchState.isAlive) continue;
    isInKernel = fewest > 1 && renumber();
    if (isInKernel) continue;
    SearchState.nodesLeft--;
    descend(item);
  }
}

/** Searches until either limit is reached. True once nothing is left. */
export function advance(maxNodes: i32, maxSolutions: i32): bool {
  SearchState.nodesLeft = maxNodes;
  SearchState.solutionsLeft = maxSolutions;
  const isDone = run();
  nodesSpent = maxNodes - SearchState.nodesLeft;
  solutionsFound = maxSolutions - SearchState.solutionsLeft;
  return isDone;
}

export function isAlive(): bool {
  return SearchState.isAlive;
}

/** Posts the choices that lead from where the search entered to here. */
export function postPath(): void {
  clearMail();
  let posted = enteredCount;
  for (let at = forks; at != forksEnd; at += forkBytes) {
    const fork = changetype<Fork>(at);
    while (posted < fork.takenCount) postChoice(read(taken, posted++), TAKEN);
    let index = -1;
    while ((index = bits.nextCommon(fork.column, fork.live, index + 1)) != fork.index) {
      postChoice(fork.table.option(index), REFUSED);
    }
    postChoice(read(taken, posted++), TRIED);
  }
  while (posted < takenCount) postChoice(read(taken, posted++), TAKEN);
  if (isInKernel) postKernelPath();
}

/** Posts the options taken so far. */
export function postCover(): void {
  clearMail();
  for (let i = 0; i < takenCount; i++) post(read(taken, i));
  if (isInKernel) postKernelCover();
}
