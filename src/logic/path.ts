// A solving path: at each point, the first rule that applies.
import type { Budget } from "../core/budget.js";
import type { Penalty, Step, Strategy } from "../core/step.js";
import { findSolutions } from "../search/find.js";
import { type GridPuzzle, gridOf } from "./family.js";
import { focusIn, removes } from "./focus.js";
import type { Candidate, Finding, Grid } from "./grid.js";
import { type Effort, type Rule, stepOf } from "./rule.js";
import { chooseRules, readPenalty } from "./strategy.js";

export interface PathOptions {
  /** Names of techniques, families of them, or grades. `whip:4` limits a length or depth. */
  readonly steps?: readonly string[];
  readonly strategy?: Strategy;
  /** For the strategy `shortest`. As text, it reads `t=1,z=1,3d=2`. */
  readonly penalty?: Penalty | string;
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
      if (!effort.focus || removes(finding, effort.focus)) return [rule, finding];
    }
  }
  return undefined;
}

/** The first rule that removes the focus, once the gentle steps, on which chains rest, are done. */
function findingAgainst(
  focus: Candidate,
  grid: Grid,
  rules: readonly Rule<Grid>[],
  budget: Budget,
): [Rule<Grid>, Finding] | undefined {
  const gentle = rules.filter((rule) => rule.grade === "gentle");
  return (
    firstFinding(grid, gentle, { budget, focus }) ??
    firstFinding(grid, gentle, { budget }) ??
    firstFinding(grid, rules, { budget, focus })
  );
}

/**
 * Applies the steps to the grid, and yields them one at a time. Each step but a unique rectangle
 * holds for every solution; with several solutions, limit the depth of trials or give a budget.
 * @throws UsageError, OutOfBudget
 */
export function* solvingPath(
  puzzle: GridPuzzle,
  budget: Budget,
  options: PathOptions = {},
  grid: Grid = gridOf(puzzle),
): Generator<Step, "solved" | "focused" | "stuck"> {
  const rules = chooseRules(
    puzzle.kind,
    options.steps,
    options.strategy,
    readPenalty(options.penalty),
  );
  const focus = options.focus === undefined ? undefined : focusIn(grid, options.focus);
  // No rule removes a true candidate, and the deep trials would take an age to find that out.
  const isFalse = focus && findSolutions(puzzle, 1, budget)[0]?.[focus.cell] !== focus.digit;

  while (focus ? grid.has(focus) : !grid.isSolved) {
    const found =
      (isFalse ? findingAgainst(focus, grid, rules, budget) : undefined) ??
      firstFinding(grid, rules, { budget });
    if (found === undefined) return "stuck";
    grid.apply(found[1]);
    yield stepOf(grid, ...found);
  }
  return grid.isSolved ? "solved" : "focused";
}
