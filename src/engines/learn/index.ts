// Clause learning, for searches that would meet the same dead ends again and again.
import { type CoverProblem, holderCounts } from "../../core/problem.js";
import type { Puzzle } from "../../families/index.js";
import type { Encoding, Solution } from "../../families/puzzle.js";
import type { Advance, Learner, LearningEngine, Preference } from "../engine.js";
import { type NetCosts, netCosts } from "../net-costs.js";
import { counterHeight } from "./counter.js";
import { coverFormula } from "./cover.js";
import { Solver } from "./solver.js";
import { fixUnusedDigits, sudokuFormula } from "./sudoku.js";

const MAX_ENTRIES = 4_000_000;

/** Its entries, and about as many more as its counters would weigh. */
function sizeOf(problem: CoverProblem): number {
  const { primaryCount, entries, bounds } = problem;
  if (!bounds) return entries.length;
  const holders = holderCounts(problem).subarray(0, primaryCount);
  return holders.reduce(
    (size, count, item) =>
      size + 4 * count * counterHeight(count, bounds.least[item], bounds.most[item]),
    entries.length,
  );
}

class PuzzleLearner implements Learner {
  private readonly encoding: Encoding;
  private readonly solver: Solver;
  private readonly net: NetCosts | undefined;
  private readonly copiesOf = (solution: Solution): Iterator<Solution, void> => [solution].values();
  /** The solutions that the solver's latest model stands for, while some may be left. */
  private copies: Iterator<Solution, void> | undefined;
  private latest: Solution = [];

  constructor(puzzle: Puzzle, { seed, cheapest }: Preference, isEncodingOnly: boolean) {
    const encoding = (this.encoding = puzzle.encode());
    const sudoku = puzzle.kind === "sudoku" && !isEncodingOnly ? puzzle : undefined;
    const formula = sudoku?.rules.conditions.length
      ? sudokuFormula(sudoku.rules, encoding)
      : coverFormula(encoding);
    if (sudoku?.rules.treatsDigitsAlike) this.copiesOf = fixUnusedDigits(formula, sudoku, seed);
    this.net = cheapest ? netCosts(encoding.problem) : undefined;
    this.solver = new Solver(formula, { seed, costs: this.net?.costs });
  }

  advance(nodes: number): Advance {
    if (this.copies) {
      if (this.takeCopy()) return { nodes: 1, found: 1, done: false };
      this.solver.seekAnother();
      this.copies = undefined;
    }
    const outcome = this.solver.advance(nodes);
    if (outcome.found > 0) {
      this.copies = this.copiesOf(this.encoding.decode(this.solver.taken()));
      this.takeCopy();
    }
    return outcome;
  }

  solution(): Solution {
    return this.latest;
  }

  seekCheaper(cost: number): void {
    this.copies = undefined;
    this.solver.seekCheaper(this.net!.ceilingOf(cost));
  }

  close(): void {
    this.solver.close();
  }

  private takeCopy(): boolean {
    const next = this.copies!.next();
    if (!next.done) this.latest = next.value;
    return !next.done;
  }
}

export const learn: LearningEngine = {
  kind: "learns",
  // Nothing of its work is stored.
  revision: 1,
  nodeCost: () => 64,
  obstacle(puzzle) {
    if (sizeOf(puzzle.encode().problem) <= MAX_ENTRIES) return undefined;
    return `takes at most ${MAX_ENTRIES.toLocaleString("en")} items in all the options, and fewer with multiplicities`;
  },
  open: (puzzle, preference, isEncodingOnly) =>
    new PuzzleLearner(puzzle, preference, isEncodingOnly),
};
