// A problem restated under taxes, so that a cover costs the floor plus the net costs of its options.
// Branch and bound needs those to be from 0, and to be all that is paid. So two kinds of thing become
// a choice between two options of a new item: an option whose net cost is negative, which pays if it is
// left out, and each step of a taxed item's range, which pays if it lies on the dear side.
//
// Stored searches name options by their place in the result, so that must never change.
import { packProblem } from "../../core/problem.js";
import { range } from "../../core/range.js";
import type { Encoding } from "../../families/puzzle.js";
import type { NetCosts } from "../net-costs.js";
import { levy, rangesOf, type Taxes } from "./taxes.js";

interface Option {
  /** A secondary item `i` is `~i`, since the primary ones are still being numbered. */
  readonly items: number[];
  readonly colors?: ArrayLike<number>;
  readonly cost: number;
  /** Its number in the original, if it is not new. */
  readonly source?: number;
}

/** The cheapest options are first, and those that no cover under the ceiling can hold are left out. */
export function taxedEncoding(
  encoding: Encoding,
  taxes: Taxes,
  ceiling: number = Infinity,
): Encoding & { problem: NetCosts } {
  const { primaryCount, itemCount, starts, entries, colors } = encoding.problem;
  const { scale, rates, nets, floor } = levy(encoding, taxes);
  const ceilingOf = (cost: number): number => (cost - 1) * scale - floor + 1;
  const funds = ceilingOf(ceiling);
  const ranges = rangesOf(encoding.problem);
  const least = Array.from(ranges.least.subarray(0, primaryCount));
  const most = Array.from(ranges.most.subarray(0, primaryCount), (times) => Math.max(1, times));
  const options: Option[] = [];
  let secondaryCount = itemCount - primaryCount;
  const addPrimary = (): number => {
    most.push(1);
    return least.push(1) - 1;
  };
  const add = (option: Option): unknown => option.cost < funds && options.push(option);

  /** For each taxed secondary item, a primary one that sees whether it is used. */
  const twins = new Map<number, number>();
  rates.forEach((rate, item) => {
    const width = ranges.most[item] - ranges.least[item];
    if (rate === 0 || width === 0) return;
    const steps = Math.max(1, Math.min(width, Math.floor(funds / Math.abs(rate))));
    const filled = item < primaryCount ? item : twins.set(item, addPrimary()).get(item)!;
    least[filled] = most[filled] = rate > 0 ? ranges.least[item] + steps : ranges.most[item];
    // The search would branch on a choice far too early, and this needs none.
    if (steps === 1 && rate < 0) return void add({ items: [filled], cost: -rate });
    // A step is filled in only after the one before it, or alike covers would be met many times.
    for (let step = 0; step < steps; step++, secondaryCount++) {
      const choice = addPrimary();
      add({ items: [choice, filled, ~secondaryCount], cost: Math.max(-rate, 0) });
      add({ items: [choice, ~(secondaryCount + 1)], cost: Math.max(rate, 0) });
    }
    secondaryCount++;
  });

  const [taken, refused] = [new Set(encoding.taken), new Set(encoding.refused)];
  for (let source = 0; source < nets.length; source++) {
    const isTaken = taken.has(source);
    const net = isTaken ? 0 : nets[source];
    if (!isTaken && (net >= funds || refused.has(source))) continue;
    const own = entries.subarray(starts[source], starts[source + 1]);
    const paints = colors?.subarray(starts[source], starts[source + 1]);
    const items: number[] = [];
    for (const item of own) items.push(item < primaryCount ? item : ~(item - primaryCount));
    if (twins.size > 0)
      own.forEach((item, i) => twins.has(item) && !paints?.[i] && items.push(twins.get(item)!));
    if (net < 0) {
      items.push(addPrimary());
      add({ items: items.slice(-1), cost: -net });
    }
    options.push({ items, colors: paints, cost: Math.max(net, 0), source });
  }

  options.sort((a, b) => a.cost - b.cost);
  const problem = packProblem(
    least.length,
    least.length + secondaryCount,
    options.map(({ items }) => items.map((item) => (item < 0 ? least.length + ~item : item))),
  );
  const painted = colors && new Int32Array(problem.entries.length);
  options.forEach((option, i) => painted?.set(option.colors ?? [], problem.starts[i]));
  const among = (sources: Set<number | undefined>): number[] =>
    range(options.length).filter((i) => sources.has(options[i].source));
  return {
    problem: {
      ...problem,
      colors: painted,
      bounds: { least: Int32Array.from(least), most: Int32Array.from(most) },
      costs: Float64Array.from(options, ({ cost }) => cost),
      ceilingOf,
    },
    taken: among(taken),
    refused: among(refused),
    weighted: false,
    decode: (chosen) =>
      encoding.decode(Array.from(chosen).flatMap((option) => options[option].source ?? [])),
  };
}
