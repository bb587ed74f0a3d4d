import { pair } from "../conditions.js";
import { type ConstraintType, GREY } from "./constraint.js";

export const palindrome: ConstraintType = {
  plural: "palindromes",
  holds: (digits) => digits.join() === digits.toReversed().join(),
  conditions: (clue) =>
    clue.cells
      .slice(0, clue.cells.length >> 1)
      .map((cell, i) => pair(clue, [cell, clue.cells.at(-1 - i)!], (x, y) => x === y)),
  marks: ({ cells }) => [{ shape: "line", cells, color: GREY, width: 0.25 }],
};
