// A partial cover that draws only the conclusions that unit propagation draws from the formula: a
// taken option rules out its rivals, and a primary item with one option left takes it.
import { type CoverProblem, optionCount } from "../core/problem.js";
import { holdersOf } from "./matrix.js";

const OPEN = 0;
const TAKEN = 1;
const RULED_OUT = 2;

export class Position {
  private readonly holders: number[][];
  private readonly states: Uint8Array;
  /** For each item, its options that are not ruled out. Once settled, 1 means covered. */
  private readonly left: Int32Array;
  /** How often each item has run out of options, from 1. Such items make small trees. */
  private readonly weights: Float64Array;
  /** The options that are no longer open, in order. */
  private readonly trail: number[] = [];
  /** Primary items that have one option left, or none. */
  private readonly pressing: number[] = [];

  constructor(private readonly problem: CoverProblem) {
    this.holders = holdersOf(problem);
    this.states = new Uint8Array(optionCount(problem));
    this.left = Int32Array.from(this.holders, (options) => options.length);
    this.weights = new Float64Array(problem.primaryCount).fill(1);
    for (let item = 0; item < problem.primaryCount; item++) {
      if (this.left[item] <= 1) this.pressing.push(item);
    }
  }

  /** A point to `undo` to. */
  get mark(): number {
    return this.trail.length;
  }

  isTaken(option: number): boolean {
    return this.states[option] === TAKEN;
  }

  /** False if the option is ruled out. */
  take(option: number): boolean {
    const { states } = this;
    if (states[option] !== OPEN) return states[option] === TAKEN;
    states[option] = TAKEN;
    this.trail.push(option);
    const { starts, entries } = this.problem;
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      for (const rival of this.holders[entries[entry]]) {
        if (states[rival] === OPEN) this.ruleOut(rival);
      }
    }
    return true;
  }

  /** The option must be open. */
  ruleOut(option: number): void {
    const { starts, entries, primaryCount } = this.problem;
    this.states[option] = RULED_OUT;
    this.trail.push(option);
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const item = entries[entry];
      if (--this.left[item] <= 1 && item < primaryCount) this.pressing.push(item);
    }
  }

  /** Takes every forced option. False if an item is left with none. */
  settle(): boolean {
    const { pressing } = this;
    let isAlive = true;
    for (let i = 0; isAlive && i < pressing.length; i++) {
      const item = pressing[i];
      isAlive = this.left[item] > 0;
      if (isAlive) this.take(this.firstLeft(item));
      else this.weights[item]++;
    }
    pressing.length = 0;
    return isAlive;
  }

  undo(mark: number): void {
    const { starts, entries } = this.problem;
    while (this.trail.length > mark) {
      const option = this.trail.pop()!;
      if (this.states[option] === RULED_OUT) {
        for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
          this.left[entries[entry]]++;
        }
      }
      this.states[option] = OPEN;
    }
  }

  /** An option to try next in a settled position, or none if the cover is complete. */
  choose(): number | undefined {
    const { left, weights } = this;
    let best = -1;
    let bestScore = Infinity;
    for (let item = 0; item < weights.length; item++) {
      if (left[item] < 2) continue;
      const score = left[item] / weights[item];
      if (score >= bestScore) continue;
      best = item;
      bestScore = score;
    }
    return best < 0 ? undefined : this.firstLeft(best);
  }

  private firstLeft(item: number): number {
    const options = this.holders[item];
    let i = 0;
    while (this.states[options[i]] === RULED_OUT) i++;
    return options[i];
  }
}
