import type { Budget } from "../core/budget.js";
import type { TryingEngine } from "../engines/engine.js";
import type { Puzzle } from "../families/index.js";
import type { Try } from "./pass.js";

/** It cannot pause, so it must end within a fraction of a second. */
const MOST_NODES = 2 ** 18;

/** Runs a pass that ends at once, with its answer or without. */
export function runTry(engine: TryingEngine, puzzle: Puzzle, pass: Try, budget: Budget): Try {
  const { keep, limit = Infinity, allowance = Infinity } = pass;
  const most = Math.min(allowance, budget.maxNodes, MOST_NODES);
  // The plan must know whether a solution that is shown is the only one.
  const found = engine.search(
    puzzle,
    keep > 0 && allowance < Infinity ? Math.max(limit, 2) : limit,
    most,
    keep,
  );
  if (found) {
    const { count, nodes, solutions } = found;
    return {
      ...pass,
      count: String(count),
      nodes,
      solutions,
      stop: count < limit ? "done" : "limit",
    };
  }
  const reason = budget.overAt(most);
  if (reason || most === allowance)
    return { ...pass, nodes: most, stop: reason ? "budget" : "allowance", reason };
  return {
    ...pass,
    nodes: most,
    stop: "stuck",
    reason: `the ${pass.engine} engine takes at most ${most} nodes`,
  };
}
