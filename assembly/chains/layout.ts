// A *variable* is a primary item, and a *candidate* is an option. A *set* has a bit a candidate.
//
//   links           a set for each candidate: those it cannot stand beside     } written
//   variableLists   for each candidate, its variables                          } by the
//   memberLists     for each variable, its candidates                          } host
//   sorts           a word for each variable; see kind.ts                      }
//   truths          the set known to be in the solution                        }
//   queue, trail    stacks that all frames share; see frame.ts
//   bans, owners    a word for each candidate; see braid.ts and whip.ts
//   terms           the chain in hand; see chain.ts
//   blank           the frame in which nothing is decided
//   root ...        the puzzle's frame, and above it one for each nested assumption
//
// Lists begin with an address for each list and one for the end. Their entries are words.

/** The longest chain, the deepest trial and the largest backdoor that are looked for. */
export const MAX_LEVEL = 200;
export const WORD: usize = 4;
export const FRAME_HEADER: usize = 16;
export const TERM_BYTES: usize = 16;
/** The blank frame, the root, a trial around a chain, and that chain's target. */
const FURTHER_FRAMES = 4;

export let candidateCount = 0;
export let variableCount = 0;
export let setBytes: usize = 0;
export let frameBytes: usize = 0;

export let links: usize = 0;
export let variableLists: usize = 0;
export let memberLists: usize = 0;
export let sorts: usize = 0;
export let truths: usize = 0;
export let queue: usize = 0;
export let trail: usize = 0;
export let bans: usize = 0;
export let owners: usize = 0;
export let terms: usize = 0;
export let blank: usize = 0;
export let root: usize = 0;

let top: usize = 0;

function padded(bytes: usize): usize {
  return (bytes + 15) & ~15;
}

function allot(bytes: usize): usize {
  const start = top;
  top += padded(bytes);
  return start;
}

/** Returns the bytes that the memory must have. The host clears all that lies below `root`. */
export function arrange(candidates: i32, variables: i32, entries: i32): f64 {
  candidateCount = candidates;
  variableCount = variables;
  setBytes = padded((candidates + 7) >> 3);
  frameBytes = FRAME_HEADER + 2 * setBytes + padded(usize(variables) * WORD);
  top = padded(__heap_base);
  links = allot(usize(candidates) * setBytes);
  variableLists = allot(usize(candidates + 1 + entries) * WORD);
  memberLists = allot(usize(variables + 1 + entries) * WORD);
  sorts = allot(usize(variables) * WORD);
  truths = allot(setBytes);
  queue = allot(usize(2 * variables + 1) * WORD);
  trail = allot(usize(variables) * WORD);
  bans = allot(usize(candidates) * WORD);
  owners = allot(usize(candidates) * WORD);
  terms = allot(usize(MAX_LEVEL + 1) * TERM_BYTES);
  blank = allot(frameBytes);
  root = top;
  return f64(blank) + f64(frameBytes) * (MAX_LEVEL + FURTHER_FRAMES);
}

export function wordAt(array: usize, index: i32): i32 {
  return load<i32>(array + usize(index) * WORD);
}

export function setWordAt(array: usize, index: i32, value: i32): void {
  store<i32>(array + usize(index) * WORD, value);
}

export function listStart(lists: usize, index: i32): usize {
  return load<usize>(lists + usize(index) * WORD);
}

export function listEnd(lists: usize, index: i32): usize {
  return load<usize>(lists + usize(index) * WORD, WORD);
}

export function has(set: usize, candidate: i32): bool {
  return ((load<u8>(set + (candidate >> 3)) >> u8(candidate & 7)) & 1) != 0;
}

export function toggle(set: usize, candidate: i32): void {
  const at = set + (candidate >> 6) * 8;
  store<u64>(at, load<u64>(at) ^ (u64(1) << candidate));
}

export function linksOf(candidate: i32): usize {
  return links + usize(candidate) * setBytes;
}

/** For these short runs, a loop is quicker than `memory.copy`, which calls out of the module. */
export function copy(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}
