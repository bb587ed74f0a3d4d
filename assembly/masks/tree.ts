// The search tree, for an estimate. A node has a child for each candidate of one cell. Scores stay as they
// began, so that nodes branch alike and runs vary less.
import { describe, LOG_OF, stateOf, subjectAt } from "../common/tree";
import { CELL_BYTES, cellCount, CELLS, copyState, digitsAt, narrow, stateBytes } from "./cells";
import { choose, SOLVED } from "./choose";
import { propagate, restore } from "./propagate";
import { enter, pathLength } from "./search";

export function stateSize(): usize {
  return stateBytes;
}

function keep(node: usize): bool {
  if (!propagate()) return false;
  let spare = 0;
  let logProduct: f32 = 0;
  for (let cell: usize = 0; cell < <usize>cellCount * CELL_BYTES; cell += CELL_BYTES) {
    const count = popcnt(digitsAt(cell));
    spare += count - 1;
    logProduct += load<f32>(4 * count, LOG_OF);
  }
  const cell = choose();
  describe(node, <i32>cell, cell == SOLVED ? 0 : popcnt(digitsAt(cell)), spare, logProduct);
  copyState(stateOf(node), CELLS);
  return true;
}

/** Stores the top of the search as a node, unless it has no solution. */
export function keepRoot(node: usize): bool {
  enter();
  return pathLength() == 0 && keep(node);
}

/** The same for one of a node's children. */
export function keepChild(parent: usize, way: i32, node: usize): bool {
  restore(stateOf(parent));
  const cell = <usize>subjectAt(parent);
  let digits = digitsAt(cell);
  for (; way > 0; way--) digits &= digits - 1;
  narrow(cell, digits & -digits);
  return keep(node);
}
