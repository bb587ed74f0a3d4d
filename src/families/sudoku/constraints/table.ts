import { automaton, pair } from "../conditions.js";
import { type ConstraintType, isDigitList, shareAnEdge } from "./constraint.js";

export const table: ConstraintType<{ tuples: number[][] }> = {
  title: "Table",
  plural: "tables",
  meaning: "The digits are one of the tuples, such as 1 3; 2 6.",
  fields: {
    tuples(tuples, { cells: { length }, size }) {
      const what = `a list of lists, each of ${length} numbers from 1 to ${size}`;
      if (!Array.isArray(tuples)) return what;
      const stray = tuples.findIndex((row) => !isDigitList(row, size) || row.length !== length);
      return stray < 0 ? undefined : `${what}, but tuple ${stray + 1} is not`;
    },
  },
  leastCells: 1,
  holds: (digits, { tuples }) => tuples.some((row) => row.every((digit, i) => digit === digits[i])),
  conditions(clue) {
    const { cells, size, tuples } = clue;
    // The tuples as a tree, whose nodes are the states.
    const children = new Map<number, number>();
    for (const tuple of tuples) {
      tuple.reduce((node, digit) => {
        if (!children.has(node * size + digit))
          children.set(node * size + digit, children.size + 1);
        return children.get(node * size + digit)!;
      }, 0);
    }
    const next = (node: number, digit: number): number | undefined =>
      children.get(node * size + digit);
    if (cells.length !== 2)
      return [automaton<number>(clue, { start: 0, next, accepts: () => true })];
    return [pair(clue, [cells[0], cells[1]], (x, y) => next(next(0, x) ?? NaN, y) !== undefined)];
  },
  marks: (clue) => [{ shape: shareAnEdge(clue) ? "label" : "cage", cells: clue.cells, text: "t" }],
};
