import { isSingle, lowestBit } from "../bits.js";
import type { Grid, Inference } from "../grid.js";

export function* nakedSingles(grid: Grid): Generator<Inference> {
  for (let cell = 0; cell < grid.marks.length; cell++) {
    if (!isSingle(grid.marks[cell])) continue;
    yield {
      cells: [cell],
      why: `${grid.layout.cellNames[cell]} has one digit left`,
      placement: { cell, digit: lowestBit(grid.marks[cell]) },
    };
  }
}
