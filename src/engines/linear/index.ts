// What a linear programme shows of a cover: that there is none, or the best taxes and a cheap solution.
// HiGHS only suggests. Its taxes are checked in whole numbers, and its solutions by the rule checker.
import { messageOf } from "../../core/errors.js";
import { costOf } from "../../core/problem.js";
import type { Puzzle } from "../../families/index.js";
import type { Encoding, Solution } from "../../families/puzzle.js";
import { seeded } from "../../families/reorder.js";
import type { Advance, Learner, LearningEngine, Preference } from "../engine.js";
import { leastCost } from "./taxes.js";
import { hasHighs, startedHighs } from "./highs.js";
import { Programme, TOLERANCE } from "./programme.js";

const MAX_ITEMS = 100_000;
const NODE_WORK = 64;
/** A dive gets as much work as the programme took, and this much more. */
const DIVE_WORK = 2 ** 22;
const UNSETTLED = "the linear programme does not settle it; auto would search on";

class Linear implements Learner {
  taxes: number[] | undefined;
  private readonly encoding: Encoding;
  private readonly course = this.search();
  private programme: Programme | undefined;
  private work = 0;
  private ceiling = Infinity;
  private latest: Solution = [];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly preference: Preference,
  ) {
    this.encoding = seeded(puzzle.encode(), preference.seed);
  }

  advance(): Advance {
    const nothing = { nodes: 0, found: 0, done: false };
    try {
      const { done, value } = this.course.next();
      if (done) return value ? { ...nothing, done } : { ...nothing, obstacle: UNSETTLED };
      if (typeof value !== "number") {
        this.latest = value;
        return { ...nothing, found: 1 };
      }
      this.work += value;
      return { ...nothing, nodes: Math.ceil(value / NODE_WORK) };
    } catch (error) {
      return { ...nothing, obstacle: `HiGHS failed: ${messageOf(error)}` };
    }
  }

  solution(): Solution {
    return this.latest;
  }

  seekCheaper(cost: number): void {
    this.ceiling = cost;
  }

  close(): void {
    this.programme?.close();
  }

  /** Yields its work and any solution. True if it has shown that there is no other, or none cheaper. */
  private *search(): Generator<number | Solution, boolean> {
    const { cheapest = false } = this.preference;
    const programme = (this.programme = new Programme(startedHighs(), this.encoding, !cheapest));
    const optimum = yield* programme.solve();
    // With no costs every cover is free, so a floor above 0 leaves none.
    if (!optimum?.shares) return optimum !== undefined && optimum.levy.floor > 0;
    // Costs that are near their limit leave no room for any.
    if (cheapest && optimum.levy.rates.some((rate) => rate !== 0))
      this.taxes = Array.from(optimum.taxes, (tax) => (Number.isFinite(tax) ? tax : 0));
    const least = leastCost(optimum.levy);
    if (least >= this.ceiling) return true;
    const solution = yield* this.dive(programme, optimum.shares);
    const isNew = solution && costOf(this.puzzle.encode().problem, solution) < this.ceiling;
    if (isNew && this.puzzle.accepts(solution)) yield solution;
    return least >= this.ceiling;
  }

  /** Takes the option that is most nearly taken, or failing that refuses it, until none is taken in part. */
  private *dive(
    programme: Programme,
    shares: Float64Array | undefined,
  ): Generator<number, Solution | undefined> {
    for (const lastWork = 2 * this.work + DIVE_WORK; shares && this.work < lastWork;) {
      const whole: number[] = [];
      let next = -1;
      for (let column = 0; column < shares.length; column++) {
        if (shares[column] > 1 - TOLERANCE) whole.push(programme.options[column]);
        else if (shares[column] > (shares[next] ?? TOLERANCE)) next = column;
      }
      if (next < 0) return this.encoding.decode(whole);
      for (const share of [1, 0] as const) {
        programme.fix(next, share);
        shares = (yield* programme.solve())?.shares;
        if (shares) break;
      }
    }
    return undefined;
  }
}

export const linear: LearningEngine = {
  kind: "learns",
  // Only its taxes are stored, and any will do.
  revision: 1,
  nodeCost: () => NODE_WORK,
  obstacle(puzzle) {
    if (puzzle.encode().problem.itemCount > MAX_ITEMS)
      return `takes at most ${MAX_ITEMS.toLocaleString("en")} items`;
    return hasHighs()
      ? undefined
      : "needs npm's highs, which a browser or a bundle gives to useHighs";
  },
  open: (puzzle, preference) => new Linear(puzzle, preference),
};
