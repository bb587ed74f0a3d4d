// The variants that hold between every two cells that are some move apart.
import { EDGE_MOVES, type Move } from "../board.js";
import { allDifferent, neighbours } from "../conditions.js";
import type { Variant } from "../variants.js";
import type { ConstraintType } from "./constraint.js";

const different: Omit<ConstraintType, "plural"> = {
  holds: ([a, b]) => a !== b,
  conditions: allDifferent,
  marks: () => [],
};

/** Each move stands for its opposite too. */
export const MOVE_RULES: Partial<Record<Variant, ConstraintType & { moves: readonly Move[] }>> = {
  "anti-knight": {
    ...different,
    plural: "no repeat a knight's move apart",
    moves: [
      [1, -2],
      [1, 2],
      [2, -1],
      [2, 1],
    ],
  },
  "anti-king": {
    ...different,
    plural: "no repeat a king's move apart",
    moves: [
      [0, 1],
      [1, -1],
      [1, 0],
      [1, 1],
    ],
  },
  "non-consecutive": {
    plural: "no consecutive neighbours",
    moves: EDGE_MOVES,
    holds: ([a, b]) => Math.abs(a - b) !== 1,
    conditions: (clue) => neighbours(clue, (x, y) => y !== x + 1 && y !== x - 1),
    marks: () => [],
  },
};
