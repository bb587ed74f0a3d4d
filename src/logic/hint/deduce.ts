// Forward reasoning in rounds. A round takes all that the easiest techniques find in one position,
// so no step rests on more than it must, and there are several digits to choose from.
import type { Budget } from "../../core/budget.js";
import type { Grid } from "../grid.js";
import type { Inference, StepRule } from "../rule.js";

export interface Deduction {
  readonly rule: StepRule<Grid>;
  readonly inference: Inference;
  /** The inference was made in this grid, once all these were applied. */
  readonly start: Grid;
  readonly earlier: readonly Deduction[];
}

/** The rules of one grade are tried together, but for the extreme ones, which are slow. */
function tiersOf(rules: readonly StepRule<Grid>[]): StepRule<Grid>[][] {
  const tiers = new Map<string | StepRule<Grid>, StepRule<Grid>[]>();
  for (const rule of rules) {
    const key = rule.grade === "extreme" ? rule : rule.grade;
    tiers.set(key, [...(tiers.get(key) ?? []), rule]);
  }
  return [...tiers.values()];
}

export class Deducer {
  private readonly tiers: readonly StepRule<Grid>[][];
  readonly grid: Grid;
  /** What has been applied to `start` to give `grid`. */
  taken: readonly Deduction[] = [];

  /** `rules` are in order of grade. */
  constructor(
    private readonly start: Grid,
    rules: readonly StepRule<Grid>[],
    private readonly budget: Budget,
  ) {
    this.tiers = tiersOf(rules);
    this.grid = start.clone();
  }

  /** Empty if nothing applies. */
  nextRound(): Deduction[] {
    const { start, taken: earlier } = this;
    for (const tier of this.tiers) {
      const round = tier.flatMap((rule) =>
        this.inferences(rule).map((inference) => ({ rule, inference, start, earlier })),
      );
      if (round.length > 0) return round;
    }
    return [];
  }

  /** Of two placements that repeat or exclude each other, only the first is taken. */
  take(round: readonly Deduction[]): void {
    const taken = [...this.taken];
    for (const deduction of round) {
      const { placement } = deduction.inference;
      if (placement && !this.grid.has(placement)) continue;
      this.grid.apply(deduction.inference);
      taken.push(deduction);
    }
    this.taken = taken;
  }

  /** Trials are slow, so they stop as soon as they have freed a digit. */
  private inferences(rule: StepRule<Grid>): Inference[] {
    const { grid, budget } = this;
    budget.spend(1);
    if (rule.depth === undefined) return [...rule.find(grid, { budget })];
    const after = grid.clone();
    const found: Inference[] = [];
    for (const inference of rule.find(grid, { budget })) {
      found.push(inference);
      after.apply(inference);
      const next = this.tiers[0].flatMap((easy) => [...easy.find(after, { budget })]);
      if (next.some(({ placement }) => placement)) break;
    }
    return found;
  }
}
