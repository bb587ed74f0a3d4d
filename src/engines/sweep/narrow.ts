// The sweep cannot start below some choices, as a walk can, so givens become part of its problem.
import { type CoverProblem, optionCount } from "../../core/problem.js";
import { range } from "../../core/range.js";
import type { Encoding } from "../../families/puzzle.js";

const NO_OPTION = -1;

/** Leaves out the options that a taken one excludes, so that they do not widen the frontier. */
function liveOptions({ problem, taken, refused }: Encoding): number[] {
  const { primaryCount, itemCount, starts, entries, colors, bounds } = problem;
  const owners = new Int32Array(itemCount).fill(NO_OPTION);
  for (const option of taken) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const item = entries[entry];
      const isShared = item < primaryCount ? bounds && bounds.most[item] > 1 : colors?.[entry];
      if (!isShared) owners[item] = option;
    }
  }
  const isRefused = new Set(refused);
  return range(optionCount(problem)).filter((option) => {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const owner = owners[entries[entry]];
      if (owner !== NO_OPTION && owner !== option) return false;
    }
    return !isRefused.has(option);
  });
}

/** A problem with as many covers as the encoding. Each taken option gets an item of its own. */
export function narrowed(encoding: Encoding): CoverProblem {
  const { problem, taken, refused } = encoding;
  if (taken.length + refused.length === 0) return problem;
  const ownItems = new Map([...new Set(taken)].map((option, item) => [option, item]));
  const added = ownItems.size;
  const [starts, entries, colors] = [[0], [] as number[], [] as number[]];
  for (const option of liveOptions(encoding)) {
    for (let entry = problem.starts[option]; entry < problem.starts[option + 1]; entry++) {
      entries.push(added + problem.entries[entry]);
      colors.push(problem.colors?.[entry] ?? 0);
    }
    if (ownItems.has(option)) {
      entries.push(ownItems.get(option)!);
      colors.push(0);
    }
    starts.push(entries.length);
  }
  const { bounds } = problem;
  const widened = (bound: Int32Array): Int32Array =>
    Int32Array.from([...range(added).fill(1), ...bound]);
  return {
    primaryCount: added + problem.primaryCount,
    itemCount: added + problem.itemCount,
    starts: Int32Array.from(starts),
    entries: Int32Array.from(entries),
    colors: Int32Array.from(colors),
    bounds: bounds && { least: widened(bounds.least), most: widened(bounds.most) },
  };
}
