// Forward reasoning in rounds. A round takes all that the easiest techniques find in one position,
// so no step rests on more than it must, and there are several digits to choose from.
import type { Budget } from "../../core/budget.js";
import type { Finding, Grid } from "../grid.js";
import type { Rule } from "../rule.js";

export interface Deduction {
  readonly rule: Rule<Grid>;
  readonly finding: Finding;
  /** The finding was made in this grid, once all these were applied. */
  readonly start: Grid;
  readonly earlier: readonly Deduction[];
}

/** The rules of one grade are tried together, but for the extreme ones, which are slow. */
function tiersOf(rules: readonly Rule<Grid>[]): Rule<Grid>[][] {
  const tiers = new Map<string | Rule<Grid>, Rule<Grid>[]>();
  for (const rule of rules) {
    const key = rule.grade === "extreme" ? rule : rule.grade;
    tiers.set(key, [...(tiers.get(key) ?? []), rule]);
  }
  return [...tiers.values()];
}

export function isPattern(rule: Rule<Grid>): boolean {
  return (rule.length ?? rule.depth) === undefined;
}

export class Deducer {
  private readonly tiers: readonly Rule<Grid>[][];
  readonly grid: Grid;
  /** What has been applied to `start` to give `grid`. */
  taken: readonly Deduction[] = [];

  /** `rules` are in order of grade. */
  constructor(
    private readonly start: Grid,
    rules: readonly Rule<Grid>[],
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
        this.findings(rule).map((finding) => ({ rule, finding, start, earlier })),
      );
      if (round.length > 0) return round;
    }
    return [];
  }

  /** Of two placements that repeat or exclude each other, only the first is taken. */
  take(round: readonly Deduction[]): void {
    const taken = [...this.taken];
    for (const deduction of round) {
      const { placement } = deduction.finding;
      if (placement && !this.grid.has(placement)) continue;
      this.grid.apply(deduction.finding);
      taken.push(deduction);
    }
    this.taken = taken;
  }

  /** Trials are slow, so they stop as soon as they have freed a digit. */
  private findings(rule: Rule<Grid>): Finding[] {
    const { grid, budget } = this;
    budget.spend(1);
    if (rule.depth === undefined) return [...rule.find(grid, { budget })];
    const after = grid.clone();
    const found: Finding[] = [];
    for (const finding of rule.find(grid, { budget })) {
      found.push(finding);
      after.apply(finding);
      const next = this.tiers[0].flatMap((easy) => [...easy.find(after, { budget })]);
      if (next.some(({ placement }) => placement)) break;
    }
    return found;
  }
}
