import { type CoverProblem, optionCount } from "../../core/problem.js";
import type { Random } from "../../core/random.js";
import { range } from "../../core/range.js";
import { reorderedProblem } from "../reorder.js";

/** The same problem with its items and options in a random order. */
export function shuffleProblem(problem: CoverProblem, random: Random): CoverProblem {
  const { primaryCount, itemCount, bounds } = problem;
  const items = range(itemCount);
  const sources = [items.slice(0, primaryCount), items.slice(primaryCount)].flatMap((kind) =>
    random.shuffled(kind),
  );
  sources.forEach((source, item) => (items[source] = item));

  const shuffled = reorderedProblem(problem, random.shuffled(range(optionCount(problem))));
  const moved = (bound: Int32Array): Int32Array => bound.map((_, item) => bound[sources[item]]);
  return {
    ...shuffled,
    entries: shuffled.entries.map((item) => items[item]),
    bounds: bounds && { least: moved(bounds.least), most: moved(bounds.most) },
  };
}
