import { UsageError } from "../core/errors.js";
import {
  BUDGET_OPTIONS,
  oneOf,
  type Option,
  type OptionsOf,
  text,
  toggle,
} from "../core/options.js";
import { type Explanation, type Penalty, type Step, STRATEGIES } from "../core/step.js";
import type { Outcome } from "../families/result.js";
import { explainPuzzle } from "../logic/explain.js";
import { parseFocus } from "../logic/path.js";
import { checkSteps, readPenalty } from "../logic/strategy.js";
import type { ReadOptions } from "../read/types.js";
import { indented } from "../write/text.js";
import { call } from "./answer.js";
import type { Command } from "./command.js";
import type { PuzzleInput } from "./results.js";
import { ifUnique } from "./search.js";

const steps: Option<readonly string[]> = {
  help:
    "allow only these beside singles: techniques (x-wing, whip, or whip:4 up to length 4), " +
    "kinds of chain (nrc-chain), families (pairs, sets, fish, wings, chains), a grade, or default; join by commas",
  argument: "names",
  parse: (names, earlier = []) => [...earlier, ...names.split(",")],
  check(_, names) {
    if (!Array.isArray(names) || names.some((name) => typeof name !== "string"))
      throw new UsageError('steps must be a list of names, such as ["pairs", "whip:4"]');
    checkSteps(names);
  },
};

const penalty: Option<Penalty | string> = {
  help: "count chains with t-candidates, z-candidates or 3D as longer: t=1,z=1,3d=2",
  argument: "lengths",
};

const EXPLAIN_OPTIONS = {
  steps,
  strategy: oneOf("name", STRATEGIES, "the order of techniques (default: shortest)"),
  penalty,
  board: toggle("end with the candidates that are left, by cell and by digit"),
  focus: text("candidate", "work on one candidate, such as r5c6=3, until it is decided"),
  ...BUDGET_OPTIONS,
};

export type ExplainOptions = OptionsOf<typeof EXPLAIN_OPTIONS>;
export type ExplainResult = Outcome & Explanation;

/** A refutation by direct steps is spelt out. A deeper one would bury the path. */
function linesOf({ text, depth, refutation }: Step): string[] {
  const inner = depth === 1 ? refutation!.flatMap(linesOf) : [];
  return [text, ...inner.map((line) => `    ${line}`)];
}

export const command: Command<ExplainOptions, ExplainResult> = {
  summary: "solve each Sudoku or Str8ts step by step",
  examples: [
    "explain puzzle.txt",
    "explain puzzle.txt --steps default,unique-rectangle --strategy whips-first",
    "explain puzzle.txt --steps moderate --board",
    "explain puzzle.txt --steps whips --focus r5c6=3",
  ],
  options: EXPLAIN_OPTIONS,

  check({ penalty, strategy = "shortest", focus }) {
    if (readPenalty(penalty) && strategy !== "shortest")
      throw new UsageError(
        `a penalty changes the strategy shortest, and does not go with ${strategy}`,
      );
    if (focus !== undefined) parseFocus(focus);
  },

  answer: ({ puzzle }, options, { budget, output }) =>
    ifUnique(puzzle, budget, () => ({
      verdict: "unique" as const,
      ...explainPuzzle(puzzle, options, budget, output.version1?.isFirstStepOnly),
    })),

  columns: ({ board }) => ["verdict", "end", "steps", ...(board ? (["board"] as const) : [])],
  headline: ({ end }) => end,

  text(result, line) {
    const tables = (result.board ?? []).flatMap(({ text }) => ["", ...text.split("\n")]);
    return line(result) + indented([...(result.steps ?? []).flatMap(linesOf), ...tables]);
  },

  isCutShort: ({ verdict, end }) => verdict === "undecided" || end === "undecided",
};

/** Solves a Sudoku or Str8ts step by step. */
export function explain(
  input: PuzzleInput,
  options: ReadOptions & ExplainOptions = {},
): ExplainResult {
  return call(command, input, options);
}
