import type { Budget } from "../core/budget.js";
import type { Finding, Grid } from "./grid.js";
import type { Rule } from "./rule.js";

/**
 * Applies rules for as long as they help, and yields each finding once it is applied. It takes all
 * that a rule finds before it returns to the first rule, which saves most of the scanning.
 */
export function* settle<G extends Grid>(
  grid: G,
  rules: readonly Rule<G>[],
  budget: Budget,
): Generator<[Rule<G>, Finding]> {
  for (let index = 0; index < rules.length && !grid.isSolved;) {
    const rule = rules[index++];
    budget.spend(1);
    for (const finding of rule.find(grid, { budget })) {
      grid.apply(finding);
      index = 0;
      yield [rule, finding];
    }
  }
}
