import { Budget, hasBudget, SliceOver } from "../core/budget.js";
import { UsageError } from "../core/errors.js";
import { BUDGET_OPTIONS, type OptionsOf, toggle, whole } from "../core/options.js";
import { type GridPuzzle, isGrid } from "../families/index.js";
import type { Made } from "../families/result.js";
import type { PuzzleRecord, ReadOptions } from "../read/types.js";
import type { Pause } from "../search/progress.js";
import { clueCount } from "../setting/givens.js";
import { Variations } from "../setting/vary.js";
import { answerRecord, openCall, recordFields, sureRecord } from "./answer.js";
import { type Command, invalid, type Job, lacking, Paused, type Turn } from "./command.js";
import { type PuzzleInput, resultFor } from "./results.js";

const VARY_OPTIONS = {
  remove: whole(0, "how many givens to take out (default: 0)"),
  add: whole(0, "how many others to put in (default: 0)"),
  minimal: toggle("keep only the puzzles that have no spare given"),
  ...BUDGET_OPTIONS,
};

export type VaryOptions = OptionsOf<typeof VARY_OPTIONS>;
export type VaryResult = Made;

/** The most that a queue carries in one number. At a thousand a second, they would take weeks. */
const MAX_PARTS = 2 ** 31 - 1;
/** A turn ends once it holds this many puzzles, so that its output stays small. */
const ENOUGH_ANSWERS = 4096;
/** In the library each turn does one part, so that the first puzzles come soon. */
const AT_ONCE = { deadline: 0, patienceMs: Infinity };

/** Or else why the puzzle has none. */
function variationsOf(
  puzzle: GridPuzzle,
  { remove = 0, add = 0, minimal }: VaryOptions,
): Variations | string {
  const clues = clueCount(puzzle);
  if (remove > clues) return `it has ${clues} givens, so ${remove} cannot be removed`;
  const variations = new Variations(puzzle, { remove, add, minimal });
  if (variations.parts <= MAX_PARTS) return variations;
  return `there are too many ways to remove ${remove} and add ${add}; take smaller steps`;
}

export const command: Command<VaryOptions, VaryResult> = {
  summary: "list the unique puzzles that come of removing some givens and adding others",
  examples: [
    "vary puzzles.txt --remove 1 --add 1",
    "vary hard.txt --remove 2 --add 2 --minimal | coverdance canon --dedupe | coverdance rate",
  ],
  options: VARY_OPTIONS,

  check({ remove, add }, { format }) {
    if (!remove && !add)
      throw new UsageError("vary needs a number of givens to remove, or to add, or both");
    if (format === "input")
      throw new UsageError("vary makes new puzzles, so the format input does not apply");
  },

  answer({ puzzle }, options, turn) {
    if (!isGrid(puzzle)) return lacking(puzzle, "givens");
    const variations = variationsOf(puzzle, options);
    if (typeof variations === "string") return invalid(variations);
    const { parts } = variations;
    // A budget must run out at the same point on any number of threads, so its work stays in one piece.
    const isDivisible = !hasBudget(options);
    const range = turn.progress?.range ?? { from: 0, to: parts, parts, nodes: 0, isDivisible };
    if (range.isInterrupted) return { verdict: "undecided", reason: "interrupted" };

    const [{ budget }, first, from] = [turn, range.from, puzzle.fields().puzzle];
    const listed: Made[] = (turn.listed = []);
    budget.spent = range.nodes;
    for (let part = first; part < range.to; part++) {
      const nodes = budget.spent;
      const paused = (): Paused => new Paused({ range: { ...range, from: part, nodes } });
      if (
        part > first &&
        (listed.length >= ENOUGH_ANSWERS || performance.now() >= budget.slice.deadline)
      )
        return paused();
      try {
        for (const near of variations.part(part, budget))
          listed.push({ puzzle: near.fields().puzzle, from, verdict: "unique" });
      } catch (error) {
        if (error instanceof SliceOver && part > first) return paused();
        throw error;
      }
    }
    turn.isPartial = range.to < parts;
    return {};
  },

  lists: () => true,
  makesPuzzles: true,
  columns: () => ["from", "verdict"],
  doneWord: "varied",
};

function* eachVariation(job: Job, record: PuzzleRecord): Generator<VaryResult> {
  const [before, after] = recordFields(record, job);
  let [progress, spentMs]: [Pause | undefined, number] = [undefined, 0];
  do {
    const budget: Budget = new Budget(job.options, AT_ONCE, spentMs);
    const turn: Turn = { budget, output: job.output, line: 1, progress };
    const answer = answerRecord(job, record, turn);
    [progress, spentMs] = [answer instanceof Paused ? answer.at : undefined, budget.spentMs];
    for (const one of [...(turn.listed ?? []), ...("reason" in answer ? [answer] : [])])
      yield resultFor(undefined, { ...before, ...one, ...after });
  } while (progress);
}

/**
 * Gives each puzzle with one solution that comes of removing some givens and adding others, as it is found.
 * If a budget runs out, the last result is `undecided` and has no `puzzle`.
 * @throws PuzzleError if the input is no puzzle.
 */
export function vary(
  input: PuzzleInput,
  options: ReadOptions & VaryOptions,
): IterableIterator<VaryResult> {
  const { job, record } = openCall(command, input, options);
  return eachVariation(job, sureRecord(record, options));
}
