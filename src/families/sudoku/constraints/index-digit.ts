import { digitsUpTo, setOf } from "../digit-sets.js";
import { type ConstraintType, optional, wholeWithin } from "./constraint.js";

export const index: ConstraintType<{ digit: number; at?: number }> = {
  title: "Index",
  plural: "indexes",
  meaning:
    "The Xth cell holds the digit, where X is in the cell at the given place, by default the first. It gives numbered rooms.",
  fields: {
    digit: wholeWithin(1, ({ size }) => size),
    at: optional(wholeWithin(1, ({ cells }) => cells.length)),
  },
  holds: (digits, { digit, at = 1 }) => digits[digits[at - 1] - 1] === digit,
  conditions(clue) {
    const { cells, size, digit, at = 1 } = clue;
    const [all, wanted] = [(1 << size) - 1, setOf([digit])];
    const cases = digitsUpTo(Math.min(size, cells.length)).map((x) => {
      const sets = cells.map((cell, i) =>
        i === x - 1 ? wanted : clue.areApart([cell, cells[x - 1]]) ? all ^ wanted : all,
      );
      sets[at - 1] &= setOf([x]);
      return sets;
    });
    return [{ form: "cases", cells, cases: cases.filter((sets) => sets[at - 1] !== 0) }];
  },
  marks: ({ cells, digit, at = 1 }) => [
    at === 1
      ? { shape: "outside", cells, text: String(digit), frame: "diamond" }
      : { shape: "outside", cells, text: `${digit}@${at}` },
  ],
};
