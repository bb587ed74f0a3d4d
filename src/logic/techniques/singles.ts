import type { Grid } from "../grid.js";
import type { Inference } from "../rule.js";
import { bitsOf, isSingle, lowestBit } from "../sets.js";

/** A given, white or black, leaves its row and column. */
export function* lineChecks(grid: Grid): Generator<Inference> {
  const { peers, cellNames } = grid.layout;
  for (let cell = 0; cell < peers.length; cell++) {
    const digit = grid.digits[cell];
    const eliminations = digit === 0 ? [] : grid.candidates(peers[cell], 1 << digit);
    if (eliminations.length === 0) continue;
    yield { cells: [cell], why: `${cellNames[cell]} holds ${grid.symbol(digit)}`, eliminations };
  }
}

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
