import { pair } from "../conditions.js";
import { type ConstraintType, GREY, links, shareAnEdge } from "./constraint.js";

export const thermo: ConstraintType = {
  title: "Thermometer",
  plural: "thermometers",
  meaning: "Each digit is greater than the one before, from the bulb in the first cell.",
  holds: (digits) => digits.every((digit, i) => i === 0 || digit > digits[i - 1]),
  conditions: (clue) =>
    links(clue.cells).map((two, i, { length }) =>
      // Each digit leaves room for those before and after it.
      pair(clue, two, (x, y) => i < x && x < y && y + length - i - 1 <= clue.size),
    ),
  marks(clue) {
    const { cells } = clue;
    if (shareAnEdge(clue)) return [{ shape: "less-than", cells }];
    return [
      { shape: "line", cells, color: GREY, width: 0.3 },
      { shape: "circle", cells: [cells[0]], color: GREY, radius: 0.39 },
    ];
  },
};
