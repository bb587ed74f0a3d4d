// Branch and bound: true variables that cost as much as the ceiling are a conflict.
import { claim, read, WORD, write } from "../common/arena";
import { Clause, literalsOf } from "./clauses";
import { trail, trailLength, variableCount } from "./trail";

/** The host fills this with a 64-bit float for each variable. Costs are whole, so sums are exact. */
export let costs: usize = 0;
let ceiling: f64 = Infinity;
let costClause: Clause = changetype<Clause>(0);

export function planCosts(): void {
  costs = claim(variableCount, 2 * WORD);
  costClause = changetype<Clause>(claim(<i32>offsetof<Clause>() + 4 * variableCount, 1));
  ceiling = Infinity;
}

export function setCeiling(cost: f64): void {
  ceiling = cost;
}

/** The clause that denies the earliest true variables to reach the ceiling, if they do. */
export function costConflict(): Clause | null {
  if (ceiling == Infinity) return null;
  let spent: f64 = 0;
  costClause.size = 0;
  for (let i = 0; i < trailLength && spent < ceiling; i++) {
    const literal = read(trail, i);
    const cost = literal & 1 ? 0 : load<f64>(costs + WORD * <usize>literal);
    if (cost > 0) write(literalsOf(costClause), costClause.size++, literal ^ 1);
    spent += cost;
  }
  return spent < ceiling ? null : costClause;
}
