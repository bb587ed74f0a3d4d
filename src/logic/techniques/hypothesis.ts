// Assume a candidate, take further steps, and remove it if they end in a contradiction.
import type { Budget } from "../../core/budget.js";
import type { Candidate, Finding, Grid } from "../grid.js";
import { type Finder, type Rule, stepOf } from "../rule.js";
import { settle } from "../settle.js";

export function refute<G extends Grid>(
  grid: G,
  target: Candidate,
  rules: readonly Rule<G>[],
  budget: Budget,
): Finding | undefined {
  const assumed = (): G => {
    const copy = grid.clone();
    copy.place(target);
    return copy;
  };
  // Most assumptions lead nowhere, so only the end of the run is checked before it is replayed.
  let copy = assumed();
  const taken = [...settle(copy, rules, budget)];
  if (copy.contradiction() === undefined) return undefined;

  copy = assumed();
  const refutation = [];
  for (const [rule, finding] of taken) {
    if (copy.contradiction() !== undefined) break;
    copy.apply(finding);
    refutation.push(stepOf(copy, rule, { ...finding, refutation: undefined }));
  }
  const count = `${refutation.length} ${refutation.length === 1 ? "step" : "steps"}`;
  const why = `if ${grid.nameCandidate(target)}, then after ${count} ${copy.contradiction()}`;
  return { cells: [target.cell], why, eliminations: [target], refutation };
}

export function hypotheses<G extends Grid>(rules: readonly Rule<G>[]): Finder<G> {
  return function* (grid, { budget, focus }) {
    // Inside an outer hypothesis that has already failed, every candidate would.
    if (grid.contradiction() !== undefined) return;
    for (const target of focus ? [focus] : grid.targets()) {
      const finding = grid.has(target) && refute(grid, target, rules, budget);
      if (finding) yield finding;
    }
  };
}
