// Every cover holds each primary item, so a *tax* on an item can come off the cost of each of its
// options without changing which cover is cheapest. The more tax in all, the sooner a dear branch
// shows. The best taxes solve the dual of a linear programme, and these come near them.
//
// Stored searches name options by the rank of their net cost, so the result must never change.
import { type CoverProblem, holdersOf, optionCount } from "../core/problem.js";
import { range } from "../core/range.js";

/** Taxes are in fractions of a unit of cost, so that small costs can be shared out too. */
const SCALE = 64;
const MAX_ROUNDS = 100;
/** Rounds times entries. */
const MAX_WORK = 2 ** 21;

export interface NetCosts {
  /** For each option, a whole number from 0. */
  readonly costs: Float64Array;
  /** A cover costs less than `cost` exactly if its net costs add up to less than this. */
  readonly ceilingOf: (cost: number) => number;
}

/** Brings an item's cheapest option to 0, or else the midpoint of its two cheapest, and gives the tax. */
function levyOn(costs: Float64Array, options: readonly number[], toMidpoint: boolean): number {
  let first = Infinity;
  let second = Infinity;
  for (let i = 0; i < options.length; i++) {
    const cost = costs[options[i]];
    if (cost >= second) continue;
    second = Math.max(first, cost);
    first = Math.min(first, cost);
  }
  const rate = toMidpoint && second < Infinity ? Math.floor((first + second) / 2) : first;
  for (let i = 0; i < options.length; i++) costs[options[i]] -= rate;
  return rate;
}

/** Undefined if some sum might be rounded. */
function taxed(problem: CoverProblem, scale: number, rounds: number): NetCosts | undefined {
  const { primaryCount, bounds } = problem;
  const costs =
    problem.costs?.map((cost) => cost * scale) ?? new Float64Array(optionCount(problem));
  const holders = holdersOf(problem);
  const timesOf = (item: number): number => bounds?.most[item] ?? 1;
  const items = range(primaryCount).filter(
    (item) => (bounds?.least[item] ?? 1) === timesOf(item) && holders[item].length >= timesOf(item),
  );
  let tax = 0;
  let extent = costs.reduce((total, cost) => total + cost, 0);

  const levy = (toMidpoint: boolean): void => {
    for (const item of items) {
      const rate = levyOn(costs, holders[item], toMidpoint);
      tax += rate * timesOf(item);
      extent += Math.abs(rate) * timesOf(item);
    }
  };
  for (let round = 0; round < rounds; round++) levy(true);
  // The first leaves no cost below 0, and the second takes up what that has freed.
  levy(false);
  levy(false);
  if (rounds > 0 && !Number.isSafeInteger(2 * extent)) return undefined;
  return { costs, ceilingOf: (cost) => (cost - 1) * scale - tax + 1 };
}

/** A long search opens its problem again for each slice. */
const known = new WeakMap<CoverProblem, NetCosts>();

export function netCosts(problem: CoverProblem): NetCosts {
  const rounds = Math.min(MAX_ROUNDS, Math.ceil(MAX_WORK / problem.entries.length));
  // With no rounds no tax is negative, so no sum passes that of the costs.
  const net = known.get(problem) ?? taxed(problem, SCALE, rounds) ?? taxed(problem, 1, 0)!;
  known.set(problem, net);
  return net;
}
