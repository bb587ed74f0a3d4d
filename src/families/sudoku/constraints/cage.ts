import { allDifferent, setsAddingUp } from "../conditions.js";
import { sumRange } from "../digit-sets.js";
import { type ConstraintType, total } from "./constraint.js";

export const cage: ConstraintType<{ sum?: number }> = {
  title: "Cage",
  plural: "cages",
  meaning: "No digit repeats, and the digits add up to the sum if there is one.",
  fields: { sum: (sum) => (sum === undefined || typeof sum === "number" ? undefined : "a number") },
  leastCells: 0,
  fault({ cells: { length }, size, sum }) {
    if (length < 1 || length > size) return `has ${length} cells, but must have 1 to ${size}`;
    const [least, most] = sumRange(length, size);
    if (sum === undefined || (Number.isInteger(sum) && sum >= least && sum <= most))
      return undefined;
    return `has the sum ${sum}, but its cells can only add up to ${least} to ${most}`;
  },
  holds: (digits, { sum }) =>
    new Set(digits).size === digits.length && (sum === undefined || total(digits) === sum),
  conditions: (clue) =>
    clue.sum === undefined ? allDifferent(clue) : [setsAddingUp(clue, clue.cells, clue.sum)],
  marks: ({ cells, sum }) => [{ shape: "cage", cells, text: String(sum ?? "") }],
};
