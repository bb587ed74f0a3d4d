import { type BudgetOptions, overBudget, SliceOver, type Turn } from "../core/budget.js";
import type { CountingEngine } from "../engine/engine.js";
import { ENGINES } from "../engine/index.js";
import type { Puzzle } from "../puzzles/index.js";
import { type Progress, TOO_LONG } from "./progress.js";

/** A millisecond or two. It is fixed, so that a limit is met at the same node on every run. */
const STRIDE_NODES = 2 ** 16;
/** A count looks ahead at least this often within its allowance. */
const LOOKS = 32;
/** Moving to a worker costs the step in hand and a cold start, so a count may overrun for longer. */
const PATIENCE = 4;

/** Runs a counting engine's pass until it ends or its turn is over, and returns where it stands. */
export function runCount(
  puzzle: Puzzle,
  from: Progress,
  budget: BudgetOptions,
  turn: Turn,
): Progress {
  const { allowance = Infinity, limit = Infinity, isShuffled = false } = from;
  const lastNode = Math.min(allowance, budget.maxNodes ?? Infinity);
  const began = performance.now();
  const counter = (ENGINES[from.engine] as CountingEngine).open(puzzle, from, isShuffled);
  let count = BigInt(from.count);
  let { nodes, spentMs } = from;
  const leave = (fields: Partial<Progress>): Progress => {
    counter.close();
    const ended = { count: String(count), nodes, spentMs, open: [], states: undefined };
    return Object.assign({}, from, ended, fields);
  };

  const isTooLong = (): boolean => nodes + Math.max(counter.ahead, 1) > allowance;
  const strideNodes = Math.min(STRIDE_NODES, Math.ceil(allowance / LOOKS));

  if (isTooLong()) return leave({ cutShort: TOO_LONG });
  for (;;) {
    const stride = counter.advance(Math.min(strideNodes, lastNode - nodes));
    const now = performance.now();
    count += stride.found;
    nodes += stride.nodes;
    spentMs = from.spentMs + now - began;

    if (stride.done || count >= limit) return leave({});
    if (stride.obstacle) return leave({ cutShort: stride.obstacle, isStuck: true });
    const cutShort = isTooLong() ? TOO_LONG : overBudget(budget, nodes, spentMs);
    if (cutShort) return leave({ cutShort });
    if (now < turn.deadline) continue;
    const remainder = counter.remaining();
    if (remainder) return leave(remainder);
    if (now > Math.max(turn.deadline, began) + PATIENCE * turn.patienceMs) {
      counter.close();
      throw new SliceOver();
    }
  }
}
