import { automaton, MAX_WEIGHT, TooManyStates } from "../conditions.js";
import { digitsUpTo } from "../digit-sets.js";
import { type ConstraintType, digitList } from "./constraint.js";

function times(list: readonly number[], digit: number): number {
  return list.filter((other) => other === digit).length;
}

export const quad: ConstraintType<{ digits: number[] }> = {
  title: "Quadruple",
  plural: "quadruples",
  meaning: "The cells hold each of the digits, as often as it is listed.",
  fields: { digits: digitList },
  leastCells: 1,
  fault: ({ cells, digits }) =>
    digits.length > cells.length ? "lists more digits than it has cells" : undefined,
  holds: (held, { digits }) => digits.every((digit) => times(held, digit) >= times(digits, digit)),
  conditions(clue) {
    const { cells, digits, size } = clue;
    // The state counts the digits that are still wanted: a place for each, and last their total.
    const radices = digitsUpTo(size).map((digit) => times(digits, digit) + 1);
    const places = radices.reduce((all, radix) => [...all, all.at(-1)! * radix], [1]);
    const total = places[size];
    // Each choice of wanted digits is reached by a transition of its own.
    if (total - 1 > MAX_WEIGHT) throw new TooManyStates();
    return [
      automaton<number>(clue, {
        start: total - 1 + digits.length * total,
        next(wanted, digit, index) {
          const isWanted = Math.floor(wanted / places[digit - 1]) % radices[digit - 1] > 0;
          const rest = isWanted ? wanted - places[digit - 1] - total : wanted;
          return Math.floor(rest / total) < cells.length - index ? rest : undefined;
        },
        accepts: (wanted) => wanted === 0,
      }),
    ];
  },
  marks: ({ cells, digits }) => [{ shape: "circle", cells, radius: 0.3, text: digits.join(" ") }],
};
