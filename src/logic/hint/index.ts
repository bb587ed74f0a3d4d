// A hint: of the digits that the easiest steps reach, the one that is quickest to explain.
import type { Budget } from "../../core/budget.js";
import { GRADES, isHarder } from "../../core/ratings.js";
import type { Hint, HintStep } from "../../core/step.js";
import type { GridPuzzle } from "../../families/index.js";
import { gridOf, logicOf } from "../family.js";
import type { Grid } from "../grid.js";
import type { StepRule } from "../rule.js";
import { chooseRules } from "../strategy.js";
import { lineChecks } from "../techniques.js";
import type { Deduction } from "./facts.js";
import { ShortestSearch } from "./shortest.js";
import { tellAll } from "./tell.js";
import { Deducer, trace } from "./trace.js";

const MOST_GENTLE_SENTENCES = 3;
/** A player scans a box sooner than a line, so that is worth a few letters. */
const BOX_BONUS = 10;

function textOf(steps: readonly HintStep[]): string {
  return steps.map(({ text }) => text).join(" ");
}

function hintFor(way: readonly Deduction[], rules: readonly StepRule[], budget: Budget): Hint {
  const { start, inference } = way.at(-1)!;
  const { cellNames } = start.layout;
  const named = (cells: readonly number[]): string[] =>
    [...new Set(cells)].map((cell) => cellNames[cell]);
  const steps = tellAll(trace(way, rules, budget)).map(
    ({ technique, grade, text, cells, targets }) => ({
      technique,
      grade,
      text,
      cells: named(cells),
      targets: named(targets),
    }),
  );
  const { cell, digit } = inference.placement!;
  const grade = GRADES.findLast((known) => steps.some((step) => step.grade === known))!;
  return {
    cell: cellNames[cell],
    digit,
    symbol: start.symbol(digit),
    grade,
    steps,
    text: textOf(steps),
  };
}

function easier(a: Hint, b: Hint): number {
  const effortOf = ({ text }: Hint): number =>
    text.length - (text.includes(" in box ") ? BOX_BONUS : 0);
  // A trial is one step, however long.
  const stepsIn = ({ grade, steps }: Hint): number => (grade === "extreme" ? 0 : steps.length);
  return (
    GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) ||
    stepsIn(a) - stepsIn(b) ||
    effortOf(a) - effortOf(b)
  );
}

/** The last step keeps a sentence of its own, and those before it share two, with semicolons. */
function inThreeSentences(hint: Hint): Hint {
  const last = hint.steps.length - 1;
  const starts = [0, Math.ceil(last / 2), last, last + 1];
  const steps = hint.steps.map((step, i) => {
    const begun = starts.includes(i) ? step.text : step.text[0].toLowerCase() + step.text.slice(1);
    return { ...step, text: starts.includes(i + 1) ? begun : begun.replace(/\.$/, ";") };
  });
  return { ...hint, steps, text: textOf(steps) };
}

/** The best of the first digits that the easiest techniques reach. It has the least grade. */
function firstHint(start: Grid, rules: readonly StepRule[], budget: Budget): Hint | undefined {
  const deducer = new Deducer(start, rules, budget);
  for (let round = deducer.nextRound(); round.length > 0; round = deducer.nextRound()) {
    const hints = round
      .filter(({ inference }) => inference.placement)
      .map((last) => hintFor([...last.earlier, last], rules, budget));
    if (hints.length > 0) return hints.sort(easier)[0];
    deducer.take(round);
  }
  return undefined;
}

/** A digit that comes later, or by other steps of that grade, may take fewer of them. */
function shortestHint(first: Hint, start: Grid, all: readonly StepRule[], budget: Budget): Hint {
  if (first.steps.length <= 2 || first.grade === "extreme") return first;
  const rules = all.filter(({ grade }) => !isHarder(grade, first.grade));
  const search = new ShortestSearch(start, rules, budget);
  let best = first;
  while (search.length < best.steps.length) {
    const hints = search.next(best.steps.length).map((way) => hintFor(way, rules, budget));
    [best] = [best, ...hints].sort(easier);
  }
  return best;
}

/**
 * The puzzle must have one solution, and no `stepObstacle`. Undefined if it is full.
 * @throws OutOfBudget
 */
export function findHint(puzzle: GridPuzzle, budget: Budget): Hint | undefined {
  const start = gridOf(puzzle);
  if (start.isSolved) return undefined;
  // That a digit is already in a cell's row or column is seen at a glance.
  for (const inference of lineChecks(start)) start.apply(inference);
  const { shortcuts = [] } = logicOf(puzzle);
  const rules = [...chooseRules(puzzle.kind, ["default"], "easiest"), ...shortcuts];
  const first = firstHint(start, rules, budget);
  if (!first) return undefined;
  const best = shortestHint(first, start, rules, budget);
  const isTooLong = best.grade === "gentle" && best.steps.length > MOST_GENTLE_SENTENCES;
  return isTooLong ? inThreeSentences(best) : best;
}
