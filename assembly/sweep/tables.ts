// The states before a step, and those after it. A state is a key and then a count, in 64-bit limbs
// from the lowest. Each table is a plain list, and the new one also has a hash index:
//
//   | one table | the other table | index |      all three double together, up to MAX_TABLE_BYTES
import { keyBytes, MAX_WIDTH, VECTOR } from "./keys";

const PAGE_BYTES: usize = 65_536;
export const LIMB = 8;
/** With an index of 2/7 of this, the three take 256 MiB. */
const MAX_TABLE_BYTES: usize = 112 << 20;
const FIRST_TABLE_BYTES: usize = MAX_TABLE_BYTES >> 11;
/** A slot holds a state's number from 1, and above that a few bits of its hash. */
const NUMBER_BITS: u32 = (1 << 24) - 1;

/** A new state that waits to be merged. Its key follows it in memory. */
@unmanaged
export class Draft {
  hash!: u64;
  /** The old state's count. */
  count!: usize;
  /** What was loaded ahead for it, to warm the cache. */
  prefetched!: u32;


  @inline
  get key(): usize {
    return changetype<usize>(this) + offsetof<Draft>();
  }


  @inline
  next(bytes: i32): Draft {
    return changetype<Draft>(this.key + bytes);
  }
}

const DRAFT_BYTES = 2048;
export const FIRST_DRAFT = memory.data(DRAFT_BYTES + 16 + MAX_WIDTH / 8, 16);
export const DRAFTS_END = FIRST_DRAFT + DRAFT_BYTES;

export let oldStates: usize = 0;
export let oldCount = 0;
export let oldLimbs = 0;
let newCount = 0;
/** Set when a count has not fitted its limbs. */
export let hasOverflowed = false;
/** When there is no room: whether that is for MAX_TABLE_BYTES, or because memory was refused. */
export let isPastLimit = false;

let newStates: usize = 0;
let newLimbs = 0;
let newBytes = 0;
let base: usize = 0;
let tableBytes: usize = 0;
let index: usize = 0;
let slotBits = 0;

function indexBytes(): usize {
  return (tableBytes / 7) * 2;
}

