import { type BudgetOptions, overBudget, type Slice, SliceOver } from "../core/budget.js";
import type { CountingEngine } from "../engines/engine.js";
import { ENGINES } from "../engines/index.js";
import type { Puzzle } from "../families/index.js";
import { type Progress, TOO_LONG } from "./progress.js";

/** A millisecond or two. It is fixed, so that a limit is met at the same node on every run. */
const ADVANCE_NODES = 2 ** 16;
/** A count looks ahead at least this often within its allowance. */
const LOOKS = 32;
/** Moving to a worker costs the step in hand and a cold start, so a count may overrun for longer. */
const PATIENCE = 4;

/** Runs a counting engine's pass until it ends or its slice is over, and returns where it stands. */
export function runCount(
  puzzle: Puzzle,
  from: Progress,
  budget: BudgetOptions,
  slice: Slice,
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
  const advanceNodes = Math.min(ADVANCE_NODES, Math.ceil(allowance / LOOKS));

  if (isTooLong()) return leave({ cutShort: TOO_LONG });
  for (;;) {
    const advance = counter.advance(Math.min(advanceNodes, lastNode - nodes));
    const now = performance.now();
    count += advance.found;
    nodes += advance.nodes;
    spentMs = from.spentMs + now - began;

    if (advance.done || count >= limit) return leave({});
    if (advance.obstacle) return leave({ cutShort: advance.obstacle, isStuck: true });
    const cutShort = isTooLong() ? TOO_LONG : overBudget(budget, nodes, spentMs);
    if (cutShort) return leave({ cutShort });
    if (now < slice.deadline) continue;
    const remainder = counter.remaining();
    if (remainder) return leave(remainder);
    if (now > Math.max(slice.deadline, began) + PATIENCE * slice.patienceMs) {
      counter.close();
      throw new SliceOver();
    }
  }
}
