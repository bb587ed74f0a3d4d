// generate. It has no input, so its records are blanks that only carry their numbers.
import type { Budget } from "../../core/budget.js";
import { Random } from "../../core/random.js";
import type { Result } from "../../families/result.js";
import { budgetFor, isCutShort, type Job, orUndecided } from "../job.js";
import { generatePuzzle } from "../../setting/generate/index.js";
import {
  type GenerateOptions,
  type GenerateRequest,
  requestOf,
} from "../../setting/generate/request.js";
import { newPuzzleText } from "../../write/new-puzzle.js";

/** Puzzle `number` of a seed, from 1. It does not depend on those before it. */
export function generated(
  request: GenerateRequest,
  seed: number,
  number: number,
  budget: Budget,
): Result {
  const answer = orUndecided(() => {
    const { puzzle, grade } = generatePuzzle(request, new Random(seed, number), budget);
    return { ...puzzle.fields(), verdict: "unique", ...(grade && { grade, note: grade }) };
  });
  return { kind: request.kind, puzzle: undefined, ...answer };
}

export function generateJob(options: GenerateOptions): Job {
  const request = requestOf(options);
  return {
    answer: ({ line }, slice) => ({
      answers: [generated(request, options.seed ?? 0, line, budgetFor(options, slice))],
    }),
    fails: isCutShort,
    recordWord: "puzzle",
    columns: ["verdict", "grade"],
    text: newPuzzleText,
  };
}
