// The search tree, for an estimate. A node has a child for each answer to one decision.
import { describe, LOG_OF, stateOf, subjectAt } from "../common/tree";
import { choose, decide, SOLVED } from "./decisions";
import { cellAt, copyState, Line, lineAt, LINES, SIDE, STATE, STATE_BYTES } from "./line";
import { propagateFrom } from "./search";
import { hasClash, ROOT } from "./setup";

export function stateSize(): usize {
  return STATE_BYTES;
}

function keepAfter(touched: i32, node: usize): bool {
  if (!propagateFrom(touched)) return false;
  let spare = 0;
  let logProduct: f32 = 0;
  for (let row = 0; row < SIDE; row++) {
    for (let lane = 0; lane < SIDE; lane++) {
      const count = popcnt<i32>(load<u16>(cellAt(row, lane)));
      spare += count - 1;
      logProduct += load<f32>(4 * count, LOG_OF);
    }
  }
  const subject = choose();
  describe(node, subject, subject == SOLVED ? 0 : 2, spare, logProduct);
  copyState(stateOf(node), STATE);
  return true;
}

/** Stores the top of the search as a node, unless it has no solution. */
export function keepRoot(node: usize): bool {
  copyState(STATE, ROOT);
  return !hasClash && keepAfter((1 << LINES) - 1, node);
}

/** The same for one of a node's children. */
export function keepChild(parent: usize, way: i32, node: usize): bool {
  copyState(STATE, stateOf(parent));
  // Other nodes have reordered the arrangements, so each line gets them all back, to filter again.
  for (let index = 0; index < LINES; index++) {
    const line = lineAt(index);
    line.liveEnd = changetype<Line>(ROOT + changetype<usize>(line) - STATE).liveEnd;
  }
  return keepAfter(decide(subjectAt(parent), way == 0), node);
}
