import { range } from "../../../core/range.js";
import { addingUp, automaton, type Condition } from "../conditions.js";
import { type Clue, type ConstraintType, wholeFrom } from "./constraint.js";
import { isClosed, loopFault, onceRound } from "./loops.js";

type SumLine = Clue<{ sum: number }>;

/** The state is what the stretch in hand has so far. */
function openLine(clue: SumLine): Condition {
  const { sum } = clue;
  return automaton<number>(clue, {
    start: 0,
    next: (part, digit) => (part + digit <= sum ? (part + digit) % sum : undefined),
    accepts: (part) => part === 0,
  });
}

/**
 * The first cell may be anywhere in its stretch, so the state is all that the stretch in hand may have so far.
 * A total that is a multiple of the sum then makes the last stretch meet the first.
 */
function closedLine(clue: SumLine): Condition[] {
  const { cells, size, sum } = clue;
  if (cells.length * size < 2 * sum) return [addingUp(clue, { added: cells, subtracted: [], sum })];
  return [
    automaton<number>(clue, {
      start: 0,
      next: (rest, digit) => (rest + digit) % sum,
      accepts: (rest) => rest === 0,
    }),
    automaton(clue, {
      start: range(sum),
      next(parts, digit) {
        const open = parts.filter((part) => part + digit < sum).map((part) => part + digit);
        if (parts.includes(sum - digit)) open.unshift(0);
        return open.length > 0 ? open : undefined;
      },
      accepts: () => true,
    }),
  ];
}

export const sumLine: ConstraintType<{ sum: number }> = {
  title: "Sum line",
  plural: "sum lines",
  meaning: "The line can be cut into stretches that each add up to the sum.",
  fields: { sum: wholeFrom(1) },
  mayLoop: true,
  fault: loopFault,
  holds(digits, clue) {
    const line = onceRound(clue, digits);
    return range(isClosed(clue.cells) ? line.length : 1).some((cut) => {
      let owed = 0;
      for (const digit of [...line.slice(cut), ...line.slice(0, cut)])
        owed = (owed === 0 ? clue.sum : owed) - digit;
      return owed === 0;
    });
  },
  conditions: (clue) =>
    isClosed(clue.cells) ? closedLine({ ...clue, cells: onceRound(clue) }) : [openLine(clue)],
  marks: ({ cells, sum }) => [
    { shape: "line", cells, color: "#b3c46b", width: 0.16, text: `S${sum}` },
  ],
};
