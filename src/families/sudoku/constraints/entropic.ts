import { range } from "../../../core/range.js";
import { takingTurns, windows } from "./classes.js";
import type { ConstraintType } from "./constraint.js";
import { loopFault } from "./loops.js";

export const entropic: ConstraintType = {
  title: "Entropic line",
  plural: "entropic lines",
  meaning: "Any three digits in a row come from the low, the middle and the high third.",
  mayLoop: true,
  fault: (clue) =>
    clue.size % 3 === 0
      ? loopFault(clue)
      : `needs digits that fall into equal thirds, but there are ${clue.size}`,
  holds: (digits, clue) =>
    windows(digits, clue, 3).every(
      (three) => new Set(three.map((d) => Math.ceil((3 * d) / clue.size))).size === three.length,
    ),
  conditions(clue) {
    const third = clue.size / 3;
    return takingTurns(
      clue,
      range(3).map((i) => ((1 << third) - 1) << (i * third)),
    );
  },
  marks: ({ cells }) => [{ shape: "line", cells, color: "#ffbf94", width: 0.25 }],
};
