import { range } from "../../../core/range.js";
import { automaton, type Condition, FEW_CHOICES } from "../conditions.js";
import { countDigitSets, digitSets, setOf } from "../digit-sets.js";
import { type Clue, type ConstraintType, total, wholeFrom } from "./constraint.js";

type Sandwich = Clue<{ sum: number }>;

/** Where no digit repeats, a case is the set of digits in the filling, and where that lies. */
function byCases({ cells, size, sum }: Sandwich): Condition | undefined {
  const lengths = range(cells.length - 1);
  // The digits of a filling run from 2, so each is one more than in these sets.
  const counts = lengths.map((n) => countDigitSets(n, sum - n, size - 2) * (cells.length - n - 1));
  if (total(counts) > FEW_CHOICES) return undefined;
  const crusts = setOf([1, size]);
  const cases = lengths.flatMap((length) =>
    digitSets(length, sum - length, size - 2).flatMap((set) => {
      const filling = set << 1;
      const outside = ((1 << size) - 1) ^ filling ^ crusts;
      const sandwiched = [crusts, ...range(length).fill(filling), crusts];
      return range(cells.length - length - 1).map((start) =>
        cells.map((_, i) => sandwiched[i - start] ?? outside),
      );
    }),
  );
  return { form: "cases", cells, cases };
}

/** The state is the crusts that have come, added up, and the filling so far. */
function byAutomaton(clue: Sandwich): Condition {
  const { size, sum } = clue;
  return automaton(clue, {
    start: [0, 0],
    next([crusts, filling], digit) {
      const isOpen = crusts === 1 || crusts === size;
      if (digit === 1 || digit === size) {
        return crusts === 0 || crusts + digit === size + 1 ? [crusts + digit, filling] : undefined;
      }
      if (!isOpen) return [crusts, filling];
      return filling + digit <= sum ? [crusts, filling + digit] : undefined;
    },
    accepts: ([crusts, filling]) => crusts === size + 1 && filling === sum,
  });
}

export const sandwich: ConstraintType<{ sum: number }> = {
  title: "Sandwich sum",
  plural: "sandwich sums",
  meaning: "The digits between the 1 and the greatest digit add up to the sum.",
  fields: { sum: wholeFrom(0) },
  holds(digits, { size, sum }) {
    const ends = [...digits.keys()].filter((i) => digits[i] === 1 || digits[i] === size);
    if (ends.length !== 2 || digits[ends[0]] === digits[ends[1]]) return false;
    return total(digits.slice(ends[0] + 1, ends[1])) === sum;
  },
  conditions: (clue) => [(clue.areApart(clue.cells) && byCases(clue)) || byAutomaton(clue)],
  marks: ({ cells, sum }) => [{ shape: "outside", cells, text: String(sum) }],
};
