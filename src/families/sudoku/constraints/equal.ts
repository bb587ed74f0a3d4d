import { neighbours } from "../conditions.js";
import type { ConstraintType } from "./constraint.js";

export const equal: ConstraintType = {
  title: "Equal cells",
  plural: "equal cells",
  meaning: "The digits are all the same.",
  holds: (digits) => new Set(digits).size === 1,
  conditions: (clue) => neighbours(clue, (x, y) => x === y),
  marks: ({ cells }) => [{ shape: "cage", cells, text: "=" }],
};
