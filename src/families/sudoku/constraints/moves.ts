// The variants that hold between every two cells that are some move apart.
import { EDGE_MOVES, type Move } from "../board.js";
import { allDifferent, neighbours } from "../conditions.js";
import type { Variant } from "../variants.js";
import type { ConstraintType } from "./constraint.js";

const different: Omit<ConstraintType, "title" | "plural" | "meaning"> = {
  holds: ([a, b]) => a !== b,
  conditions: allDifferent,
  marks: () => [],
};

/** Each move stands for its opposite too. */
export const MOVE_RULES: Partial<Record<Variant, ConstraintType & { moves: readonly Move[] }>> = {
  "anti-knight": {
    ...different,
    title: "Anti-knight",
    plural: "no repeat a knight's move apart",
    meaning: "Cells that are a chess knight's move apart hold different digits.",
    moves: [
      [1, -2],
      [1, 2],
      [2, -1],
      [2, 1],
    ],
  },
  "anti-king": {
    ...different,
    title: "Anti-king",
    plural: "no repeat a king's move apart",
    meaning: "Cells that touch, even at a corner, hold different digits.",
    moves: [
      [0, 1],
      [1, -1],
      [1, 0],
      [1, 1],
    ],
  },
  "non-consecutive": {
    title: "Non-consecutive",
    plural: "no consecutive neighbours",
    meaning: "Digits in cells that share an edge never differ by 1.",
    moves: EDGE_MOVES,
    holds: ([a, b]) => Math.abs(a - b) !== 1,
    conditions: (clue) => neighbours(clue, (x, y) => y !== x + 1 && y !== x - 1),
    marks: () => [],
  },
};
