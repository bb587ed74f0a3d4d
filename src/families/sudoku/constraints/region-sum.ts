import { addingUp } from "../conditions.js";
import type { ConstraintType } from "./constraint.js";

export const regionSum: ConstraintType = {
  title: "Region sum line",
  plural: "region sum lines",
  meaning: "Each stretch within one box or region has the same sum.",
  fault: ({ cells, boxOf }) =>
    cells.every(boxOf) ? undefined : "needs boxes or regions, which this board lacks",
  holds(digits, { cells, boxOf }) {
    const sums: number[] = [];
    digits.forEach((digit, i) => {
      const goesOn = i > 0 && boxOf(cells[i]) === boxOf(cells[i - 1]);
      sums.push(digit + (goesOn ? sums.pop()! : 0));
    });
    return new Set(sums).size === 1;
  },
  conditions(clue) {
    const { cells, boxOf } = clue;
    const starts = [...cells.keys()].filter((i) => !i || boxOf(cells[i]) !== boxOf(cells[i - 1]));
    // The shortest stretch has the fewest sums to choose from, so the others are held to it.
    const [shortest, ...others] = starts
      .map((start, i) => cells.slice(start, starts[i + 1]))
      .sort((a, b) => a.length - b.length);
    return others.map((added) => addingUp(clue, { added, subtracted: shortest, sum: 0 }));
  },
  marks: ({ cells }) => [{ shape: "line", cells, color: "#9fd3f7", width: 0.25 }],
};
