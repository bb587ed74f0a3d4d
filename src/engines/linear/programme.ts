// The linear programme of a cover: a row for each item, and a column for each option, which may be taken
// in part. HiGHS sees only the options that have looked worth it, since most of a wide problem never do.
import type { Highs, Model } from "highs";
import type { Encoding } from "../../families/puzzle.js";
import { type Levy, levy, type Ranges, rangesOf, type Taxes } from "./taxes.js";

/** A round adds up to this many options for each item, and up to LEAST_ADDED for a small problem. */
const ADDED_EACH = 20;
const LEAST_ADDED = 500;
/** The search has the thread back after this many steps of the simplex method. */
const STEPS_PER_RUN = 256;
export const TOLERANCE = 1e-5;

export interface Optimum {
  readonly taxes: Taxes;
  /** How much of each column is taken. Absent if HiGHS sees no way, and the taxes are to show why. */
  readonly shares?: Float64Array;
  readonly levy: Levy;
}

/** Its generators yield the work that they do, in the nodes of a counting engine. */
export class Programme {
  /** For each column, its option. */
  readonly options: number[] = [];
  private readonly model: Model;
  private readonly ranges: Ranges;
  /** For each option, 1 if it is a column or is refused. */
  private readonly isSeen: Uint8Array;
  private entryCount = 0;

  constructor(
    private readonly highs: Highs,
    private readonly encoding: Encoding,
    /** Set if costs are not to be heeded. */
    private readonly isFree: boolean,
  ) {
    const { starts, itemCount, costs } = encoding.problem;
    this.ranges = rangesOf(encoding.problem);
    this.isSeen = new Uint8Array(starts.length - 1);
    this.model = highs.createModel();
    // After presolving, HiGHS could not say why a programme is impossible.
    this.model.options.set({
      output_flag: false,
      presolve: "off",
      simplex_iteration_limit: STEPS_PER_RUN,
    });
    const empty = { starts: new Int32Array(itemCount + 1), indices: [], values: [] };
    this.model.addRows({
      lower: Array.from(this.ranges.least),
      upper: Array.from(this.ranges.most),
      matrix: { format: "csr", numRows: itemCount, numCols: 0, ...empty },
    } as never);
    const taken = [...new Set(encoding.taken)];
    if (taken.length > 0) this.addColumns(taken);
    taken.forEach((_, column) => this.fix(column, 1));
    for (const option of encoding.refused) this.isSeen[option] = 1;
    const perItem = (option: number): number =>
      isFree ? 0 : (costs?.[option] ?? 0) / (starts[option + 1] - starts[option]);
    this.addBest(
      Float64Array.from(this.isSeen, (_, option) => perItem(option)),
      Infinity,
    );
  }

  /** Undefined if HiGHS comes to no end. */
  *solve(): Generator<number, Optimum | undefined> {
    const { model, encoding } = this;
    const { itemCount, entries } = encoding.problem;
    const { optimal, infeasible, iterationLimit } = this.highs.constants.modelStatus;
    for (;;) {
      const status = model.run().modelStatus;
      const steps = Number(model.info.get("simplex_iteration_count"));
      yield (Math.max(steps, 0) + 8) * (this.entryCount / 8 + 2 * itemCount);
      if (status === iterationLimit) continue;
      const solution = status === optimal ? model.getSolution() : undefined;
      const taxes = status === infeasible ? model.getDualRay()?.values : solution?.rowDual;
      if (!taxes) return undefined;
      const levied = levy(encoding, taxes, this.isFree || !solution);
      yield entries.length / 8;
      if (!this.addBest(levied.nets, -TOLERANCE * levied.scale))
        return { taxes, shares: solution?.colValue, levy: levied };
    }
  }

  fix(column: number, share: 0 | 1): void {
    this.model.changeColBounds(column, share, share);
  }

  close(): void {
    this.model.dispose();
  }

  /** Adds the options of least score, among those below `limit`. False if there is none. */
  private addBest(scores: Float64Array, limit: number): boolean {
    const most = Math.max(LEAST_ADDED, ADDED_EACH * this.encoding.problem.itemCount);
    const options: number[] = [];
    for (let option = 0; option < scores.length; option++) {
      if (scores[option] < limit && !this.isSeen[option]) options.push(option);
    }
    if (options.length > most) options.sort((a, b) => scores[a] - scores[b]).length = most;
    if (options.length > 0) this.addColumns(options);
    return options.length > 0;
  }

  private addColumns(options: readonly number[]): void {
    const { itemCount, starts, entries, colors, costs } = this.encoding.problem;
    const [ends, indices, upper] = [[0], [] as number[], [] as number[]];
    for (const option of options) {
      // Where an item keeps it to 1, a bound of its own would take a share of that item's tax.
      let bound = 1;
      for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
        if (colors?.[entry]) continue;
        indices.push(entries[entry]);
        if (this.ranges.most[entries[entry]] === 1) bound = Infinity;
      }
      ends.push(indices.length);
      upper.push(bound);
      this.isSeen[option] = 1;
      this.options.push(option);
    }
    this.entryCount += indices.length;
    const size = { numRows: itemCount, numCols: options.length };
    this.model.addCols({
      cost: options.map((option) => (this.isFree ? 0 : (costs?.[option] ?? 0))),
      lower: options.map(() => 0),
      upper,
      matrix: { format: "csc", ...size, starts: ends, indices, values: indices.map(() => 1) },
    } as never);
  }
}
