import { neighbours } from "../conditions.js";
import { type ConstraintType, links } from "./constraint.js";

export const blackDot: ConstraintType = {
  title: "Black dot",
  plural: "black dots",
  meaning: "Of two neighbours, one is twice the other.",
  mayLoop: true,
  holds: (digits) => links(digits).every((two) => Math.max(...two) / Math.min(...two) === 2),
  conditions: (clue) => neighbours(clue, (x, y) => y === 2 * x || x === 2 * y),
  marks: (clue) =>
    links(clue.cells).map((cells) => ({ shape: "circle", cells, radius: 0.13, color: "#000" })),
};
