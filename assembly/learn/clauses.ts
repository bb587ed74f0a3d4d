// Clauses, and for each literal the *watches* of those that must be visited when it becomes false.
// Both grow at the end of memory, until `packClauses` packs the clauses and makes the watches anew.
import { claim, step, WORD } from "../common/arena";
import { isFalse, isTrue, variableCount } from "./trail";

const PAGE_BITS: usize = 16;

declare function throwOutOfMemory(bytes: usize): void;

/** Its literals follow it. The first two are the watched ones. */
@unmanaged
export class Clause {
  next: Clause | null = null;
  /** Only a lemma may be deleted. */
  isLemma!: bool;
  size!: i32;
}


@unmanaged
export class Watch {
  /** Another of the clause's literals. While it is true, the clause need not be read. */
  blocker!: i32;
  /** Null if the blocker is the only other literal. */
  clause: Clause | null = null;
}

/** A field that is declared with `!` would be checked for null at each use. */
@unmanaged
export class Watches {
  start: Watch = changetype<Watch>(0);
  end: Watch = changetype<Watch>(0);
  limit: Watch = changetype<Watch>(0);
}

export let firstClause: Clause | null = null;
let lastClause: Clause | null = null;
let watchLists: Watches = changetype<Watches>(0);
let heapStart: usize = 0;
let heapEnd: usize = 0;

export function planWatches(): void {
  watchLists = changetype<Watches>(claim(2 * variableCount, offsetof<Watches>()));
}

/** Begins with no clauses, at an address past all else. */
export function startClauses(address: usize): void {
  heapStart = heapEnd = address;
  firstClause = lastClause = null;
}

function allocate(bytes: usize): usize {
  const start = heapEnd;
  heapEnd += bytes;
  const missing = <i32>(heapEnd >> PAGE_BITS) + 1 - memory.size();
  // Growing is slow, so it takes a quarter more each time.
  if (missing > 0 && memory.grow(missing + (memory.size() >> 2)) < 0) throwOutOfMemory(heapEnd);
  return start;
}


@inline
export function literalsOf(clause: Clause): usize {
  return changetype<usize>(clause) + offsetof<Clause>();
}


@inline
export function endOfLiterals(clause: Clause): usize {
  return literalsOf(clause) + WORD * <usize>clause.size;
}


@inline
export function watchesOf(literal: i32): Watches {
  return step(watchLists, literal);
}

function enlarge(watches: Watches): void {
  const bytes = changetype<usize>(watches.end) - changetype<usize>(watches.start);
  const room = (bytes + offsetof<Watch>()) << 1;
  const start = allocate(room);
  // `memory.copy` calls out of the module, which is slow for so little.
  for (let at: usize = 0; at < bytes; at += offsetof<Watch>()) {
    store<u64>(start + at, load<u64>(changetype<usize>(watches.start) + at));
  }
  watches.start = changetype<Watch>(start);
  watches.end = changetype<Watch>(start + bytes);
  watches.limit = changetype<Watch>(start + room);
}


@inline
export function watch(literal: i32, blocker: i32, clause: Clause | null): void {
  const watches = watchesOf(literal);
  if (watches.end == watches.limit) enlarge(watches);
  const added = watches.end;
  added.blocker = blocker;
  added.clause = clause;
  watches.end = step(added, 1);
}

function watchClause(clause: Clause): void {
  const first = load<i32>(literalsOf(clause));
  const second = load<i32>(literalsOf(clause), 4);
  watch(first, second, clause.size > 2 ? clause : null);
  watch(second, first, clause.size > 2 ? clause : null);
}

/** The literals may lie where the clause is to go, if they are no earlier. */
function append(literals: usize, size: i32, isLemma: bool): Clause {
  const clause = changetype<Clause>(allocate(offsetof<Clause>() + WORD * <usize>size));
  for (let at: usize = 0; at < WORD * <usize>size; at += WORD) {
    store<i32>(literalsOf(clause) + at, load<i32>(literals + at));
  }
  clause.next = null;
  clause.isLemma = isLemma;
  clause.size = size;
  const last = lastClause;
  if (last) last.next = clause;
  else firstClause = clause;
  lastClause = clause;
  return clause;
}

/** It must have two literals or more. */
export function addClause(literals: usize, size: i32, isLemma: bool): Clause {
  const clause = append(literals, size, isLemma);
  watchClause(clause);
  return clause;
}

export function isSatisfied(clause: Clause): bool {
  for (let at = literalsOf(clause); at != endOfLiterals(clause); at += WORD) {
    if (isTrue(load<i32>(at))) return true;
  }
  return false;
}

export function dropFalseLiterals(clause: Clause): void {
  let to = literalsOf(clause);
  for (let at = to; at != endOfLiterals(clause); at += WORD) {
    store<i32>(to, load<i32>(at));
    if (!isFalse(load<i32>(at))) to += WORD;
  }
  clause.size = <i32>((to - literalsOf(clause)) / WORD);
}

/** Frees the clauses whose size has been set to 0. Only at level 0, where none is a reason. */
export function packClauses(): void {
  let clause = firstClause;
  startClauses(heapStart);
  while (clause) {
    const next = clause.next;
    if (clause.size > 0) append(literalsOf(clause), clause.size, clause.isLemma);
    clause = next;
  }
  memory.fill(changetype<usize>(watchLists), 0, 2 * <usize>variableCount * offsetof<Watches>());
  for (let kept = firstClause; kept; kept = kept!.next) watchClause(kept);
}
