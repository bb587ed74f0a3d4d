// A solving path: at each point, the first rule that applies.
import type { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import { type GridPuzzle, gridOf } from "./family.js";
import type { Candidate, Finding, Grid } from "./grid.js";
import { type Effort, type Rule, stepOf } from "./rule.js";
import type { Step } from "./step.js";
import { chooseRules, type Strategy } from "./strategy.js";

export interface PathOptions {
  /** Names of techniques, families of them, or grades. The gentle steps are always allowed. */
  readonly steps?: readonly string[];
  readonly strategy?: Strategy;
  /** A candidate such as `r5c6=3`. The path ends once it is removed or placed. */
  readonly focus?: string;
}

/** How a path ended: with a full grid, with its focus decided, or with no rule that applies. */
export type PathEnd = "solved" | "focused" | "stuck";

/** The focus does not name a candidate of this puzzle. */
export class FocusError extends UsageError {}

/** Takes `r5c6=3`, and the forms that the steps print: `r5c6<>3` and `n3r5c6`. */
export function parseFocus(text: string): { cell: string; symbol: string } {
  const bare = text.replaceAll(" ", "");
  const match =
    /^(?<cell>r\d+c\d+)(=|<>|#)(?<symbol>.+)$/i.exec(bare) ??
    /^n(?<symbol>.+)(?<cell>r\d+c\d+)$/i.exec(bare);
  if (!match) throw new UsageError(`the focus "${text}" is not a cell and digit, such as r5c6=3`);
  return { cell: match.groups!.cell.toLowerCase(), symbol: match.groups!.symbol };
}

function focusIn(grid: Grid, text: string): Candidate {
  const { cell, symbol } = parseFocus(text);
  const { cellNames, symbols } = grid.layout;
  const focus = { cell: cellNames.indexOf(cell), digit: symbols.indexOf(symbol) + 1 };
  if (focus.cell >= 0 && grid.has(focus)) return focus;
  if (focus.cell < 0) throw new FocusError(`this puzzle has no cell ${cell}`);
  const left = grid.nameDigits(grid.marks[focus.cell]);
  throw new FocusError(
    `${cell}=${symbol} is not a candidate: ${cell} ${left ? `may hold ${left}` : "is not a blank"}`,
  );
}

function decides({ placement, eliminations = [] }: Finding, focus: Candidate): boolean {
  const isFocus = ({ cell, digit }: Candidate): boolean =>
    cell === focus.cell && digit === focus.digit;
  return placement?.cell === focus.cell || eliminations.some(isFocus);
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
): Generator<Step, PathEnd> {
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
