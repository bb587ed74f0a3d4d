import { automaton, type Condition, FEW_CHOICES } from "../conditions.js";
import { countDigitSets, digitSets, digitsUpTo, setOf } from "../digit-sets.js";
import { type Clue, type ConstraintType, total, wholeFrom } from "./constraint.js";

type XSum = Clue<{ sum: number }>;

/** Where no digit repeats, a case is the set of the first X digits. */
function byCases({ cells, size, sum }: XSum): Condition | undefined {
  const lengths = digitsUpTo(cells.length);
  if (total(lengths.map((x) => countDigitSets(x, sum, size))) > FEW_CHOICES) return undefined;
  const cases = lengths.flatMap((x) => {
    const first = setOf([x]);
    return digitSets(x, sum, size)
      .filter((set) => set & first)
      .map((set) =>
        cells.map((_, i) => (i === 0 ? first : i < x ? set ^ first : ((1 << size) - 1) ^ set)),
      );
  });
  return { form: "cases", cells, cases };
}

/** The state is how many digits are still to be added, and what they must give. */
function byAutomaton(clue: XSum): Condition {
  return automaton(clue, {
    start: [0, clue.sum],
    next([left, owed], digit, index) {
      if (index > 0 && left === 0) return [left, owed];
      const [count, rest] = [(index === 0 ? digit : left) - 1, owed - digit];
      return rest >= count && rest <= count * clue.size ? [count, rest] : undefined;
    },
    accepts: ([left]) => left === 0,
  });
}

export const xSum: ConstraintType<{ sum: number }> = {
  title: "X-sum",
  plural: "X-sums",
  meaning: "The first X digits add up to the sum, where X is the first of them.",
  fields: { sum: wholeFrom(0) },
  leastCells: 1,
  holds: (digits, { sum }) =>
    digits[0] <= digits.length && total(digits.slice(0, digits[0])) === sum,
  conditions: (clue) => [(clue.areApart(clue.cells) && byCases(clue)) || byAutomaton(clue)],
  marks: ({ cells, sum }) => [{ shape: "outside", cells, text: String(sum), frame: "circle" }],
};
