import type { Grid, Inference } from "../grid.js";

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
