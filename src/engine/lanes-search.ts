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
} from "../core/branch.js";
import type { Solution } from "../puzzles/puzzle.js";
import type { Sudoku } from "../puzzles/sudoku/sudoku.js";
import {
  CELLS,
  type LaneBatch,
  LANES,
  loadBatch,
  machines,
  STEPS_PER_CALL,
  UNLIMITED,
} from "./lanes-machine.js";
import type { Search, Stride } from "./search.js";

const DIGITS = 9;
const ALL_DIGITS = (1 << DIGITS) - 1;

/** The subtrees that a branch stands for, in order, as branches with no TRIED choice. */
function subtreesOf(branch: Branch): Branch[] {
  const subtrees: Branch[] = [];
  for (let rest: Branch | undefined = branch; rest; rest = backtrack(rest)) {
    subtrees.push(rest.map((c) => (markOf(c) === TRIED ? choiceOf(subjectOf(c), TAKEN) : c)));
  }
  return subtrees;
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

class LaneSearch implements Search {
  private readonly machine = machines.acquire();
  private subtrees: Branch[] = [];
  private closed = false;

  constructor(
    private readonly sudoku: Sudoku,
    private readonly shared: boolean,
  ) {}

  load(branches: readonly Branch[]): void {
    const { machine, sudoku, shared } = this;
    this.subtrees = branches.flatMap(subtreesOf);
    const goal = { limit: Infinity, keep: 0, shared, maxNodes: Infinity } as const;
    loadBatch(machine, batchOf(sudoku, this.subtrees), goal, shared ? LANES : 1);
  }

  advance(nodes: number, solutions: number): Stride {
    const { machine } = this;
    const total = { nodes: 0, found: 0 };
    for (let stopped = 0; !stopped;) {
      const allowance = Math.min(Math.max(nodes - total.nodes, 0), UNLIMITED);
      stopped = machine.run(
        STEPS_PER_CALL,
        allowance,
        Math.min(solutions - total.found, UNLIMITED),
      );
      total.nodes += machine.nodes.value;
      total.found += machine.found.value;
    }
    return { ...total, done: machine.isDone() !== 0 };
  }

  solution(): Solution {
    const { memory, SOLUTION } = this.machine;
    return Array.from(new Uint8Array(memory.buffer, SOLUTION.value, CELLS));
  }

  remaining(): Branch[] {
    const { machine, subtrees } = this;
    const branches: Branch[] = [];
    for (let lane = 0; lane < LANES; lane++) {
      const subtree = machine.puzzleOf(lane);
      if (subtree < 0) continue;
      const length = machine.writeBranch(lane);
      const choices = new Uint16Array(machine.memory.buffer, machine.BRANCH.value, length);
      branches.push([...subtrees[subtree], ...choices]);
    }
    return branches.concat(subtrees.slice(machine.begun.value));
  }

  close(): void {
    if (!this.closed) machines.release(this.machine);
    this.closed = true;
  }
}

/**
 * Subjects are candidates: `cell * 9 + digit - 1`. A shared search fills all lanes; any other keeps
 * to one, and takes the course that it would in a batch. `advance` stops for want of nodes only
 * when it needs another guess, so it can finish a search with none to spend.
 */
export function openLanes(sudoku: Sudoku, shared: boolean): Search {
  return new LaneSearch(sudoku, shared);
}
