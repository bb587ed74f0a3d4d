// Works back from a step to the few earlier ones that it rests on. A step rests on a set of facts
// if its technique still finds it in a grid that has only those.
import type { Budget } from "../../core/budget.js";
import type { Conclusions, Grid } from "../grid.js";
import { type Inference, isPattern, type StepRule } from "../rule.js";
import { minimalPart } from "../sets.js";
import { Deducer, type Deduction } from "./deduce.js";

/** One conclusion of a step. */
interface Fact extends Conclusions {
  readonly from: Deduction;
}

/** A step that is needed, as it is found in a grid that has only what it rests on. */
export interface Argument {
  readonly rule: StepRule<Grid>;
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

class Tracer {
  private readonly needed = new Map<Deduction, Conclusions[]>();

  constructor(
    private readonly rules: readonly StepRule<Grid>[],
    private readonly budget: Budget,
  ) {}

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

/** The steps in order, ending with this one. */
export function traceBack(
  last: Deduction,
  rules: readonly StepRule<Grid>[],
  budget: Budget,
): Argument[] {
  return new Tracer(rules, budget).trace(last);
}
