// Reasons forward to a digit, and then back from it to the few steps that it rests on.
import type { Budget } from "../../core/budget.js";
import type { Conclusions, Grid } from "../grid.js";
import { type Inference, isPattern, type StepRule } from "../rule.js";
import { minimalPart } from "../sets.js";

export interface Deduction {
  readonly rule: StepRule;
  readonly inference: Inference;
  /** The inference was made in this grid, once all these were applied. */
  readonly start: Grid;
  readonly earlier: readonly Deduction[];
}

/** The rules of one grade are tried together, but for the extreme ones, which are slow. */
function tiersOf(rules: readonly StepRule[]): StepRule[][] {
  const tiers = new Map<string | StepRule, StepRule[]>();
  for (const rule of rules) {
    const key = rule.grade === "extreme" ? rule : rule.grade;
    tiers.set(key, [...(tiers.get(key) ?? []), rule]);
  }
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

  /** `rules` are in order of grade. */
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

function split(conclusions: Conclusions): Conclusions[] {
  const { placement, eliminations = [], sure = [], droppedSets = [] } = conclusions;
  return [
    ...(placement ? [{ placement }] : []),
    ...eliminations.map((one) => ({ eliminations: [one] })),
    ...sure.map((one) => ({ sure: [one] })),
    ...droppedSets.map((one) => ({ droppedSets: [one] })),
  ];
}

function join(facts: readonly Conclusions[]): Conclusions {
  return {
    placement: facts.find((fact) => fact.placement)?.placement,
    eliminations: facts.flatMap((fact) => fact.eliminations ?? []),
    sure: facts.flatMap((fact) => fact.sure ?? []),
    droppedSets: facts.flatMap((fact) => fact.droppedSets ?? []),
  };
}

function keysOf(conclusions: Conclusions): string[] {
  const { placement, eliminations = [], sure = [], droppedSets = [] } = conclusions;
  return [
    ...(placement ? [`${placement.cell}=${placement.digit}`] : []),
    ...eliminations.map(({ cell, digit }) => `${cell}-${digit}`),
    ...sure.map(({ line, digit }) => `${line.name}+${digit}`),
    ...droppedSets.map(({ option }) => `${option}`),
  ];
}

function includesAll(conclusions: Conclusions, keys: readonly string[]): boolean {
  const own = new Set(keysOf(conclusions));
  return keys.every((key) => own.has(key));
}

function gridWith(start: Grid, facts: readonly Conclusions[]): Grid {
  const grid = start.clone();
  for (const fact of facts) grid.apply(fact);
  return grid;
}

/** A step rests on a set of facts if its technique still finds it in a grid that has only those. */
export class Tracer {
  private readonly needed = new Map<Deduction, Conclusions[]>();

  constructor(
    private readonly rules: readonly StepRule[],
    private readonly budget: Budget,
  ) {}

  /** The steps in order, ending with this one. */
  trace(last: Deduction): Argument[] {
    this.needed.set(last, [last.inference]);
    return this.argumentsIn([...last.earlier, last]);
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
    if (inference.restsOn) {
      const known = new Set(earlier.flatMap((other) => keysOf(other.inference)));
      const keys = keysOf(inference.restsOn()).filter((key) => known.has(key));
      const facts = this.need(earlier, (some) => includesAll(join(some), keys));
      return { rule, inference, part, grid: gridWith(start, facts) };
    }
    const keys = keysOf(part);
    const focus = rule.depth === undefined ? undefined : part.eliminations![0];
    const findWith = (facts: readonly Conclusions[]): Argument | undefined => {
      const grid = gridWith(start, facts);
      this.budget.spend(1);
      const inferences =
        inference.findAgain?.(grid) ?? rule.find(grid, { budget: this.budget, focus });
      for (const found of inferences) {
        if (found.group === inference.group && includesAll(found, keys))
          return { rule, inference: found, part, grid };
      }
      return undefined;
    };
    return findWith(this.need(earlier, (some) => !!findWith(some)))!;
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
    const all = chosen.flatMap((from) => split(from.inference).map((fact) => ({ ...fact, from })));
    const facts = minimalPart(all, isEnough);
    for (const fact of facts) {
      const others = this.needed.get(fact.from) ?? [];
      if (!includesAll(join(others), keysOf(fact))) this.needed.set(fact.from, [...others, fact]);
    }
    return facts;
  }
}
