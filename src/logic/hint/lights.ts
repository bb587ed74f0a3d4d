// The digits on the board that a step rests on.
import { greatestBy } from "../../core/collections.js";
import type { Grid, Reading } from "../grid.js";
import { bitsOf, firstDigits, without } from "../sets.js";

/** Few cells with this digit that see these, and then those of these that lack it unseen. */
function blockers(grid: Grid, cells: readonly number[], digit: number): number[] {
  const { peers } = grid.layout;
  const holders = cells.flatMap((cell) =>
    peers[cell].filter((peer) => grid.digits[peer] === digit),
  );
  if (holders.length === 0) return cells.filter((cell) => !grid.has({ cell, digit }));
  const seen = (holder: number): number => holders.filter((other) => other === holder).length;
  const best = greatestBy(holders, seen);
  return [best, ...blockers(grid, without(cells, peers[best]), digit)];
}

/**
 * A cell lacks a digit because it is filled, or sees that digit. Otherwise an earlier step or the
 * puzzle's pencil marks took it away, and the cell itself is lit.
 */
export function lightsOf(grid: Grid, reads: readonly Reading[]): number[] {
  const filled = reads.flatMap(({ cells, digits }) =>
    cells.filter(
      (cell) =>
        grid.digits[cell] !== 0 && (grid.blanks.includes(cell) || digits & grid.allowed(cell)),
    ),
  );
  const seen = bitsOf(firstDigits(grid.layout.size)).flatMap((digit) => {
    const lacking = reads.flatMap(({ cells, digits }) =>
      digits & (1 << digit) ? cells.filter((cell) => grid.marks[cell] !== 0) : [],
    );
    return blockers(grid, lacking, digit);
  });
  return [...filled, ...seen];
}