function setTableBytes(bytes: usize): bool {
  isPastLimit = bytes > MAX_TABLE_BYTES;
  if (isPastLimit) return false;
  tableBytes = bytes;
  index = base + 2 * bytes;
  const missing = <i32>((index + indexBytes()) / PAGE_BYTES) + 1 - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** Makes room at `start` for old states, which the caller then fills in. False if there is none. */
export function resetTables(start: usize, count: i32, limbs: i32): bool {
  oldStates = base = start;
  oldCount = count;
  oldLimbs = limbs;
  let bytes = FIRST_TABLE_BYTES;
  while (bytes < <usize>(count * (keyBytes + limbs * LIMB))) bytes *= 2;
  return setTableBytes(bytes);
}


@inline
function hashOf(state: usize, bytes: i32): u64 {
  let hash: u64 = 0;
  for (let at = 0; at < bytes; at += 8) {
    hash = (rotl<u64>(hash, 32) ^ load<u64>(state + at)) * 0x9e3779b97f4a7c15;
  }
  return hash;
}


@inline
function tagOf(hash: u64): u32 {
  return (<u32>(hash >> 8)) & ~NUMBER_BITS;
}

/** A full table fills under 60% of the largest index that there is room for. */
function buildIndex(states: i32): void {
  slotBits = min(33 - clz(states), <i32>ctz(indexBytes() / 4));
  memory.fill(index, 0, 4 << slotBits);
  const lastSlot = ((<u32>1) << slotBits) - 1;
  for (let number = 1; number <= newCount; number++) {
    const hash = hashOf(newStates + (number - 1) * newBytes, keyBytes);
    let slot = <u32>(hash >> (64 - slotBits));
    while (load<u32>(index + slot * 4) != 0) slot = (slot + 1) & lastSlot;
    store<u32>(index + slot * 4, tagOf(hash) | number);
  }
}

export function beginTable(limbs: i32): void {
  newStates = oldStates == base ? base + tableBytes : base;
  newLimbs = limbs;
  newBytes = keyBytes + limbs * LIMB;
  newCount = 0;
  hasOverflowed = false;
  buildIndex(2 * oldCount);
}

/** The new states become the old. */
export function endTable(): void {
  oldStates = newStates;
  oldCount = newCount;
  oldLimbs = newLimbs;
}

function doubleTables(): bool {
  const upper = base + tableBytes;
  if (!setTableBytes(2 * tableBytes)) return false;
  const used = newStates == upper ? newCount * newBytes : oldCount * (keyBytes + oldLimbs * LIMB);
  memory.copy(base + tableBytes, upper, used);
  if (newStates == upper) newStates = base + tableBytes;
  else oldStates = base + tableBytes;
  return true;
}

/** How many more states can be added at once. */
export function room(): i32 {
  const fitting = <i32>tableBytes / newBytes;
  const isIndexLargest = <usize>(4 << slotBits) == indexBytes();
  return (isIndexLargest ? fitting : min(fitting, 1 << (slotBits - 1))) - newCount;
}

/** Makes room for more states, which may move both tables. False if there is none. */
export function grow(more: i32): bool {
  while (<i32>tableBytes / newBytes < newCount + more) if (!doubleTables()) return false;
  buildIndex(newCount + more);
  return true;
}


@inline
function isSameKey(a: usize, b: usize, bytes: i32): bool {
  for (let at = 0; at < bytes; at += VECTOR) {
    if (v128.any_true(v128.xor(v128.load(a + at), v128.load(b + at)))) return false;
  }
  return true;
}


@inline
function addCount(total: usize, count: usize): void {
  let carry: u64 = 0;
  for (let limb = 0; limb < oldLimbs; limb++, total += LIMB, count += LIMB) {
    const before = load<u64>(total);
    const sum = before + load<u64>(count);
    store<u64>(total, sum + carry);
    carry = u64(sum < before) | u64(sum + carry < sum);
  }
  if (carry == 0) return;
  if (newLimbs > oldLimbs) store<u64>(total, load<u64>(total) + 1);
  else hasOverflowed = true;
}


@inline
function addState(draft: Draft, bytes: i32): void {
  const state = newStates + newCount++ * newBytes;
  for (let at = 0; at < bytes; at += VECTOR) v128.store(state + at, v128.load(draft.key + at));
  store<u64>(state + newBytes - LIMB, 0);
  for (let at = 0; at < oldLimbs * LIMB; at += LIMB) {
    store<u64>(state + bytes + at, load<u64>(draft.count + at));
  }
}


@inline
function merge(draft: Draft, bytes: i32): void {
  const tag = tagOf(draft.hash);
  const lastSlot = ((<u32>1) << slotBits) - 1;
  let slot = <u32>(draft.hash >> (64 - slotBits));
  for (let held: u32; (held = load<u32>(index + slot * 4)) != 0; slot = (slot + 1) & lastSlot) {
    const number = held ^ tag;
    const state = newStates + (number - 1) * newBytes;
    if (number > NUMBER_BITS || !isSameKey(state, draft.key, bytes)) continue;
    addCount(state + bytes, draft.count);
    return;
  }
  addState(draft, bytes);
  store<u32>(index + slot * 4, tag | newCount);
}

/**
 * Merges the drafts before `end`, whose keys have `bytes` bytes. A large table misses the cache at
 * every look-up, and WASM cannot prefetch. So two short loops first load what the merges will need,
 * which lets the processor wait for many loads at once.
 */
@inline
export function mergeDrafts(end: Draft, bytes: i32): void {
  const first = changetype<Draft>(FIRST_DRAFT);
  const slots = index;
  const shift = 64 - slotBits;
  for (let draft = first; draft != end; draft = draft.next(bytes)) {
    const hash = (draft.hash = hashOf(draft.key, bytes));
    draft.prefetched = load<u32>(slots + <u32>(hash >> shift) * 4);
  }
  const states = newStates;
  const stateBytes = <u32>newBytes;
  for (let draft = first; draft != end; draft = draft.next(bytes)) {
    const number = max<u32>(draft.prefetched & NUMBER_BITS, 1);
    draft.prefetched = load<u32>(states + (number - 1) * stateBytes);
  }
  for (let draft = first; draft != end; draft = draft.next(bytes)) merge(draft, bytes);
}
