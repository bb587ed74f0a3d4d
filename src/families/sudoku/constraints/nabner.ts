import { type Condition, FEW_CHOICES, pair } from "../conditions.js";
import type { ConstraintType } from "./constraint.js";

/** The sets of `count` digits up to `top`, of which no two are consecutive. */
function spacedSets(count: number, top: number): number[] {
  if (count === 0) return [0];
  if (2 * count - 1 > top) return [];
  const withTop = spacedSets(count - 1, top - 2).map((set) => set | (1 << (top - 1)));
  return [...spacedSets(count, top - 1), ...withTop];
}

export const nabner: ConstraintType = {
  title: "Nabner line",
  plural: "nabner lines",
  meaning: "No two digits are equal or consecutive, wherever they are on the line.",
  holds: (digits) =>
    digits.toSorted((a, b) => a - b).every((d, i, sorted) => i === 0 || d - sorted[i - 1] > 1),
  conditions(clue) {
    const { cells, size } = clue;
    const sets = spacedSets(cells.length, size);
    const together: Condition = { form: "sets", cells, sets };
    if (sets.length === 0) return [together];
    // The pairs say it all. The sets also show which digits a long line needs.
    const pairs = cells.flatMap((cell, i) =>
      cells.slice(0, i).map((other) => pair(clue, [other, cell], (x, y) => y > x + 1 || y < x - 1)),
    );
    return cells.length > 2 && sets.length <= FEW_CHOICES ? [...pairs, together] : pairs;
  },
  marks: ({ cells }) => [{ shape: "line", cells, color: "#f5dc4e", width: 0.25 }],
};
