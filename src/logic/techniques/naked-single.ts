import { isSingle, lowestBit } from "../bits.js";
import type { Finding, Grid } from "../grid.js";

export function* nakedSingles(grid: Grid): Generator<Finding> {
  for (let cell = 0; cell < grid.marks.length; cell++) {
    if (!isSingle(grid.marks[cell])) continue;
    yield {
      cells: [cell],
      why: `${grid.layout.cellNames[cell]} has one digit left`,
      placement: { cell, digit: lowestBit(grid.marks[cell]) },
    };
  }
}
