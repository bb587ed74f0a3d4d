// Classic 9×9 Sudoku, 128 searches at a time. docs/internals/engines/lanes.md explains the method.
import code, { type Exports } from "../generated/lanes.js";
import { reserve, WasmModule } from "../wasm.js";

export const CELLS = 81;
export const LANES = 128;
/** A few milliseconds. V8 swaps in optimised code only between calls. */
export const STEPS_PER_CALL = 256;
/** More nodes or solutions than one call can reach. */
export const UNLIMITED = 2 ** 30;

export const FINISHED = 0;
export const OUT_OF_NODES = 1;
export const UNFINISHED = 2;
/** Set by the host: the search has finished, but its answer has more than these columns. */
export const HAS_MORE = 3;

const PROGRESS_BYTES = 16;
/** How long puzzles that have begun may run on after the deadline. */
const GRACE_MS = 150;

export interface LaneBatch {
  /** 81 a puzzle: 0 for a blank, or 1 to 9. */
  readonly givens: Uint8Array;
  /** 81 a puzzle, with bit `d - 1` set where `d` may go. They hold beside the givens. */
  readonly candidates?: Uint16Array;
}

export interface LaneGoal {
  /** Stop a puzzle at this many solutions. It may be Infinity. */
  readonly limit: number;
  /** How many solutions to store for each puzzle. */
  readonly keep: 0 | 1 | 2;
  /** Whether lanes may help each other. Then node counts and the order of solutions may vary. */
  readonly shared: boolean;
  /** The most guesses for one puzzle. It must be Infinity if `shared`. */
  readonly maxNodes: number;
}

export interface LaneResults {
  /** FINISHED, OUT_OF_NODES or UNFINISHED. */
  readonly status: Uint8Array;
  /** Never above the limit. */
  readonly counts: Float64Array;
  /** The guesses that one puzzle took. */
  readonly nodesOf: (puzzle: number) => number;
  /** `keep` × 81 digits a puzzle. Only as many as its count are meaningful. */
  readonly solutions: Uint8Array;
}

export interface LaneAnswers extends LaneResults {
  /** Puzzles [0, begun) were started: at least one. */
  readonly begun: number;
  readonly nodes: number;
}

export const laneModule = new WasmModule<Exports>(code);

/** Copies a batch in and readies the lanes for it. The results are views of its memory. */
export function loadBatch(
  wasm: Exports,
  batch: LaneBatch,
  goal: LaneGoal,
  isOneLane: boolean = false,
): LaneResults {
  const count = batch.givens.length / CELLS;
  const progress = Math.ceil(wasm.FREE_MEMORY.value / 8) * 8;
  const counts = progress + count * PROGRESS_BYTES;
  const marks = counts + count * Float64Array.BYTES_PER_ELEMENT;
  const givens = marks + (batch.candidates?.byteLength ?? 0);
  const statuses = givens + count * CELLS;
  const solutions = statuses + count;
  const end = solutions + count * goal.keep * CELLS;
  reserve(wasm.memory, end);

  const { buffer } = wasm.memory;
  const bytes = new Uint8Array(buffer);
  bytes.fill(0, progress, marks);
  if (batch.candidates) new Uint16Array(buffer, marks, count * CELLS).set(batch.candidates);
  bytes.set(batch.givens, givens);
  wasm.setPuzzles(count, givens, batch.candidates ? marks : 0);
  wasm.setAnswers(progress, counts, statuses, solutions);
  wasm.setGoal(goal.limit, goal.keep, goal.maxNodes);
  wasm.start(isOneLane, goal.shared);
  const records = new Float64Array(buffer, progress, (count * PROGRESS_BYTES) / 8);
  return {
    nodesOf: (puzzle) => records[(puzzle * PROGRESS_BYTES) / 8],
    status: bytes.subarray(statuses, solutions).fill(UNFINISHED),
    counts: new Float64Array(buffer, counts, count),
    solutions: bytes.subarray(solutions, end),
  };
}

/**
 * Searches a batch in order. It begins no puzzle once `performance.now()` has passed `deadline`, and
 * soon after gives up those still running as UNFINISHED. The arrays that it returns last until the
 * next call of `searchBatch` or `lanes.open`.
 */
export function searchBatch(batch: LaneBatch, goal: LaneGoal, deadline: number): LaneAnswers {
  return laneModule.use((wasm) => {
    const results = loadBatch(wasm, batch, goal);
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
