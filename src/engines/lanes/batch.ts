// Classic 9×9 Sudoku, 128 searches at a time. docs/engines/lanes.md explains the method.
import {
  type LaneBatch,
  type LaneGoal,
  laneModule,
  type LaneResults,
  LANES,
  loadBatch,
  STEPS_PER_CALL,
  UNLIMITED,
} from "./module.js";

export { FINISHED, type LaneBatch, type LaneGoal, OUT_OF_NODES, UNFINISHED } from "./module.js";

/** How long puzzles that have begun may run on after the deadline. */
const GRACE_MS = 150;

export interface LaneAnswers extends LaneResults {
  /** Puzzles [0, begun) were started: at least one. */
  readonly begun: number;
  readonly nodes: number;
}

/**
 * Searches a batch in order. It begins no puzzle once `performance.now()` has passed `deadline`, and
 * soon after gives up those still running as UNFINISHED. The arrays that it returns last until the
 * next call of `searchBatch` or `openLanes`.
 */
export function searchBatch(batch: LaneBatch, goal: LaneGoal, deadline: number): LaneAnswers {
  return laneModule.use((wasm) => {
    const results = loadBatch(wasm, batch, goal, LANES);
    const giveUpAt = Math.max(deadline, performance.now()) + GRACE_MS;
    let nodes = 0;
    while (!wasm.isDone()) {
      const now = performance.now();
      if (now > giveUpAt) break;
      if (now > deadline) wasm.truncate(Math.max(wasm.begun.value, 1));
      wasm.run(STEPS_PER_CALL, UNLIMITED, UNLIMITED);
      nodes += wasm.nodes.value;
    }
    return { ...results, begun: wasm.begun.value, nodes };
  });
}
