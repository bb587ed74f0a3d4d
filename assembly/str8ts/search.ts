// Depth-first search that can stop after any node.
import { read, write } from "../common/arena";
import { choiceOf, markOf, REFUSED, subjectOf, TRIED } from "../common/branch";
import { choose, decide, SOLVED } from "./decisions";
import { COLUMNS, copyState, ROWS, SIDE, STATE, STATE_BYTES } from "./line";
import { FAILED, revise } from "./revise";
import { applySetti } from "./setti";
import { BLACK, candidatesAt, GIVENS, hasClash, ROOT, size } from "./setup";
import { blame } from "./weights";

/** Each choice removes a candidate, and leaves one. */
const MAX_DEPTH = SIDE * SIDE * (SIDE - 1);

/** The choices made since `enter`. */
export const PATH = memory.data(MAX_DEPTH * 4, 4);
/** The digits of the solution at which `advance` stopped. */
export const SOLUTION = memory.data(SIDE * SIDE);
/** What the last `advance` did: its nodes, its solutions, and 1 if the subtree is done. */
export const OUTCOME = memory.data(3 * 4, 4);
/** For each TRIED choice of the path, the state before it. It lies past the static data. */
export const SAVED = (__heap_base + 63) & ~63;
memory.grow(((MAX_DEPTH * STATE_BYTES) >> 16) + 1);

let depth = 0;
let done = false;
/** The lines whose rules may have more to say. */
let stale = 0;

/** How many choices of PATH lead to the work that is left, or -1 if there is none. */
export function pathLength(): i32 {
  return done ? -1 : depth;
}

/** Returns to the top of the search. The host may then `decide` its way to a subtree. */
export function enter(): void {
  copyState(STATE, ROOT);
  depth = 0;
  done = hasClash;
  stale = ROWS | COLUMNS;
}

/** Revises the stale lines among ROWS or COLUMNS. They share no cell, so their work overlaps. */
function reviseAll(parallel: i32): bool {
  let lines = stale & ~parallel;
  for (let batch = stale & parallel; batch; batch &= batch - 1) {
    const next = revise(ctz(batch));
    if (next == FAILED) {
      blame(ctz(batch));
      return false;
    }
    lines |= next;
  }
  stale = lines;
  return true;
}

/** Deduces what the rules give. Returns false on a contradiction. */
function propagate(): bool {
  while (stale) {
    if (!reviseAll(ROWS) || !reviseAll(COLUMNS)) return false;
    const changed = applySetti();
    if (changed == FAILED) return false;
    stale |= changed;
  }
  return true;
}

export function propagateFrom(touched: i32): bool {
  stale = touched;
  return propagate();
}

function branch(subject: i32): void {
  copyState(SAVED + depth * STATE_BYTES, STATE);
  write(PATH, depth++, choiceOf(subject, TRIED));
  stale = decide(subject, true);
}

function backtrack(): void {
  while (depth > 0 && markOf(read(PATH, depth - 1)) == REFUSED) depth--;
  done = depth == 0;
  if (done) return;
  const last = depth - 1;
  const subject = subjectOf(read(PATH, last));
  write(PATH, last, choiceOf(subject, REFUSED));
  copyState(STATE, SAVED + last * STATE_BYTES);
  stale = decide(subject, false);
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

/** Searches until it has spent `nodes`, found `solutions` or is done. */
export function advance(nodes: i32, solutions: i32): void {
  let spent = 0;
  let found = 0;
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
  store<i32>(OUTCOME, spent);
  store<i32>(OUTCOME, found, 4);
  store<i32>(OUTCOME, i32(done), 8);
}
