// A solving path: at each point, the first rule that applies.
import type { Budget } from "../core/budget.js";
import type { Step, Strategy } from "../core/step.js";
import { type GridPuzzle, gridOf } from "./family.js";
import { decides, focusIn } from "./focus.js";
import type { Finding, Grid } from "./grid.js";
import { type Effort, type Rule, stepOf } from "./rule.js";
import { chooseRules } from "./strategy.js";

export interface PathOptions {
  /** Names of techniques, families of them, or grades. `whip:4` limits a length or depth. */
  readonly steps?: readonly string[];
  readonly strategy?: Strategy;
  /** A candidate such as `r5c6=3`. The path ends once it is removed or placed. */
  readonly focus?: string;
}

function firstFinding(
  grid: Grid,
  rules: readonly Rule<Grid>[],
  effort: Effort,
): [Rule<Grid>, Finding] | undefined {
  for (const rule of rules) {
    effort.budget.spend(1);
    for (const finding of rule.find(grid, effort)) {
      if (!effort.focus || decides(finding, effort.focus)) return [rule, finding];
    }
  }
  return undefined;
}

/**
 * Yields the steps one at a time, so a hint costs only the first. Each step but a unique rectangle
 * holds for every solution; with several solutions, limit the depth of trials or give a budget.
 * @throws UsageError, OutOfBudget
 */
export function* solvingPath(
  puzzle: GridPuzzle,
  budget: Budget,
  options: PathOptions = {},
): Generator<Step, "solved" | "focused" | "stuck"> {
  const grid = gridOf(puzzle);
  const rules = chooseRules(puzzle.kind, options.steps, options.strategy);
  const focus = options.focus === undefined ? undefined : focusIn(grid, options.focus);
  const basics = rules.filter((rule) => rule.grade === "gentle");
  // A true candidate survives every trial, so the deep ones would take an age to fail.
  const direct = rules.filter((rule) => (rule.depth ?? 0) <= 1);
  const next = (): [Rule<Grid>, Finding] | undefined =>
    (focus &&
      (firstFinding(grid, basics, { budget, focus }) ??
        firstFinding(grid, basics, { budget }) ??
        firstFinding(grid, direct, { budget, focus }))) ??
    firstFinding(grid, rules, { budget });

  while (focus ? grid.has(focus) : !grid.isSolved) {
    const found = next();
    if (found === undefined) return "stuck";
    grid.apply(found[1]);
    yield stepOf(grid, ...found);
  }
  return grid.isSolved ? "solved" : "focused";
}
