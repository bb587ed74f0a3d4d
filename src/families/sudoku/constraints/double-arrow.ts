import { addingUp } from "../conditions.js";
import { type ConstraintType, total } from "./constraint.js";

export const doubleArrow: ConstraintType = {
  title: "Double arrow",
  plural: "double arrows",
  meaning: "The two ends add up to the same as the digits between them.",
  leastCells: 3,
  holds: (digits) => 2 * (digits[0] + digits.at(-1)!) === total(digits),
  conditions(clue) {
    const { cells } = clue;
    const ends = [cells[0], cells.at(-1)!];
    return [addingUp(clue, { added: cells.slice(1, -1), subtracted: ends, sum: 0 })];
  },
  marks: ({ cells }) => [
    { shape: "line", cells, color: "#8c959f", width: 0.05, text: "DA" },
    { shape: "circle", cells: [cells[0]], radius: 0.4 },
    { shape: "circle", cells: [cells.at(-1)!], radius: 0.4 },
  ],
};
