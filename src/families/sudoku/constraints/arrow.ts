import { addingUp } from "../conditions.js";
import { type ConstraintType, total } from "./constraint.js";

export const arrow: ConstraintType = {
  title: "Arrow",
  plural: "arrows",
  meaning: "The first digit is the sum of the rest.",
  holds: ([first, ...rest]) => first === total(rest),
  conditions: (clue) => [
    addingUp(clue, { added: clue.cells.slice(1), subtracted: [clue.cells[0]], sum: 0 }),
  ],
  marks: ({ cells }) => [
    { shape: "line", cells, color: "#8c959f", width: 0.05, hasHead: true },
    { shape: "circle", cells: [cells[0]], radius: 0.4 },
  ],
};
