import { type Condition, pair } from "../conditions.js";
import type { ConstraintType } from "./constraint.js";

const SAND = "#e3cfa4";

export const slowThermo: ConstraintType = {
  title: "Slow thermometer",
  plural: "slow thermometers",
  meaning: "No digit is less than the one before, from the bulb in the first cell.",
  holds: (digits) => digits.every((digit, i) => i === 0 || digit >= digits[i - 1]),
  conditions: (clue) =>
    clue.cells.flatMap((cell, i, cells) => {
      // It must rise from any cell of the same house, and the nearest of those says the most.
      const peer = cells.slice(0, i).findLastIndex((other) => clue.areApart([other, cell]));
      const own: Condition[] = [];
      if (peer >= 0) own.push(pair(clue, [cells[peer], cell], (x, y) => x < y));
      if (peer < i - 1) own.push(pair(clue, [cells[i - 1], cell], (x, y) => x <= y));
      return own;
    }),
  marks: ({ cells }) => [
    { shape: "line", cells, color: SAND, width: 0.3 },
    { shape: "circle", cells: [cells[0]], color: SAND, radius: 0.39 },
  ],
};
