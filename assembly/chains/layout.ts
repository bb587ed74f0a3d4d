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
import { claim, read, resetArena, WORD } from "../common/arena";

/** The longest chain, the deepest trial and the largest backdoor that are looked for. */
export const MAX_LEVEL = 200;
export const FRAME_HEADER: usize = 16;
export const TERM_BYTES: usize = 16;
/** The root, a trial around a chain, and that chain's target. */
const FURTHER_FRAMES = 3;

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

/** To whole vectors. */
function padded(bytes: usize): usize {
  return (bytes + 15) & ~15;
}

/** Returns the bytes that the memory must have. The host clears all that lies below `root`. */
export function arrange(candidates: i32, variables: i32, entries: i32): f64 {
  candidateCount = candidates;
  variableCount = variables;
  setBytes = padded((candidates + 7) >> 3);
  frameBytes = FRAME_HEADER + 2 * setBytes + padded(usize(variables) * WORD);
  resetArena();
  links = claim(candidates, setBytes);
  variableLists = claim(candidates + 1 + entries, WORD);
  memberLists = claim(variables + 1 + entries, WORD);
  sorts = claim(variables, WORD);
  truths = claim(1, setBytes);
  queue = claim(2 * variables + 1, WORD);
  trail = claim(variables, WORD);
  bans = claim(candidates, WORD);
  owners = claim(candidates, WORD);
  terms = claim(MAX_LEVEL + 1, TERM_BYTES);
  blank = claim(1, frameBytes);
  root = claim(1, frameBytes);
  return f64(root) + f64(frameBytes) * (MAX_LEVEL + FURTHER_FRAMES);
}

export function listStart(lists: usize, index: i32): usize {
  return load<usize>(lists + usize(index) * WORD);
}

export function listEnd(lists: usize, index: i32): usize {
  return load<usize>(lists + usize(index) * WORD, WORD);
}

export function memberAt(variable: i32, place: i32): i32 {
  return read(listStart(memberLists, variable), place);
}

export function variableAt(candidate: i32, place: i32): i32 {
  return read(listStart(variableLists, candidate), place);
}

export function linksOf(candidate: i32): usize {
  return links + usize(candidate) * setBytes;
}

/** For these short runs, a loop is quicker than `memory.copy`, which calls out of the module. */
export function copyVectors(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}
