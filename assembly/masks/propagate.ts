// Deduces what the rules give. Solved cells leave their peers first, since that is the cheapest. Then the
// first stale condition is revised, and so on.
import { step } from "../common/arena";
import { fill, lowest, WORD_BYTES } from "../common/bits";
import { isEmpty, withoutLowest } from "../common/vectors";
import { reviseAutomaton } from "./automaton";
import { reviseCases } from "./cases";
import {
  bitsOf,
  BLOCK_BYTES,
  CELL_BYTES,
  cellCount,
  CELLS,
  clearChanged,
  clearPeers,
  copyState,
  digitsAt,
  isChanged,
  MAX_CELLS,
  stateBytes,
  VECTOR_BYTES,
} from "./cells";
import { AUTOMATON, CASES, Condition, HOUSES, PAIR, SETS } from "./condition";
import { reviseHouses } from "./houses";
import { revisePair } from "./pair";
import { conditionCount, conditions, setBytes, stale, watchersOf } from "./program";
import { reviseSets } from "./sets";
import { reviseSum } from "./sum";

/** The cells as they were when they were last looked at. */
const SEEN = memory.data(2 * MAX_CELLS, 64);
/** For each block, a bit for each cell that has changed, and whose conditions are not yet stale. */
const CHANGED = memory.data(MAX_CELLS / 8, 4);

/** The condition at which `propagate` last failed, if it can name one. */
export let culprit: Condition | null = null;

/** Takes up a state in which nothing more follows. */
export function restore(state: usize): void {
  copyState(CELLS, state);
  copyState(SEEN, state);
  for (let at: usize = 0; at < setBytes; at += VECTOR_BYTES) v128.store(stale + at, i16x8.splat(0));
}

/** Takes up CELLS as a state about which nothing is known. */
export function doubtAll(): void {
  for (let cell: usize = 0; cell < stateBytes; cell += CELL_BYTES) {
    const isSpare = cell >= <usize>cellCount * CELL_BYTES;
    if (isSpare) store<u16>(cell, 1, CELLS);
    store<u16>(cell, isSpare ? 1 : -1, SEEN);
  }
  fill(stale, setBytes, conditionCount);
}


@inline
function isUnchanged(at: usize): v128 {
  const cells = v128.load(at, CELLS);
  const same = i16x8.eq(cells, v128.load(at, SEEN));
  v128.store(at, cells, SEEN);
  return same;
}


@inline
function isSolved(at: usize): v128 {
  return isEmpty(withoutLowest(v128.load(at, CELLS)));
}

/** A bit for each cell of a block that has one candidate, or none. */
@inline
export function solvedIn(at: usize): i32 {
  return bitsOf(isSolved(at), isSolved(at + 16), isSolved(at + 32), isSolved(at + 48));
}

/** Acts on the cells that have changed. False if one has no candidate. */
function notice(): bool {
  for (let at: usize = 0; at < stateBytes; at += BLOCK_BYTES) store<i32>(at >> 4, 0, CHANGED);
  let hasSolved = 0;
  do {
    hasSolved = 0;
    for (let at: usize = 0; at < stateBytes; at += BLOCK_BYTES) {
      const changed = ~bitsOf(
        isUnchanged(at),
        isUnchanged(at + 16),
        isUnchanged(at + 32),
        isUnchanged(at + 48),
      );
      store<i32>(at >> 4, load<i32>(at >> 4, CHANGED) | changed, CHANGED);
      let solved = changed & solvedIn(at);
      for (hasSolved |= solved; solved; solved &= solved - 1) {
        const cell = at + CELL_BYTES * ctz(solved);
        if (!digitsAt(cell)) return false;
        clearPeers(cell, digitsAt(cell));
      }
    }
  } while (hasSolved);

  for (let part: usize = 0; part < setBytes; part += VECTOR_BYTES) {
    let set = v128.load(stale + part);
    for (let at: usize = 0; at < stateBytes; at += BLOCK_BYTES) {
      for (let left = load<i32>(at >> 4, CHANGED); left; left &= left - 1) {
        set = v128.or(set, v128.load(watchersOf(at + CELL_BYTES * ctz(left)) + part));
      }
    }
    v128.store(stale + part, set);
  }
  clearChanged();
  return true;
}


@inline
function revise(condition: Condition): bool {
  const form = condition.form;
  if (form == HOUSES) return reviseHouses(condition);
  if (form == SETS) return reviseSets(condition);
  if (form == PAIR) revisePair(condition);
  else if (form == CASES) reviseCases(condition);
  else if (form == AUTOMATON) reviseAutomaton(condition);
  else return reviseSum(condition);
  return true;
}

/** False on a contradiction. */
export function propagate(): bool {
  culprit = null;
  if (!notice()) return false;
  let at: usize = 0;
  while (true) {
    const word = load<u64>(stale + at);
    if (word) {
      const condition = step(conditions, 8 * <i32>at + lowest(word));
      // The cheap forms are revised in one sweep. The others wait until those have nothing more to say.
      if (!isChanged || condition.form <= SETS) {
        store<u64>(stale + at, word & (word - 1));
        if (revise(condition)) continue;
        if (condition.form != HOUSES) culprit = condition;
        return false;
      }
    } else if ((at += WORD_BYTES) < setBytes) continue;
    if (!isChanged) return true;
    if (!notice()) return false;
    at = 0;
  }
}
