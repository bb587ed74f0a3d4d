import { automaton } from "../conditions.js";
import { type ConstraintType, wholeFrom } from "./constraint.js";

export const skyscraper: ConstraintType<{ seen: number }> = {
  title: "Skyscraper",
  plural: "skyscrapers",
  meaning: "So many digits are seen: those that are greater than all before them.",
  fields: { seen: wholeFrom(0) },
  leastCells: 1,
  holds: (digits, { seen }) =>
    digits.filter((digit, i) => digits.slice(0, i).every((other) => other < digit)).length === seen,
  conditions(clue) {
    const areApart = clue.areApart(clue.cells);
    return [
      automaton(clue, {
        start: [0, 0],
        next([tallest, seen], digit, index) {
          // Different digits cannot all hide behind a low one.
          if (areApart && (digit === tallest || Math.max(digit, tallest) <= index))
            return undefined;
          if (digit <= tallest) return [tallest, seen];
          return seen < clue.seen ? [digit, seen + 1] : undefined;
        },
        accepts: ([, seen]) => seen === clue.seen,
      }),
    ];
  },
  marks: ({ cells, seen }) => [{ shape: "outside", cells, text: String(seen), frame: "square" }],
};
