import { addingUp } from "../conditions.js";
import { type ConstraintType, shareAnEdge, total, wholeFrom } from "./constraint.js";

const NUMERALS: Partial<Record<number, string>> = { 5: "V", 10: "X" };

export const sum: ConstraintType<{ sum: number }> = {
  title: "Sum",
  plural: "sums",
  meaning: "The digits add up to the sum, and may repeat. It gives little killers, X and V.",
  fields: { sum: wholeFrom(0) },
  leastCells: 1,
  holds: (digits, clue) => total(digits) === clue.sum,
  conditions: (clue) => [addingUp(clue, { added: clue.cells, subtracted: [], sum: clue.sum })],
  marks(clue) {
    const [cells, text] = [clue.cells, String(clue.sum)];
    if (!shareAnEdge(clue)) return [{ shape: "outside", cells, text }];
    return [{ shape: "label", cells, text: NUMERALS[clue.sum] ?? text }];
  },
};
