// The measures of `rate`.
import { type Budget, OutOfBudget } from "../core/budget.js";
import { remembered } from "../core/collections.js";
import { optionCount } from "../core/problem.js";
import { Random } from "../core/random.js";
import { range } from "../core/range.js";
import { type Grade, GRADES, type Measure, type Ratings } from "../core/ratings.js";
import {
  chainObstacle,
  classicGrade,
  findRefutation,
  leastBackdoor,
  type PartialCover,
  solvingLevel,
} from "../engines/chains.js";
import type { GridPuzzle, Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { isClassic } from "../families/sudoku/sudoku.js";
import { hasLogic, logicOf, stepObstacle } from "./family.js";
import type { Grid } from "./grid.js";
import { solvingPath } from "./path.js";
import { settle, type StepRule } from "./rule.js";
import { chooseRules } from "./strategy.js";

const ruleLists = new Map<string, StepRule[]>();

/** Returns whether any step but a single was taken. */
function applyRules(grid: Grid, kind: GridPuzzle["kind"], grade: Grade, budget: Budget): boolean {
  const rules = remembered(ruleLists, `${kind} ${grade}`, () => chooseRules(kind, [grade]));
  return Array.from(settle(grid, rules, budget)).some(([, { placement }]) => !placement);
}

/**
 * The grade of the hardest step that a puzzle needs. `solution` must be its only one.
 * With a `ceiling` the work stops there, and a puzzle that is any harder gets the next grade up.
 * @throws OutOfBudget
 */
export function gradePuzzle(
  puzzle: GridPuzzle,
  solution: ArrayLike<number>,
  budget: Budget,
  ceiling: Grade = "diabolical",
): Grade {
  const top = Math.min(GRADES.indexOf(ceiling), GRADES.indexOf("diabolical"));
  if (isClassic(puzzle)) {
    return GRADES[classicGrade(positionOf(puzzle, Array.from(solution)), top, budget)];
  }
  const logic = logicOf(puzzle);
  const isGentle = logic.isGentle?.(puzzle, budget);
  if (isGentle) return "gentle";
  if (isGentle === false && ceiling === "gentle") return "moderate";
  const grid = logic.gridOf(puzzle);
  for (const grade of GRADES.slice(0, top + 1)) {
    if (grade === "diabolical" && logic.applyDiabolical) {
      do if (logic.applyDiabolical(grid, solution, budget)) return grade;
      while (applyRules(grid, puzzle.kind, "tough", budget) && !grid.isSolved);
    } else applyRules(grid, puzzle.kind, grade, budget);
    if (grid.isSolved) return grade;
  }
  return GRADES[top + 1];
}

/** A value, or why the measure has none for this puzzle. */
type Measured = number | Grade | { readonly obstacle: string } | { readonly backdoor: number[] };

/** The measures share a budget, so the usually cheap ones go first. */
const ORDER: readonly Measure[] = ["grade", "te", "braids", "whips", "score", "backdoor", "bxb"];

/** One step of a grade outweighs a few of the grade below, as it does for a player. */
const WEIGHTS: Readonly<Record<Grade, number>> = {
  gentle: 1,
  moderate: 5,
  tough: 50,
  diabolical: 250,
  extreme: 500,
};
const WEIGHT_OF_DEPTH = 500;
/** How many random orders of removal may be tried, to find a lower W. */
const FURTHER_ORDERS = 6;

/** The puzzle as exact cover. Unless it is a grid, its solution is a list of options already. */
function positionOf(puzzle: Puzzle, solution: Solution): PartialCover {
  const truths = hasLogic(puzzle) ? logicOf(puzzle).optionsOf(puzzle, solution) : solution;
  return { ...puzzle.encode(), truths };
}

/** Names options that place a digit, as `r1c2=3`. */
function cellsOf(puzzle: GridPuzzle, options: readonly number[]): string[] {
  return options.map((option) => {
    const { cell, digit } = logicOf(puzzle).placementOf(puzzle, option);
    return `${puzzle.cellName(cell)}=${puzzle.symbols[digit - 1]}`;
  });
}

/** Weighs each step of the easiest-first path, to rank the puzzles of one grade. */
function scorePuzzle(puzzle: GridPuzzle, budget: Budget): number {
  let score = 0;
  for (const step of solvingPath(puzzle, budget, { strategy: "easiest" })) {
    score += WEIGHTS[step.grade] + (step.length ?? 0) + WEIGHT_OF_DEPTH * (step.depth ?? 0);
  }
  return score;
}

/** Whether whips up to a length solve the position, shortest first, with ties in this order. */
function solvesInOrder(
  start: PartialCover,
  most: number,
  order: number[],
  budget: Budget,
): boolean {
  const refused = [...start.refused];
  const position = { ...start, refused };
  for (let length = 1; length <= most; length++) {
    const whip = findRefutation(position, "whip", length, order, budget);
    if (whip === undefined) continue;
    refused.push(whip.target);
    length = 0;
  }
  return solvingLevel(position, "whip", budget, 0) === 0;
}

/**
 * W, for a position that braids solve, or undefined if whips do not. A removal can take away a
 * candidate that a later whip needed as a link, so the order of removals matters a little. B does
 * not depend on it, and is the least that W can be.
 */
function whipLength(position: PartialCover, budget: Budget): number | undefined {
  let length = solvingLevel(position, "whip", budget);
  if (length === undefined) return undefined;
  const options = range(optionCount(position.problem));
  const solvesInSomeOrder = (most: number): boolean =>
    solvingLevel(position, "braid", budget, most) !== undefined &&
    range(FURTHER_ORDERS).some((seed) =>
      solvesInOrder(position, most, new Random(seed).shuffled(options), budget),
    );
  while (length > 1 && solvesInSomeOrder(length - 1)) length--;
  return length;
}

function bySteps(measure: Measure, puzzle: Puzzle, solution: Solution, budget: Budget): Measured {
  const obstacle = stepObstacle(puzzle);
  if (obstacle !== undefined) return { obstacle };
  const grid = puzzle as GridPuzzle;
  return measure === "grade" ? gradePuzzle(grid, solution, budget) : scorePuzzle(grid, budget);
}

function byItems(measure: Measure, position: PartialCover, budget: Budget): Measured {
  const obstacle = chainObstacle(position.problem);
  if (obstacle !== undefined) return { obstacle };
  const tooLarge = { obstacle: "it is above the largest value that is looked for" };
  const depthUpTo = (most: number): number | undefined =>
    solvingLevel(position, "trial", budget, most);

  if (measure === "te") return depthUpTo(Infinity) ?? tooLarge;
  if (measure === "backdoor") {
    const backdoor = leastBackdoor(position, budget);
    return backdoor ? { backdoor } : tooLarge;
  }
  if (measure === "bxb") {
    if (depthUpTo(2) !== 2) return { obstacle: "the depth is not 2" };
    return solvingLevel(position, "braid-trial", budget) ?? tooLarge;
  }
  if (depthUpTo(1) === undefined) return { obstacle: "the depth is over 1" };
  if (measure === "braids") return solvingLevel(position, "braid", budget) ?? tooLarge;
  return whipLength(position, budget) ?? { obstacle: "whips do not solve it" };
}

/** Rates a puzzle whose only solution this is. `reason` explains each measure that is unrated. */
export function ratePuzzle(
  puzzle: Puzzle,
  solution: Solution,
  measures: readonly Measure[],
  budget: Budget,
): Ratings & { reason?: string } {
  const values: Partial<Record<Measure, number | Grade>> & Pick<Ratings, "backdoorCells"> = {};
  const unrated: Ratings["unrated"] = {};
  const reasons: string[] = [];
  let position: PartialCover | undefined;
  for (const measure of ORDER.filter((known) => measures.includes(known))) {
    try {
      const outcome =
        measure === "grade" || measure === "score"
          ? bySteps(measure, puzzle, solution, budget)
          : byItems(measure, (position ??= positionOf(puzzle, solution)), budget);
      if (typeof outcome !== "object") {
        values[measure] = outcome;
      } else if ("backdoor" in outcome) {
        values.backdoor = outcome.backdoor.length;
        if (hasLogic(puzzle)) values.backdoorCells = cellsOf(puzzle, outcome.backdoor);
      } else {
        unrated[measure] = "inapplicable";
        reasons.push(`${measure} does not apply: ${outcome.obstacle}`);
      }
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      unrated[measure] = "undecided";
      reasons.push(`${measure} is undecided: ${error.message}`);
    }
  }
  const ratings = values as Ratings;
  return reasons.length === 0 ? ratings : { ...ratings, unrated, reason: reasons.join("; ") };
}
