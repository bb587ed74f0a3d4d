// Parts a clue's cells into groups in which no digit repeats, for bounds on counts and sums.
import { firstFit, leastBy } from "../../../core/collections.js";
import type { Clue } from "./constraint.js";

export type Groups = readonly (readonly number[])[];

/** The cells by row, by column or by box: whichever makes the fewest groups. */
export function groupsOf(clue: Clue): Groups {
  const { cells, board, boxOf } = clue;
  const keys: ((cell: number) => unknown)[] = [
    (cell) => board.coordinatesOf(cell)[0],
    (cell) => board.coordinatesOf(cell)[1],
    boxOf,
  ];
  const ways = keys.map((keyOf) =>
    firstFit(
      cells,
      (cell, group) => keyOf(group[0]) === keyOf(cell) && clue.areApart([...group, cell]),
    ),
  );
  return leastBy(ways, ({ length }) => length);
}
