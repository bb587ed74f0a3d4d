// A hint: of the digits that the easiest steps reach, the one that is quickest to explain.
import type { Budget } from "../../core/budget.js";
import { GRADES } from "../../core/ratings.js";
import type { Hint, HintStep } from "../../core/step.js";
import type { GridPuzzle } from "../../families/index.js";
import { gridOf } from "../family.js";
import type { StepRule } from "../rule.js";
import { chooseRules } from "../strategy.js";
import { lineChecks } from "../techniques.js";
import { tellAll } from "./tell.js";
import { Deducer, type Deduction, Tracer } from "./trace.js";

const MOST_GENTLE_SENTENCES = 3;
/** A player scans a box sooner than a line, so that is worth a few letters. */
const BOX_BONUS = 10;
const SENTENCE_END = /\. (.)/g;

function textOf(steps: readonly HintStep[]): string {
  return steps.map(({ text }) => text).join(" ");
}

function hintFor(last: Deduction, rules: readonly StepRule[], budget: Budget): Hint {
  const { start, inference } = last;
  const { cellNames } = start.layout;
  const named = (cells: readonly number[]): string[] =>
    [...new Set(cells)].map((cell) => cellNames[cell]);
  const steps = tellAll(new Tracer(rules, budget).trace(last)).map(
    ({ argument: { rule }, text, cells, targets }) => ({
      technique: rule.technique,
      grade: rule.grade,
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
  return (
    GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) ||
    a.steps.length - b.steps.length ||
    effortOf(a) - effortOf(b)
  );
}

function isTooLong({ grade, text }: Hint): boolean {
  return grade === "gentle" && [...text.matchAll(SENTENCE_END)].length >= MOST_GENTLE_SENTENCES;
}

/** The last step keeps a sentence of its own, and those before it share the rest. */
function shortened(hint: Hint): Hint {
  const early = hint.steps.slice(0, -1);
  const half = Math.ceil(early.length / 2);
  const parts = [early.slice(0, half), early.slice(half), hint.steps.slice(-1)];
  const steps = parts
    .filter((part) => part.length > 0)
    .map((part) => ({
      ...part.at(-1)!,
      text: textOf(part).replace(SENTENCE_END, (_, first: string) => `; ${first.toLowerCase()}`),
      cells: [...new Set(part.flatMap(({ cells }) => cells))],
      targets: [...new Set(part.flatMap(({ targets }) => targets))],
    }));
  return { ...hint, steps, text: textOf(steps) };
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
  const rules = chooseRules(puzzle.kind, ["default"], "easiest");
  const deducer = new Deducer(start, rules, budget);
  for (let round = deducer.nextRound(); round.length > 0; round = deducer.nextRound()) {
    const placing = round.filter(({ inference }) => inference.placement);
    const best = placing
      .map((last) => hintFor(last, rules, budget))
      .sort(easier)
      .at(0);
    if (best) return isTooLong(best) ? shortened(best) : best;
    deducer.take(round);
  }
  return undefined;
}
