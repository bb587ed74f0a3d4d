// Counts exact covers by merging partial ones. docs/internals/engines/sweep.md explains the method.
import { arenaEnd, claim } from "../common/arena";
import { planProblem } from "../common/cover";
import { claimMoves } from "./masks";
import { claimOrders } from "./order";
import { claimProblem } from "./problem";
import { claimSteps } from "./steps";
import { goTo } from "./sweep";
import { resetTables } from "./tables";

export { entries, starts } from "../common/cover";
export { keyBytes } from "./keys";
export { chooseOrder } from "./order";
export { colors, describeItems, least, most } from "./problem";
export { makeSteps, stepCount } from "./steps";
export { advance, nodesAhead, nodesSpent, step } from "./sweep";
export { isPastLimit, oldCount, oldLimbs, oldStates } from "./tables";

let tables: usize = 0;

/** Makes room for a problem, and gives the bytes of memory that it needs. */
export function plan(primary: i32, items: i32, options: i32, size: i32): usize {
  planProblem(primary, items, options, size);
  claimProblem(size);
  claimOrders();
  claimSteps(size);
  return arenaEnd;
}

/** Ends the memory plan, once the steps are made. */
export function planTables(): void {
  claimMoves();
  tables = claim(0, 0);
}

/** Readies the sweep for the states before a step, which the host then writes. False if too many. */
export function begin(step: i32, states: i32, limbs: i32): bool {
  goTo(step);
  return resetTables(tables, states, limbs);
}
