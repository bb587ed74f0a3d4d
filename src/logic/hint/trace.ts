// Reasons forward to a digit, and then back from it to the few steps that it rests on.
import type { Budget } from "../../core/budget.js";
import { groupBy } from "../../core/collections.js";
import type { Conclusions, Grid } from "../grid.js";
import { type Inference, isPattern, type StepRule } from "../rule.js";
import { minimalPart } from "../sets.js";
import { type Deduction, gridWith, includesAll, join, keysOf, retest, split } from "./facts.js";

/** The rules of one grade are tried together, but for the extreme ones, which are slow. */
function tiersOf(rules: readonly StepRule[]): StepRule[][] {
  const tiers = groupBy(rules, (rule) => (rule.grade === "extreme" ? rule : rule.grade));
  return [...tiers.values()];
}

/**
 * Forward reasoning in rounds. A round takes all that the easiest techniques find in one position,
 * so no step rests on more than it must, and there are several digits to choose from.
 */
export class Deducer {
  private readonly tiers: readonly StepRule[][];
  readonly grid: Grid;
  /** What has been applied to `start` to give `grid`. */
  taken: readonly Deduction[] = [];

  /** Easier grades are first met sooner in `rules`. */
  constructor(
    private readonly start: Grid,
    rules: readonly StepRule[],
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
  private inferences(rule: StepRule): Inference[] {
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

/** One conclusion of a step. */
interface Fact extends Conclusions {
  readonly from: Deduction;
}

/** A step that is needed, as it is found in a grid that has only what it rests on. */
export interface Argument {
  readonly rule: StepRule;
  readonly inference: Inference;
  readonly grid: Grid;
  /** Those of its conclusions that later steps need. */
  readonly part: Conclusions;
  /** For a trial that is simple enough to spell out: its steps, and the grid in which they end. */
  readonly refutation?: { readonly steps: readonly Argument[]; readonly grid: Grid };
}

/** Works back from a digit, and keeps the facts that each step rests on. */
class Tracer {
  private readonly needed = new Map<Deduction, Conclusions[]>();

  constructor(
    private readonly rules: readonly StepRule[],
    private readonly budget: Budget,
  ) {}

  trace(way: readonly Deduction[]): Argument[] {
    const last = way.at(-1)!;
    this.needed.set(last, [last.inference]);
    return this.argumentsIn(way);
  }

  private argumentsIn(steps: readonly Deduction[]): Argument[] {
    const found: Argument[] = [];
    for (const step of steps.toReversed()) {
      const facts = this.needed.get(step);
      if (facts) found.unshift(this.argue(step, join(facts)));
    }
    return found;
  }

  private argue(step: Deduction, part: Conclusions): Argument {
    const { rule, inference, start, earlier } = step;
    const refutation = rule.depth === 1 ? this.refute(step) : undefined;
    if (refutation) return { rule, inference, part, grid: start, refutation };
    const findWith = retest(step, part, this.budget);
    const found = findWith(this.need(earlier, (some) => !!findWith(some)))!;
    return {
      rule,
      part,
      grid: found.grid,
      inference: { ...found.inference, findAgain: inference.findAgain },
    };
  }

  /** Undefined unless patterns alone lead from a trial's assumption to a contradiction. */
  private refute({ inference, start, earlier }: Deduction): Argument["refutation"] {
    const assumed = gridWith(start, [{ placement: inference.eliminations![0] }]);
    const deducer = new Deducer(assumed, this.rules.filter(isPattern), this.budget);
    deducer.take(earlier);
    while (deducer.grid.contradiction() === undefined) {
      const round = deducer.nextRound();
      if (round.length === 0) return undefined;
      deducer.take(round);
    }
    const facts = this.need(deducer.taken, (some) => !!gridWith(assumed, some).contradiction());
    const steps = this.argumentsIn(deducer.taken.filter((step) => step.start === assumed));
    return { steps, grid: gridWith(assumed, facts) };
  }

  /** Marks facts that are enough: of few steps, and of those that are needed anyway if it can. */
  private need(
    steps: readonly Deduction[],
    isEnough: (facts: readonly Conclusions[]) => boolean,
  ): Fact[] {
    const isNew = (step: Deduction): number => Number(!this.needed.has(step));
    const chosen = minimalPart(
      steps.toSorted((a, b) => isNew(a) - isNew(b)),
      (some) => isEnough(some.map((step) => step.inference)),
    );
    // Of two steps that can give a fact, the one that gives more is left to say it.
    const size = ({ inference }: Deduction): number => inference.eliminations?.length ?? 0;
    chosen.sort((a, b) => isNew(a) - isNew(b) || size(b) - size(a));
    const all = chosen.flatMap((from) => split(from.inference).map((fact) => ({ ...fact, from })));
    const facts = minimalPart(all, isEnough);
    for (const fact of facts) {
      const others = this.needed.get(fact.from) ?? [];
      if (!includesAll(join(others), keysOf(fact))) this.needed.set(fact.from, [...others, fact]);
    }
    return facts;
  }
}

/**
 * Each step has chosen its facts alone, and one may do without its own, given those of the others.
 * Undefined if no fact can go.
 */
function tightened(
  steps: readonly Argument[],
  start: Grid,
  budget: Budget,
): Deduction[] | undefined {
  const last = steps.at(-1)!;
  const all = steps
    .slice(0, -1)
    .flatMap((from) => split(from.part).map((fact) => ({ ...fact, from })));
  const wayWith = (facts: Readonly<typeof all>): Deduction[] | undefined => {
    const way: Deduction[] = [];
    for (const step of steps) {
      const own = step === last ? [last.part] : facts.filter(({ from }) => from === step);
      if (own.length === 0) continue;
      const part = join(own);
      const { rule } = step;
      const next = { rule, inference: { ...step.inference, ...part }, start, earlier: [...way] };
      if (!retest(next, part, budget)(way.map(({ inference }) => inference))) return undefined;
      way.push(next);
    }
    return way;
  };
  const kept = minimalPart(all, (some) => !!wayWith(some));
  return kept.length < all.length ? wayWith(kept) : undefined;
}

/** The steps of a way that its last one rests on, in order, with only the facts that are needed. */
export function trace(
  way: readonly Deduction[],
  rules: readonly StepRule[],
  budget: Budget,
): Argument[] {
  const steps = new Tracer(rules, budget).trace(way);
  // Trials are too slow to try again for each fact.
  if (steps.length <= 2 || steps.some(({ rule }) => rule.depth !== undefined)) return steps;
  const tighter = tightened(steps, way[0].start, budget);
  return tighter ? trace(tighter, rules, budget) : steps;
}
