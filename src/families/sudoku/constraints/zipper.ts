import { addingUp, automaton, type Condition } from "../conditions.js";
import type { Clue, ConstraintType } from "./constraint.js";

/** Reads the pairs in turn. The state is their sum, once it is known, and the first digit of a pair. */
function sameSums(clue: Clue, pairs: readonly (readonly number[])[]): Condition {
  const areApart = pairs.map((two) => clue.areApart(two));
  return automaton(
    { ...clue, cells: pairs.flat() },
    {
      start: [0, 0],
      next([sum, first], digit, index) {
        if (index % 2 === 0) return [sum, digit];
        if (digit === first && areApart[index >> 1]) return undefined;
        return index === 1 || first + digit === sum ? [first + digit, 0] : undefined;
      },
      accepts: () => true,
    },
  );
}

export const zipper: ConstraintType = {
  title: "Zipper line",
  plural: "zipper lines",
  meaning:
    "Digits equally far from the middle have the same sum, which is the middle digit if there is one.",
  holds(digits) {
    const sums = digits.map((digit, i) =>
      2 * i + 1 === digits.length ? digit : digit + digits.at(-1 - i)!,
    );
    return new Set(sums).size === 1;
  },
  conditions(clue) {
    const { cells } = clue;
    const half = cells.length >> 1;
    const pairs = cells.slice(0, half).map((cell, i) => [cell, cells[cells.length - 1 - i]]);
    if (cells.length % 2 === 0) return half > 1 ? [sameSums(clue, pairs)] : [];
    return pairs.map((added) => addingUp(clue, { added, subtracted: [cells[half]], sum: 0 }));
  },
  marks: ({ cells }) => [{ shape: "line", cells, color: "#a99cf5", width: 0.16 }],
};
