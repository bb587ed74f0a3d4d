import { pair } from "../conditions.js";
import { type ConstraintType, GREY } from "./constraint.js";

export const palindrome: ConstraintType = {
  title: "Palindrome",
  plural: "palindromes",
  meaning: "The line reads the same both ways.",
  holds: (digits) => digits.join() === digits.toReversed().join(),
  conditions: (clue) =>
    clue.cells
      .slice(0, clue.cells.length >> 1)
      .map((cell, i) => pair(clue, [cell, clue.cells.at(-1 - i)!], (x, y) => x === y)),
  marks: ({ cells }) => [{ shape: "line", cells, color: GREY, width: 0.25 }],
};
