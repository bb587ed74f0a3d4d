// rate, explain and hint.
import type { Budget, BudgetOptions } from "../../core/budget.js";
import { checkBudget } from "../../core/options.js";
import type { Measure } from "../../core/ratings.js";
import type { Puzzle } from "../../families/index.js";
import type { Solution } from "../../families/puzzle.js";
import type { Result } from "../../families/result.js";
import { explainPuzzle, hintPuzzle } from "../../logic/explain.js";
import { ratePuzzle } from "../../logic/measures.js";
import {
  checkExplainOptions,
  type ExplainOptions,
  measuresOf,
  type RateOptions,
} from "../../logic/options.js";
import { budgetFor, isCutShort, type Job, orUndecided, type OutputSpec } from "../job.js";
import { bareAnswer } from "../../search/answer.js";
import { findSolutions } from "../../search/find.js";
import { explanationText, hintAnswer, hintText } from "../../write/steps.js";

type Work = (puzzle: Puzzle, solution: Solution, budget: Budget) => Result;

function answerIfUnique(puzzle: Puzzle, budget: Budget, work: Work): Result {
  const solutions = findSolutions(puzzle, 2, budget);
  if (solutions.length === 1) return { verdict: "unique", ...work(puzzle, solutions[0], budget) };
  return bareAnswer(puzzle, solutions);
}

/** A puzzle that is not unique gets only its verdict. */
function answering(options: BudgetOptions, work: Work): Job["answer"] {
  return ({ puzzle }, slice) => {
    const answer = orUndecided(() => answerIfUnique(puzzle, budgetFor(options, slice), work));
    const { verdict, end, unrated = {} } = answer;
    // A measure that does not apply has a reason too, but nothing was cut short.
    const ranOut = [verdict, end, ...Object.values(unrated)].includes("undecided");
    return { answers: [answer], outcome: ranOut ? answer : { verdict } };
  };
}

function ratingsText(result: Result, measures: readonly Measure[]): string | undefined {
  if (result.verdict !== "unique") return undefined;
  const value = (measure: Measure): string => String(result[measure] ?? result.unrated![measure]);
  if (measures.length === 1) return value(measures[0]);
  return measures.map((measure) => `${measure}=${value(measure)}`).join(" ");
}

export function rateJob(options: RateOptions): Job {
  const measures = measuresOf(options);
  return {
    answer: answering(options, (puzzle, only, budget) =>
      ratePuzzle(puzzle, only, measures, budget),
    ),
    fails: isCutShort,
    columns: ["verdict", ...measures],
    answerText: (result) => ratingsText(result, measures),
  };
}

export function explainJob(options: ExplainOptions, output?: OutputSpec): Job {
  checkExplainOptions(options);
  return {
    answer: answering(options, (puzzle, _, budget) =>
      explainPuzzle(puzzle, options, budget, output?.version1?.isFirstStepOnly),
    ),
    fails: isCutShort,
    columns: ["verdict", "end", "steps", ...(options.board ? (["board"] as const) : [])],
    answerText: ({ end }) => end,
    text: explanationText,
  };
}

export function hintJob(options: BudgetOptions, output?: OutputSpec): Job {
  checkBudget(options);
  return {
    answer: answering(options, (puzzle, _, budget) => hintPuzzle(puzzle, budget)),
    fails: isCutShort,
    columns: ["verdict", "end", "hint"],
    answerText: hintAnswer,
    // A grid that is drawn has the sentences below it.
    text: output?.drawn ? undefined : hintText,
  };
}
