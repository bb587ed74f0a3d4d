import { range } from "../../../core/range.js";
import { addingUp, automaton, type Condition } from "../conditions.js";
import { type Clue, type ConstraintType, links, wholeFrom } from "./constraint.js";
import { isClosed, loopFault, onceRound } from "./loops.js";

type SumLine = Clue<{ sum: number }>;

/**
 * The total is a multiple of the sum, and if `mustCut`, it meets each multiple on the way.
 * The state is what is over so far, and the latest digit if a house keeps it from the next cell.
 */
function multiples(clue: SumLine, mustCut: boolean): Condition {
  const { cells, sum } = clue;
  const areApart = links(cells).map((two) => clue.areApart(two));
  return automaton(clue, {
    start: [0, 0],
    next([over, barred], digit, index) {
      if (digit === barred || (mustCut && over + digit > sum)) return undefined;
      return [(over + digit) % sum, areApart[index] ? digit : 0];
    },
    accepts: ([over]) => over === 0,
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
    multiples(clue, false),
    automaton(clue, {
      start: range(sum),
      next(parts, digit, index) {
        const open = parts.filter((part) => part + digit < sum).map((part) => part + digit);
        if (parts.includes(sum - digit)) open.unshift(0);
        if (open.length === 0) return undefined;
        // Once the rest cannot overfill some stretch, the others no longer matter.
        return open[0] + (cells.length - index - 1) * size <= sum ? [0] : open;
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
    isClosed(clue.cells)
      ? closedLine({ ...clue, cells: onceRound(clue) })
      : [multiples(clue, true)],
  marks: ({ cells, sum }) => [
    { shape: "line", cells, color: "#b3c46b", width: 0.16, text: `S${sum}` },
  ],
};
