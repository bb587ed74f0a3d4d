// One classic Sudoku as a resumable search. Each branch runs as a puzzle of its own.
import {
  backtrack,
  type Branch,
  choiceOf,
  markOf,
  REFUSED,
  subjectOf,
  TAKEN,
  TRIED,
} from "../../core/branch.js";
import type { Solution } from "../../families/puzzle.js";
import { isClassic, type Sudoku } from "../../families/sudoku/sudoku.js";
import { type Advance, type Search, subjectsBelow, type WalkingEngine } from "../engine.js";
import {
  CELLS,
  type LaneBatch,
  laneModule,
  LANES,
  loadBatch,
  STEPS_PER_CALL,
  UNLIMITED,
} from "./batch.js";

const DIGITS = 9;
const ALL_DIGITS = (1 << DIGITS) - 1;

/** A long count leaves far more subtrees open than a slice gets to, so they are loaded in lots. */
const LOT_SUBTREES = 1024;

/** The first subtrees that the branches stand for, with no TRIED choice, and the branches left. */
function takeSubtrees(branches: readonly Branch[], most: number): [Branch[], Branch[]] {
  const subtrees: Branch[] = [];
  const left = branches.toReversed();
  while (subtrees.length < most && left.length > 0) {
    const branch = left.pop()!;
    subtrees.push(branch.map((c) => (markOf(c) === TRIED ? choiceOf(subjectOf(c), TAKEN) : c)));
    const rest = backtrack(branch);
    if (rest) left.push(rest);
  }
  return [subtrees, left.reverse()];
}

function batchOf(sudoku: Sudoku, subtrees: readonly Branch[]): LaneBatch {
  const givens = new Uint8Array(subtrees.length * CELLS);
  const candidates = new Uint16Array(givens.length).fill(ALL_DIGITS);
  subtrees.forEach((subtree, i) => {
    givens.set(sudoku.givens, i * CELLS);
    if (sudoku.candidates) candidates.set(sudoku.candidates, i * CELLS);
    for (const choice of subtree) {
      const cell = i * CELLS + Math.floor(subjectOf(choice) / DIGITS);
      const digit = subjectOf(choice) % DIGITS;
      if (markOf(choice) === REFUSED) candidates[cell] &= ~(1 << digit);
      else if (givens[cell] === 0) givens[cell] = digit + 1;
      else candidates[cell] &= 1 << digit;
    }
  });
  return candidates.every((marks) => marks === ALL_DIGITS) ? { givens } : { givens, candidates };
}

/**
 * Subjects are candidates: `cell * 9 + digit - 1`. A shared search fills all lanes; any other keeps
 * to one, and takes the course that it would in a batch. `advance` stops for want of nodes only
 * when it needs another guess, so it can finish a search with none to spend.
 */
class LaneSearch implements Search {
  private readonly wasm = laneModule.acquire();
  private loaded: readonly Branch[] = [];
  /** The lot of them that is in the lanes, and the branches that follow it. */
  private subtrees: Branch[] = [];
  private later: Branch[] = [];
  private closed = false;

  constructor(
    private readonly sudoku: Sudoku,
    private readonly shared: boolean,
  ) {}

  load(branches: readonly Branch[]): void {
    const { wasm, sudoku, shared } = this;
    this.loaded = branches;
    [this.subtrees, this.later] = takeSubtrees(branches, LOT_SUBTREES);
    const goal = { limit: Infinity, keep: 0, shared, maxNodes: Infinity } as const;
    loadBatch(wasm, batchOf(sudoku, this.subtrees), goal, !shared);
  }

  advance(nodes: number, solutions: number): Advance {
    const { wasm } = this;
    const total = { nodes: 0, found: 0 };
    for (let stopped = 0; !stopped || (this.needsLot && total.found < solutions);) {
      if (this.needsLot) this.load(this.later);
      const allowance = Math.min(Math.max(nodes - total.nodes, 0), UNLIMITED);
      stopped = wasm.run(STEPS_PER_CALL, allowance, Math.min(solutions - total.found, UNLIMITED));
      total.nodes += wasm.nodes.value;
      total.found += wasm.found.value;
    }
    return { ...total, done: wasm.isDone() !== 0 && this.later.length === 0 };
  }

  solution(): Solution {
    const { memory, SOLUTION } = this.wasm;
    return Array.from(new Uint8Array(memory.buffer, SOLUTION.value, CELLS));
  }

  remaining(): Branch[] {
    const { wasm, subtrees } = this;
    const branches: Branch[] = [];
    for (let lane = 0; lane < LANES; lane++) {
      const subtree = wasm.puzzleOf(lane);
      if (subtree < 0) continue;
      const length = wasm.writeBranch(lane);
      const choices = new Uint16Array(wasm.memory.buffer, wasm.BRANCH.value, length);
      branches.push([...subtrees[subtree], ...choices]);
    }
    return branches.concat(takeSubtrees(this.loaded, wasm.begun.value)[1]);
  }

  close(): void {
    if (!this.closed) laneModule.release(this.wasm);
    this.closed = true;
  }

  private get needsLot(): boolean {
    return this.later.length > 0 && this.wasm.isDone() !== 0;
  }
}

export const lanes: WalkingEngine = {
  kind: "walks",
  isSpecialised: true,
  revision: 1,
  legNodes: 2 ** 13,
  nodeCost: () => 6,
  obstacle: (puzzle) => (isClassic(puzzle) ? undefined : "takes only classic 9×9 Sudoku"),
  subjects: () => subjectsBelow(CELLS * DIGITS),
  open: (puzzle, shared) => new LaneSearch(puzzle as Sudoku, shared),
};
