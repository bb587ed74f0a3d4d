import { type Budget, SliceOver } from "../core/budget.js";
import type { CountingEngine } from "../engines/engine.js";
import type { Puzzle } from "../families/index.js";
import type { Count } from "./pass.js";

/** A millisecond or two. It is fixed, so that a limit is met at the same node on every run. */
const ADVANCE_NODES = 2 ** 16;
/** A count looks ahead at least this often within its allowance. */
const LOOKS = 32;
/** Moving to a worker costs the step in hand and a cold start, so a count may overrun for longer. */
const PATIENCE = 4;

/** Runs a counting engine's pass until it stops or its slice is over, and returns where it stands. */
export function runCount(
  engine: CountingEngine,
  puzzle: Puzzle,
  from: Count,
  budget: Budget,
): Count {
  const { allowance = Infinity, limit = Infinity, isShuffled = false } = from;
  const { deadline, patienceMs } = budget.slice;
  const lastNode = Math.min(allowance, budget.maxNodes);
  const began = performance.now();
  const counter = engine.open(puzzle, from, isShuffled);
  let count = BigInt(from.count);
  let { nodes } = from;
  const leave = (fields: Partial<Count>): Count => {
    counter.close();
    return Object.assign(
      {},
      from,
      { count: String(count), nodes, open: [], states: undefined },
      fields,
    );
  };

  const isTooLong = (): boolean => nodes + Math.max(counter.ahead, 1) > allowance;
  const advanceNodes = Math.min(ADVANCE_NODES, Math.ceil(allowance / LOOKS));

  if (isTooLong()) return leave({ stop: "allowance" });
  for (;;) {
    const advance = counter.advance(Math.min(advanceNodes, lastNode - nodes));
    const now = performance.now();
    count += advance.found;
    nodes += advance.nodes;

    if (count >= limit) return leave({ stop: "limit" });
    if (advance.done) return leave({ stop: "done" });
    if (advance.obstacle) return leave({ stop: "stuck", reason: advance.obstacle });
    if (isTooLong()) return leave({ stop: "allowance" });
    const reason = budget.overAt(nodes);
    if (reason) return leave({ stop: "budget", reason });
    if (now < deadline) continue;
    const remainder = counter.remaining();
    if (remainder) return leave(remainder);
    if (now > Math.max(deadline, began) + PATIENCE * patienceMs) {
      counter.close();
      throw new SliceOver();
    }
  }
}
