// Taxes on items, as ../net-costs.ts explains them, but from outside: from HiGHS, a state file or a queue.
// Any numbers will do. They are rounded and added up exactly, so poor ones only make a search slower.
import { type CoverProblem, holderCounts, optionCount } from "../../core/problem.js";
import type { Encoding } from "../../families/puzzle.js";

/** One for each item. */
export type Taxes = ArrayLike<number>;

/** Finer than the tolerances of HiGHS. */
const MAX_SCALE = 2 ** 24;

/** For each item, how many of a cover's options may hold it with no colour. */
export interface Ranges {
  readonly least: Int32Array;
  readonly most: Int32Array;
}

const knownRanges = new WeakMap<CoverProblem, Ranges>();

/** No bound lies more than 1 past the item's options, which keeps sums small. */
export function rangesOf(problem: CoverProblem): Ranges {
  if (knownRanges.has(problem)) return knownRanges.get(problem)!;
  const { primaryCount, bounds } = problem;
  const holders = holderCounts(problem);
  const least = holders.map((count, item) =>
    item < primaryCount ? Math.min(bounds?.least[item] ?? 1, count + 1) : 0,
  );
  const most = holders.map((count, item) =>
    Math.max(least[item], Math.min(bounds?.most[item] ?? 1, count)),
  );
  knownRanges.set(problem, { least, most });
  return { least, most };
}

/** All are whole numbers, in units of 1 / `scale` of a cost. */
export interface Levy {
  readonly scale: number;
  /** For each item, its tax. */
  readonly rates: Float64Array;
  /** For each option, its cost less the taxes of its items. */
  readonly nets: Float64Array;
  /** No cover costs less. */
  readonly floor: number;
}

/** The finest at which no sum is rounded. It is below 1 if the taxes are too large for any. */
function scaleFor({ itemCount, entries, costs }: CoverProblem, taxes: Taxes): number {
  let extent = 0;
  for (let item = 0; item < itemCount; item++) extent = Math.max(extent, Math.abs(taxes[item]));
  extent = 4 * (extent + 1) * (entries.length + itemCount);
  for (let option = 0; costs && option < costs.length; option++) extent += costs[option];
  return Math.min(MAX_SCALE, 2 ** Math.floor(51 - Math.log2(extent))) || 0;
}

function netsOf(problem: CoverProblem, scale: number, rates: Float64Array): Float64Array {
  const { starts, entries, colors, costs } = problem;
  const nets = new Float64Array(optionCount(problem));
  for (let option = 0; option < nets.length; option++) {
    let net = costs ? costs[option] * scale : 0;
    for (let entry = starts[option], end = starts[option + 1]; entry < end; entry++) {
      if (colors === undefined || colors[entry] === 0) net -= rates[entries[entry]];
    }
    nets[option] = net;
  }
  return nets;
}

/** With `isFree`, every option costs 0. */
export function levy(encoding: Encoding, taxes: Taxes, isFree: boolean = false): Levy {
  const { least, most } = rangesOf(encoding.problem);
  const problem = { ...encoding.problem, costs: isFree ? undefined : encoding.problem.costs };
  const finest = scaleFor(problem, taxes);
  const scale = Math.max(1, finest);
  const rates = new Float64Array(problem.itemCount).map((_, item) =>
    finest < 1 ? 0 : Math.round(taxes[item] * scale),
  );
  const nets = netsOf(problem, scale, rates);
  let floor = rates.reduce((sum, rate, item) => sum + rate * (rate > 0 ? least : most)[item], 0);
  floor = nets.reduce((sum, net) => sum + Math.min(net, 0), floor);
  for (const option of new Set(encoding.refused)) floor -= Math.min(nets[option], 0);
  for (const option of new Set(encoding.taken)) floor += Math.max(nets[option], 0);
  return { scale, rates, nets, floor };
}

/** The least whole cost that the floor allows. */
export function leastCost({ floor, scale }: Levy): number {
  return Math.max(0, Math.ceil(floor / scale));
}
