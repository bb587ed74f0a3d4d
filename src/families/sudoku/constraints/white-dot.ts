import { neighbours } from "../conditions.js";
import { type ConstraintType, links } from "./constraint.js";

export const whiteDot: ConstraintType = {
  title: "White dot",
  plural: "white dots",
  meaning: "Neighbours differ by 1.",
  mayLoop: true,
  holds: (digits) => links(digits).every(([a, b]) => Math.abs(a - b) === 1),
  conditions: (clue) => neighbours(clue, (x, y) => y === x + 1 || y === x - 1),
  marks: (clue) => links(clue.cells).map((cells) => ({ shape: "circle", cells, radius: 0.13 })),
};
