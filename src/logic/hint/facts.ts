// A step's conclusions one by one, and the test of whether some facts are enough for it.
import type { Budget } from "../../core/budget.js";
import type { Conclusions, Grid } from "../grid.js";
import type { Inference, StepRule } from "../rule.js";

export interface Deduction {
  readonly rule: StepRule;
  readonly inference: Inference;
  /** The inference was made in this grid, once all these were applied. */
  readonly start: Grid;
  readonly earlier: readonly Deduction[];
}

export function split(conclusions: Conclusions): Conclusions[] {
  const { placement, eliminations = [], sure = [], droppedSets = [] } = conclusions;
  return [
    ...(placement ? [{ placement }] : []),
    ...eliminations.map((one) => ({ eliminations: [one] })),
    ...sure.map((one) => ({ sure: [one] })),
    ...droppedSets.map((one) => ({ droppedSets: [one] })),
  ];
}

export function join(facts: readonly Conclusions[]): Conclusions {
  return {
    placement: facts.find((fact) => fact.placement)?.placement,
    eliminations: facts.flatMap((fact) => fact.eliminations ?? []),
    sure: facts.flatMap((fact) => fact.sure ?? []),
    droppedSets: facts.flatMap((fact) => fact.droppedSets ?? []),
  };
}

export function keysOf(conclusions: Conclusions): string[] {
  const { placement, eliminations = [], sure = [], droppedSets = [] } = conclusions;
  return [
    ...(placement ? [`${placement.cell}=${placement.digit}`] : []),
    ...eliminations.map(({ cell, digit }) => `${cell}-${digit}`),
    ...sure.map(({ line, digit }) => `${line.name}+${digit}`),
    ...droppedSets.map(({ option }) => `${option}`),
  ];
}

export function includesAll(conclusions: Conclusions, keys: readonly string[]): boolean {
  const own = new Set(keysOf(conclusions));
  return keys.every((key) => own.has(key));
}

export function gridWith(start: Grid, facts: readonly Conclusions[]): Grid {
  const grid = start.clone();
  for (const fact of facts) grid.apply(fact);
  return grid;
}

/** An inference, and the grid in which it was made. */
interface Finding {
  readonly inference: Inference;
  readonly grid: Grid;
}

/**
 * Facts are enough for part of a step if its technique still finds that part in a grid that has only
 * those.
 */
export function retest(
  { rule, inference, start }: Omit<Deduction, "earlier">,
  part: Conclusions,
  budget: Budget,
): (facts: readonly Conclusions[]) => Finding | undefined {
  const keys = keysOf(part);
  const focus = rule.depth === undefined ? undefined : part.eliminations![0];
  return (facts) => {
    const grid = gridWith(start, facts);
    budget.spend(1);
    for (const found of inference.findAgain?.(grid) ?? rule.find(grid, { budget, focus })) {
      if (found.group === inference.group && includesAll(found, keys))
        return { inference: found, grid };
    }
    return undefined;
  };
}
