// check --minimal and check --repair: the plain check, and then advice on the givens.
import { type Budget, OutOfBudget } from "../../core/budget.js";
import { checkFlag } from "../../core/options.js";
import type { Verdict } from "../../core/result.js";
import type { GridPuzzle } from "../../families/index.js";
import type { Solution } from "../../families/puzzle.js";
import type { Advice, Result } from "../../families/result.js";
import { budgetFor, type Job, type OutputSpec, type Subject } from "../job.js";
import { invalidAnswer } from "../result.js";
import { findSolutions } from "../../search/find.js";
import type { SearchOptions } from "../../search/options.js";
import { cellName, digitName, givenCells, NO_GIVENS } from "../../setting/givens.js";
import { spareCells } from "../../setting/minimize.js";
import { conflictingCells, madeUnique } from "../../setting/repair.js";
import { adviceText } from "../../write/advice.js";
import { checkJob } from "./search.js";

export interface CheckOptions extends SearchOptions {
  /** For a unique puzzle, name the givens that it does not need. */
  readonly minimal?: boolean;
  /** For an ambiguous puzzle, suggest givens to add. For one with no solution, those that conflict. */
  readonly repair?: boolean;
}

type Adviser = (puzzle: GridPuzzle, budget: Budget, label?: Solution) => Advice;

function withDigits(puzzle: GridPuzzle, cells: readonly number[]): string[] {
  return cells.map((cell) => `${cellName(puzzle, cell)}=${digitName(puzzle, puzzle.givens[cell])}`);
}

const ADVISERS: Partial<Record<Verdict, Adviser>> = {
  unique(puzzle, budget) {
    const spare = spareCells(puzzle, findSolutions(puzzle, 1, budget)[0], budget);
    return { minimal: spare.length === 0, spare: spare.map((cell) => cellName(puzzle, cell)) };
  },
  multiple(puzzle, budget, label) {
    const repaired = madeUnique(puzzle, label && puzzle.accepts(label) ? label : undefined, budget);
    const added = givenCells(repaired).filter((cell) => puzzle.givens[cell] === 0);
    return { add: withDigits(repaired, added), repaired: repaired.fields().puzzle };
  },
  none: (puzzle, budget) => ({ conflict: withDigits(puzzle, conflictingCells(puzzle, budget)) }),
};

function advised(answer: Result, { puzzle, label }: Subject, budget: Budget): Result {
  try {
    return { ...answer, ...ADVISERS[answer.verdict!]?.(puzzle as GridPuzzle, budget, label) };
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    const reasons = [answer.reason, `the givens were not examined: ${error.message}`];
    return { ...answer, reason: reasons.filter(Boolean).join("; ") };
  }
}

export function adviceJob({ minimal, repair, ...search }: CheckOptions, output: OutputSpec): Job {
  checkFlag("minimal", minimal);
  checkFlag("repair", repair);
  const plain = checkJob(search, output);
  if (!minimal && !repair) return plain;
  return {
    question: plain.question,
    answer(subject, slice) {
      if (subject.puzzle.kind === "cover") return { answers: [invalidAnswer(NO_GIVENS)] };
      const reply = plain.answer(subject, slice);
      const [answer] = reply.answers;
      if (reply.progress || !(answer.verdict === "unique" ? minimal : repair)) return reply;
      return { ...reply, answers: [advised(answer, subject, budgetFor(search, slice))] };
    },
    fails: (result) => plain.fails(result) || result.minimal === false,
    columns: [
      ...plain.columns,
      ...(minimal ? (["minimal", "spare"] as const) : []),
      ...(repair ? (["add", "repaired", "conflict"] as const) : []),
    ],
    text: adviceText,
  };
}
