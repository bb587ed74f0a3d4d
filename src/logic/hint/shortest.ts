// Looks for the digits that take the fewest steps, by Dijkstra's method: a fact is
// settled once no shorter proof of it can turn up. Proofs share steps, so the least is not certain.
import type { Budget } from "../../core/budget.js";
import { leastBy } from "../../core/collections.js";
import type { Conclusions, Grid } from "../grid.js";
import type { Inference, StepRule } from "../rule.js";
import { minimalPart, without } from "../sets.js";
import { type Deduction, join, keysOf, retest, split } from "./facts.js";

/** A step, whose `earlier` are just those that it rests on directly. */
interface Link extends Deduction {
  readonly earlier: readonly Link[];
  /** All the steps that it rests on, each after its own. */
  readonly proof: readonly Link[];
}

/** A technique is given up after this many tries. */
const MOST_TRIES = 10_000;
/** A try counts this many times over if it takes all facts, and again if it searches the whole grid. */
const WIDE = 4;

function proofOf(links: readonly Link[]): Link[] {
  return [...new Set(links.flatMap((link) => [...link.proof, link]))];
}

/** A later step may need all of the conclusions, those about one cell, or just one. */
function partsOf(inference: Inference): Conclusions[] {
  const facts = split(inference);
  const cells = [...new Set(inference.eliminations?.map(({ cell }) => cell))];
  const about = (cell: number): Conclusions =>
    join(facts.filter(({ eliminations }) => eliminations?.[0].cell === cell));
  return [inference, ...cells.map(about), ...facts];
}

function bearsOn(
  { eliminations = [], sure = [], droppedSets = [] }: Conclusions,
  { scope }: Inference,
): boolean {
  if (!scope) return true;
  const isNear = (cell: number): boolean => scope.includes(cell);
  return (
    eliminations.some(({ cell }) => isNear(cell)) ||
    sure.some(({ line }) => line.cells.some(isNear)) ||
    droppedSets.some(({ cage }) => cage.cells.some(isNear))
  );
}

/** Digits are never placed, since the first one ends a hint. */
export class ShortestSearch {
  private readonly grid: Grid;
  /** The links that are applied to `grid`, from the shortest proof. */
  private readonly settled: Link[] = [];
  private waiting: Link[] = [];
  private readonly seen = new Set<string>();
  private readonly tries = new Map<string, number>();
  /** The number of steps in the ways that `next` last gave. */
  length = 0;

  constructor(
    private readonly start: Grid,
    private readonly rules: readonly StepRule[],
    private readonly budget: Budget,
  ) {
    this.grid = start.clone();
  }

  /** The ways to a digit that are one step longer than the last. `most` is the longest wanted. */
  next(most: number): Deduction[][] {
    const { grid, rules, budget } = this;
    const isChanged = this.settled.at(-1)?.proof.length === this.length - 1 || this.length === 0;
    this.length++;
    for (const rule of isChanged ? rules : []) {
      if (this.isSpent(rule)) continue;
      // Only a single can be the last step.
      if (this.length === most && !rule.technique.endsWith("-single")) continue;
      budget.spend(1);
      for (const inference of rule.find(grid, { budget })) this.offer(rule, inference);
    }
    const due = this.waiting.filter(({ proof }) => proof.length < this.length);
    this.waiting = this.waiting.filter(({ proof }) => proof.length >= this.length);
    for (const link of due.filter(({ inference }) => !inference.placement)) {
      grid.apply(link.inference);
      this.settled.push(link);
    }
    return due.filter(({ inference }) => inference.placement).map((last) => [...last.proof, last]);
  }

  private isSpent({ technique }: StepRule): boolean {
    return (this.tries.get(technique) ?? 0) > MOST_TRIES;
  }

  private isNew(...key: unknown[]): boolean {
    return this.seen.size < this.seen.add(key.join("|")).size;
  }

  private offer(rule: StepRule, inference: Inference): void {
    const { start, settled, tries, budget } = this;
    const { technique } = rule;
    const weight = (inference.scope ? 1 : WIDE) * (inference.findAgain ? 1 : WIDE);
    const near = settled.filter((link) => bearsOn(link.inference, inference));
    const place = [technique, inference.cells, inference.group?.name].join();
    for (const part of partsOf(inference)) {
      if (this.isSpent(rule) || !this.isNew(place, keysOf(part), near.length)) continue;
      const test = retest({ rule, inference, start }, part, budget);
      const find = (links: readonly Link[]): Inference | undefined => {
        tries.set(technique, (tries.get(technique) ?? 0) + weight);
        return test(links.map((link) => link.inference))?.inference;
      };
      const earlier = cheapest(near, (some) => !!find(some));
      if (!earlier) continue;
      const found = { ...find(earlier)!, findAgain: inference.findAgain };
      const indices = earlier.map((link) => settled.indexOf(link));
      const proof = proofOf(earlier);
      if (this.isNew(place, keysOf(found), "from", indices))
        this.waiting.push({ rule, inference: found, start, earlier, proof });
      // No part can have a shorter proof than this, or it would be settled by now.
      if (part === inference && proof.length < this.length) return;
    }
  }
}

/** Links that are enough, with few steps among their proofs. It tries doing without each. */
function cheapest(
  links: readonly Link[],
  isEnough: (some: readonly Link[]) => boolean,
): Link[] | undefined {
  if (!isEnough(links)) return undefined;
  const first = minimalPart(links, isEnough);
  if (first.length <= 1) return first;
  const others = first
    .map((link) => without(links, [link]))
    .filter((rest) => isEnough(rest))
    .map((rest) => minimalPart(rest, isEnough));
  return leastBy([first, ...others], (some) => proofOf(some).length);
}
