import { neighbours } from "../conditions.js";
import { type ConstraintType, links } from "./constraint.js";

export const whiteDot: ConstraintType = {
  plural: "white dots",
  mayLoop: true,
  holds: (digits) => links(digits).every(([a, b]) => Math.abs(a - b) === 1),
  conditions: (clue) => neighbours(clue, (x, y) => y === x + 1 || y === x - 1),
  marks: (clue) => links(clue.cells).map((cells) => ({ shape: "circle", cells, radius: 0.13 })),
};
