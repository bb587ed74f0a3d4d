import { neighbours } from "../conditions.js";
import type { ConstraintType } from "./constraint.js";

export const equal: ConstraintType = {
  plural: "equal cells",
  holds: (digits) => new Set(digits).size === 1,
  conditions: (clue) => neighbours(clue, (x, y) => x === y),
  marks: ({ cells }) => [{ shape: "cage", cells, text: "=" }],
};
