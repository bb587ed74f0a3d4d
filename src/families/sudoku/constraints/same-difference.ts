import { automaton } from "../conditions.js";
import { type ConstraintType, links } from "./constraint.js";
import { isClosed, loopFault, onceRound } from "./loops.js";

export const sameDifference: ConstraintType = {
  title: "Same difference line",
  plural: "same difference lines",
  meaning: "All neighbours differ by the same amount.",
  mayLoop: true,
  fault: loopFault,
  holds: (digits) => new Set(links(digits).map(([a, b]) => Math.abs(a - b))).size === 1,
  conditions(clue) {
    const [cells, isLoop] = [onceRound(clue), isClosed(clue.cells)];
    const mayStay = !links(clue.cells).some((two) => clue.areApart(two));
    const mayTurn = cells.map((cell, i) => i < 2 || !clue.areApart([cells[i - 2], cell]));
    // The state is the latest digit, the step up or down to it, and on a loop the first digit.
    return [
      automaton(
        { ...clue, cells },
        {
          start: [0, 0, 0],
          next([latest, step, first], digit, index) {
            if (index === 0) return [digit, 0, isLoop ? digit : 0];
            const own = digit - latest;
            const fits = index === 1 || own === step || (own === -step && mayTurn[index]);
            return fits && (own !== 0 || mayStay) ? [digit, own, first] : undefined;
          },
          accepts: ([last, step, first]) =>
            !isLoop || first === last + step || first === last - step,
        },
      ),
    ];
  },
  marks: ({ cells }) => [{ shape: "line", cells, color: "#f28b8b", width: 0.14 }],
};
