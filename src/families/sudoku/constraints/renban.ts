import { range } from "../../../core/range.js";
import type { ConstraintType } from "./constraint.js";

export const renban: ConstraintType = {
  title: "Renban",
  plural: "renban lines",
  meaning: "The digits are a run, in any order, with no repeat.",
  holds: (digits) =>
    digits.toSorted((a, b) => a - b).every((digit, i, sorted) => digit === sorted[0] + i),
  conditions({ cells, size }) {
    const starts = range(Math.max(0, size - cells.length + 1));
    return [
      { form: "sets", cells, sets: starts.map((start) => ((1 << cells.length) - 1) << start) },
    ];
  },
  marks: ({ cells }) => [{ shape: "line", cells, color: "#eab3f2", width: 0.3 }],
};
