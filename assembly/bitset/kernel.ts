// The search below a point with at most 64 live options and 64 open items, where nearly all the
// nodes are. Each set is one word, so a move is two ANDs and there is nothing to undo.
import { read, step } from "../common/arena";
import { baseOf, bitOf, lowest, WORD_BITS, WORD_BYTES } from "../common/bits";
import { REFUSED, TAKEN, TRIED } from "../common/branch";
import { entries, post, postChoice, starts } from "../common/cover";
import { Table } from "./table";

/** What the kernel shares with the search above it. It is a class since an import cannot be assigned. */
export class SearchState {
  /** What this call of `advance` may still spend and find. */
  static nodesLeft: i32 = 0;
  static solutionsLeft: i32 = 0;
  /** False at a dead end, and at a solution that has been counted. */
  static isAlive: bool = false;
}


@unmanaged
class KernelState {
  live!: u64;
  open!: u64;
  taken!: u64;
  /** At a fork: the options of its item, and those of them that are still to be tried. */
  ways!: u64;
  untried!: u64;
}

/** For each open item, its options. */
const COLUMNS = memory.data(WORD_BITS * 8, 8);
/** For each option, the options that it leaves live and the items that it leaves open. */
const LEAVES_LIVE = memory.data(WORD_BITS * 8, 8);
const LEAVES_OPEN = memory.data(WORD_BITS * 8, 8);
/** The forks that have ways left, and after them the present state. */
const STACK = memory.data((WORD_BITS + 1) * offsetof<KernelState>(), 8);

let table: Table = changetype<Table>(0);
let top: KernelState = changetype<KernelState>(STACK);

function get(array: usize, index: i32): u64 {
  return load<u64>(array + <usize>index * WORD_BYTES);
}

function set(array: usize, index: i32, word: u64): void {
  store<u64>(array + <usize>index * WORD_BYTES, word);
}

function rivalsOf(option: i32): u64 {
  let rivals: u64 = 0;
  for (let entry = read(starts, option), end = read(starts, option + 1); entry < end; entry++) {
    rivals |= load<u64>(table.rivals(read(entries, entry)));
  }
  return rivals;
}

/** Starts on a table of `count` live options, and numbers the open items from 0. */
export function enterKernel(options: Table, count: i32, open: usize, openBytes: usize): void {
  table = options;
  for (let index = 0; index < count; index++) {
    set(LEAVES_LIVE, index, ~rivalsOf(table.option(index)));
    set(LEAVES_OPEN, index, u64.MAX_VALUE);
  }
  let slot = 0;
  for (let at: usize = 0; at < openBytes; at += WORD_BYTES) {
    for (let items = load<u64>(open + at); items != 0; items &= items - 1, slot++) {
      const column = load<u64>(table.column(baseOf(at) + lowest(items)));
      set(COLUMNS, slot, column);
      for (let rest = column; rest != 0; rest &= rest - 1) {
        set(LEAVES_OPEN, lowest(rest), get(LEAVES_OPEN, lowest(rest)) & ~bitOf(slot));
      }
    }
  }
  top = changetype<KernelState>(STACK);
  top.live = u64.MAX_VALUE;
  top.open = u64.MAX_VALUE >> (WORD_BITS - slot);
  top.taken = 0;
}

/** The live options of the open item that has fewest. */
@inline
function fewestWays(live: u64, open: u64): u64 {
  let best: u64 = 0;
  let fewest: u64 = WORD_BITS + 1;
  do {
    const ways = get(COLUMNS, lowest(open)) & live;
    const count = popcnt(ways);
    if (count <= 1) return ways;
    best = select(ways, best, count < fewest);
    fewest = select(count, fewest, count < fewest);
  } while ((open &= open - 1) != 0);
  return best;
}

/** Searches until no nodes or solutions are left to it. True once nothing is left. */
export function advanceKernel(): bool {
  let nodesLeft = SearchState.nodesLeft;
  let solutionsLeft = SearchState.solutionsLeft;
  let isAlive = SearchState.isAlive;
  let fork = top;
  let live = fork.live;
  let open = fork.open;
  let taken = fork.taken;
  while (true) {
    let ways: u64 = 0;
    if (isAlive) {
      if (open == 0) solutionsLeft--;
      else ways = fewestWays(live, open);
    }
    if (ways != 0) {
      if (nodesLeft == 0) break;
      if ((ways & (ways - 1)) != 0) {
        fork.live = live;
        fork.open = open;
        fork.taken = taken;
        fork.ways = ways;
        fork.untried = ways & (ways - 1);
        fork = step(fork, 1);
      }
    } else {
      isAlive = false;
      if (fork == changetype<KernelState>(STACK) || nodesLeft == 0 || solutionsLeft == 0) break;
      const last = step(fork, -1);
      live = last.live;
      open = last.open;
      taken = last.taken;
      ways = last.untried;
      last.untried = ways & (ways - 1);
      fork = select(last, fork, (ways & (ways - 1)) == 0);
      isAlive = true;
    }
    const option = lowest(ways);
    live &= get(LEAVES_LIVE, option);
    open &= get(LEAVES_OPEN, option);
    taken |= bitOf(option);
    nodesLeft--;
  }
  top = fork;
  fork.live = live;
  fork.open = open;
  fork.taken = taken;
  SearchState.nodesLeft = nodesLeft;
  SearchState.solutionsLeft = solutionsLeft;
  SearchState.isAlive = isAlive;
  return !isAlive && fork == changetype<KernelState>(STACK);
}

function postAll(options: u64, mark: i32): void {
  for (; options != 0; options &= options - 1) postChoice(table.option(lowest(options)), mark);
}

/** Posts the choices that lead from the kernel's start to here. */
export function postKernelPath(): void {
  let posted: u64 = 0;
  for (let fork = changetype<KernelState>(STACK); fork != top; fork = step(fork, 1)) {
    const begun = fork.ways & ~fork.untried;
    const current = begun & top.taken;
    postAll(fork.taken & ~posted, TAKEN);
    postAll(begun & ~current, REFUSED);
    postAll(current, TRIED);
    posted = fork.taken | current;
  }
  postAll(top.taken & ~posted, TAKEN);
}

export function postKernelCover(): void {
  for (let rest = top.taken; rest != 0; rest &= rest - 1) post(table.option(lowest(rest)));
}
