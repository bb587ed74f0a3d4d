import { type CoverProblem, optionCount } from "../../core/problem.js";
import type { Random } from "../../core/random.js";
import { range } from "../../core/range.js";

/** The same problem with its items and options in a random order. */
export function shuffleProblem(problem: CoverProblem, random: Random): CoverProblem {
  const { primaryCount, itemCount, bounds } = problem;
  const items = range(itemCount);
  const sources = [items.slice(0, primaryCount), items.slice(primaryCount)].flatMap((kind) =>
    random.shuffled(kind),
  );
  sources.forEach((source, item) => (items[source] = item));

  const starts = new Int32Array(problem.starts.length);
  const entries = new Int32Array(problem.entries.length);
  const colors = problem.colors && new Int32Array(entries.length);
  let next = 0;
  random.shuffled(range(optionCount(problem))).forEach((source, option) => {
    for (let entry = problem.starts[source]; entry < problem.starts[source + 1]; entry++) {
      if (colors) colors[next] = problem.colors![entry];
      entries[next++] = items[problem.entries[entry]];
    }
    starts[option + 1] = next;
  });
  const moved = (bound: Int32Array): Int32Array => bound.map((_, item) => bound[sources[item]]);
  return {
    primaryCount,
    itemCount,
    starts,
    entries,
    colors,
    bounds: bounds && { least: moved(bounds.least), most: moved(bounds.most) },
  };
}
