// The rules, stated plainly. No engine is involved.
import { type CoverProblem, optionCount } from "../../core/problem.js";

export function solvesCover(problem: CoverProblem, options: readonly number[]): boolean {
  const { primaryCount, itemCount, starts, entries, colors, bounds } = problem;
  if (new Set(options).size < options.length) return false;
  const uses = new Int32Array(itemCount);
  const itemColors = new Int32Array(itemCount);
  for (const option of options) {
    if (!Number.isInteger(option) || option < 0 || option >= optionCount(problem)) return false;
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const [item, color] = [entries[entry], colors?.[entry] ?? 0];
      const isShared = item >= primaryCount && uses[item] > 0;
      if (isShared && (color === 0 || color !== itemColors[item])) return false;
      uses[item]++;
      itemColors[item] = color;
    }
  }
  return uses
    .subarray(0, primaryCount)
    .every((n, item) => n >= (bounds?.least[item] ?? 1) && n <= (bounds?.most[item] ?? 1));
}
