// Depth-first search that can stop after any node.
import { blame, choose, decide, resetWeights, SOLVED } from "./decisions";
import { COLUMNS, copyState, ROWS, SIDE, STATE, STATE_BYTES } from "./line";
import { FAILED, revise } from "./revise";
import { applySetti } from "./setti";
import { BLACK, candidatesAt, GIVENS, hasClash, ROOT, size } from "./setup";

/** A choice is `subject << MARK_BITS | mark`, as in src/core/branch.ts. TRIED is 0. */
const MARK_BITS = 2;
const REFUSED = 2;
/** Each choice removes a candidate, and leaves one. */
const MAX_DEPTH = SIDE * SIDE * (SIDE - 1);

/** The choices made since `enter`. */
export const PATH = memory.data(MAX_DEPTH * 4, 4);
/** The digits of the solution at which `advance` stopped. */
export const SOLUTION = memory.data(SIDE * SIDE);
/** For each TRIED choice of the path, the state before it. It lies past the static data. */
const SAVED = (__heap_base + 63) & ~63;

export let depth = 0;
export let done = false;
/** The solutions that the last `advance` found. */
export let found = 0;
/** The lines whose rules may have more to say. */
let stale = 0;

export function forget(): void {
  resetWeights();
}

/** Returns to the top of the search. The host may then `decide` its way to a subtree. */
export function enter(): void {
  const missing = <i32>((SAVED + MAX_DEPTH * STATE_BYTES) >> 16) + 1 - memory.size();
  if (missing > 0) memory.grow(missing);
  copyState(STATE, ROOT);
  depth = 0;
  done = hasClash;
  stale = ROWS | COLUMNS;
}

/** Deduces all that the rules give. Returns false on a contradiction. */
function propagate(): bool {
  let lines = stale;
  while (lines) {
    // Parallel lines share no cell, so the processor can overlap their revisions.
    for (let side = ROWS; lines; side ^= ROWS | COLUMNS) {
      let batch = lines & side;
      for (lines ^= batch; batch; batch &= batch - 1) {
        const next = revise(ctz(batch));
        if (next == FAILED) {
          blame(ctz(batch));
          return false;
        }
        lines |= next;
      }
    }
    lines = applySetti();
    if (lines == FAILED) return false;
  }
  return true;
}

function branch(subject: i32): void {
  copyState(SAVED + depth * STATE_BYTES, STATE);
  store<i32>(PATH + 4 * depth++, subject << MARK_BITS);
  stale = decide(subject, true);
}

function backtrack(): void {
  while (depth > 0 && load<i32>(PATH + 4 * (depth - 1)) & REFUSED) depth--;
  done = depth == 0;
  if (done) return;
  const last = depth - 1;
  const choice = load<i32>(PATH + 4 * last);
  store<i32>(PATH + 4 * last, choice | REFUSED);
  copyState(STATE, SAVED + last * STATE_BYTES);
  stale = decide(choice >> MARK_BITS, false);
}

function writeSolution(): void {
  for (let row = 0, cell = 0; row < size; row++) {
    for (let column = 0; column < size; column++, cell++) {
      const digit = load<u8>(BLACK + cell)
        ? <i32>load<u8>(GIVENS + cell)
        : ctz<i32>(load<u16>(candidatesAt(row, column))) + 1;
      store<u8>(SOLUTION + cell, digit);
    }
  }
}

/** Searches until it has spent `nodes`, found `solutions` or is done. Returns the nodes spent. */
export function advance(nodes: i32, solutions: i32): i32 {
  let spent = 0;
  found = 0;
  while (!done && spent < nodes && found < solutions) {
    if (propagate()) {
      const subject = choose();
      if (subject != SOLVED) {
        branch(subject);
        spent++;
        continue;
      }
      if (++found == solutions) writeSolution();
    }
    backtrack();
  }
  return spent;
}
