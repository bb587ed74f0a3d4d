// Assume a candidate, take further steps, and remove it if they end in a contradiction.
import type { Budget } from "../../core/budget.js";
import type { Candidate, Grid } from "../grid.js";
import { type Inference, settle, stepOf, type StepRule } from "../rule.js";

export function refute<G extends Grid>(
  grid: G,
  target: Candidate,
  rules: readonly StepRule<G>[],
  budget: Budget,
): Inference | undefined {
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
  for (const [rule, inference] of taken) {
    if (copy.contradiction() !== undefined) break;
    copy.apply(inference);
    refutation.push(stepOf(copy, rule, { ...inference, refutation: undefined }));
  }
  const count = `${refutation.length} ${refutation.length === 1 ? "step" : "steps"}`;
  const why = `if ${grid.nameCandidate(target)}, then after ${count} ${copy.contradiction()}`;
  return { cells: [target.cell], why, eliminations: [target], refutation };
}
