import { automaton } from "../conditions.js";
import { type ConstraintType, digitList } from "./constraint.js";

export const quad: ConstraintType<{ digits: number[] }> = {
  plural: "quadruples",
  fields: { digits: digitList },
  leastCells: 1,
  fault: ({ cells, digits }) =>
    digits.length > cells.length ? "lists more digits than it has cells" : undefined,
  holds(held, { digits }) {
    const times = (list: readonly number[], digit: number): number =>
      list.filter((other) => other === digit).length;
    return digits.every((digit) => times(held, digit) >= times(digits, digit));
  },
  conditions: (clue) => [
    // The state is the digits that are still wanted.
    automaton<number[]>(clue, {
      start: clue.digits.toSorted((a, b) => a - b),
      next(wanted, digit, index) {
        const rest = wanted.includes(digit) ? wanted.toSpliced(wanted.indexOf(digit), 1) : wanted;
        return rest.length < clue.cells.length - index ? rest : undefined;
      },
      accepts: (wanted) => wanted.length === 0,
    }),
  ],
  marks: ({ cells, digits }) => [{ shape: "circle", cells, radius: 0.3, text: digits.join(" ") }],
};
