// A solving path: at each point, the first rule that applies.
import type { Budget } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import type { Penalty, Step, Strategy } from "../core/step.js";
import type { GridPuzzle } from "../families/index.js";
import { findSolutions } from "../search/find.js";
import { gridOf } from "./family.js";
import type { Candidate, Grid } from "./grid.js";
import { type Effort, type Inference, stepOf, type StepRule } from "./rule.js";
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

/** Takes `r5c6=3`, and also `r5c6<>3` and `n3r5c6`, as steps and chains write a candidate. */
export function parseFocus(text: string): { cell: string; symbol: string } {
  const bare = text.replaceAll(" ", "");
  const match =
    /^(?<cell>r\d+c\d+)(=|<>)(?<symbol>.+)$/i.exec(bare) ??
    /^n(?<symbol>.+)(?<cell>r\d+c\d+)$/i.exec(bare);
  if (!match) throw new UsageError(`the focus "${text}" is not a cell and digit, such as r5c6=3`);
  return { cell: match.groups!.cell.toLowerCase(), symbol: match.groups!.symbol };
}

/** @throws UsageError unless the text names one of the grid's candidates. */
function focusIn(grid: Grid, text: string): Candidate {
  const { cell, symbol } = parseFocus(text);
  const { cellNames, symbols } = grid.layout;
  const focus = { cell: cellNames.indexOf(cell), digit: symbols.indexOf(symbol) + 1 };
  if (focus.cell < 0) throw new UsageError(`the focus is in ${cell}, which this puzzle lacks`);
  if (grid.has(focus)) return focus;
  const left = grid.nameDigits(grid.marks[focus.cell]);
  const state = left ? `may hold only ${left}` : "is not a blank";
  throw new UsageError(`the focus ${cell}=${symbol} is not a candidate: ${cell} ${state}`);
}

/** Placing another digit in its cell counts too. */
function removes({ placement, eliminations = [] }: Inference, focus: Candidate): boolean {
  const isFocus = ({ cell, digit }: Candidate): boolean =>
    cell === focus.cell && digit === focus.digit;
  return placement?.cell === focus.cell || eliminations.some(isFocus);
}

type Found = [StepRule, Inference] | undefined;

function firstInference(grid: Grid, rules: readonly StepRule[], effort: Effort): Found {
  for (const rule of rules) {
    effort.budget.spend(1);
    for (const inference of rule.find(grid, effort)) {
      if (!effort.focus || removes(inference, effort.focus)) return [rule, inference];
    }
  }
  return undefined;
}

/** The first rule that removes the focus, once the gentle steps, on which chains rest, are done. */
function inferenceAgainst(
  focus: Candidate,
  grid: Grid,
  rules: readonly StepRule[],
  budget: Budget,
): Found {
  const gentle = rules.filter((rule) => rule.grade === "gentle");
  return (
    firstInference(grid, gentle, { budget, focus }) ??
    firstInference(grid, gentle, { budget }) ??
    firstInference(grid, rules, { budget, focus })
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
  const { steps, strategy, penalty } = options;
  const rules = chooseRules(puzzle.kind, steps, strategy, readPenalty(penalty));
  const focus = options.focus === undefined ? undefined : focusIn(grid, options.focus);
  // No rule removes a true candidate, and the deep trials would take an age to find that out.
  const isFalse = focus && findSolutions(puzzle, 1, budget)[0]?.[focus.cell] !== focus.digit;

  while (focus ? grid.has(focus) : !grid.isSolved) {
    const found =
      (isFalse ? inferenceAgainst(focus, grid, rules, budget) : undefined) ??
      firstInference(grid, rules, { budget });
    if (found === undefined) return "stuck";
    grid.apply(found[1]);
    yield stepOf(grid, ...found);
  }
  return grid.isSolved ? "solved" : "focused";
}
