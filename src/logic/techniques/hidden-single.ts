import { bitsOf } from "../bits.js";
import type { Grid, Inference } from "../grid.js";

export function* hiddenSingles(grid: Grid): Generator<Inference> {
  for (const group of grid.layout.groups) {
    let once = 0;
    let twice = 0;
    for (const cell of group.cells) {
      twice |= once & grid.marks[cell];
      once |= grid.marks[cell];
    }
    if (once === twice) continue;
    for (const digit of bitsOf(once & ~twice & grid.wantedIn(group))) {
      const [placement] = grid.candidates(group.cells, 1 << digit);
      // In a grid with no solution, the digit before may have taken this one's only place.
      if (placement === undefined) continue;
      const why = `${group.name} has one place for ${grid.symbol(digit)}`;
      yield { cells: [placement.cell], why, placement, group };
    }
  }
}
