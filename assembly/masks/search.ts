// Depth-first search that can stop after any node. A subject is `cell * size + digit - 1`.
import { read, write } from "../common/arena";
import { choiceOf, markOf, REFUSED, subjectOf, TRIED } from "../common/branch";
import {
  CELL_BYTES,
  CELLS,
  copyState,
  digitsAt,
  MAX_CELLS,
  narrow,
  size,
  stateBytes,
} from "./cells";
import { blame, choose, SOLVED } from "./choose";
import { path, saved } from "./program";
import { doubtAll, propagate, restore } from "./propagate";

/** For each cell, the digits to guess first. The host writes them. */
export const WANTED = memory.data(2 * MAX_CELLS, 2);
/** The state at the solution where `advance` stopped. */
export const SOLUTION = memory.data(2 * MAX_CELLS, 64);
/** What the last `advance` did: its nodes, its solutions, and 1 if the subtree is done. */
export const OUTCOME = memory.data(3 * 4, 4);

let isPossible = false;
let depth = 0;
/** The state before the last TRIED choice of the path. With none, it is the top of the search. */
let latest: usize = 0;
let done = false;

/** Takes up the candidates that the host has written in CELLS. */
export function open(): void {
  doubtAll();
  isPossible = propagate();
  copyState(saved, CELLS);
}

/** How many choices of the path lead to the work that is left, or -1 if there is none. */
export function pathLength(): i32 {
  return done ? -1 : depth;
}

/** Returns to the top of the search. The host may then `decide` its way to a subtree. */
export function enter(): void {
  restore((latest = saved));
  depth = 0;
  done = !isPossible;
}


@inline
function cellOf(subject: i32): usize {
  return <usize>(subject / size) * CELL_BYTES;
}

export function decide(subject: i32, yes: bool): void {
  const digit = 1 << (subject % size);
  narrow(cellOf(subject), yes ? digit : ~digit);
}

function guess(cell: usize): void {
  const wanted = digitsAt(cell) & load<u16>(cell, WANTED);
  const digit = ctz(wanted ? wanted : digitsAt(cell));
  copyState((latest += stateBytes), CELLS);
  write(path, depth++, choiceOf(<i32>(cell / CELL_BYTES) * size + digit, TRIED));
  narrow(cell, 1 << digit);
}

function backtrack(): void {
  while (depth > 0 && markOf(read(path, depth - 1)) == REFUSED) depth--;
  done = depth == 0;
  if (done) return;
  const subject = subjectOf(read(path, depth - 1));
  write(path, depth - 1, choiceOf(subject, REFUSED));
  restore(latest);
  latest -= stateBytes;
  decide(subject, false);
}

/** Searches until it has spent `nodes`, found `solutions` or is done. */
export function advance(nodes: i32, solutions: i32): void {
  let spent = 0;
  let found = 0;
  while (!done && spent < nodes && found < solutions) {
    if (propagate()) {
      const cell = choose();
      if (cell != SOLVED) {
        guess(cell);
        spent++;
        continue;
      }
      if (++found == solutions) copyState(SOLUTION, CELLS);
    } else if (depth > 0) blame(cellOf(subjectOf(read(path, depth - 1))));
    backtrack();
  }
  store<i32>(OUTCOME, spent);
  store<i32>(OUTCOME, found, 4);
  store<i32>(OUTCOME, i32(done), 8);
}
