import type { Finding } from "../grid.js";
import type { Str8tsGrid } from "../str8ts/grid.js";

/** Digits in all of a compartment's windows leave the rest of its line. */
export function* sureDigits(grid: Str8tsGrid): Generator<Finding> {
  for (const compartment of grid.compartments) {
    const { name, cells, outside } = compartment;
    const sure = grid.sureIn(compartment);
    const eliminations = grid.candidates(outside, sure);
    if (eliminations.length === 0) continue;
    yield { cells, why: `${name} must hold ${grid.nameDigits(sure)}`, eliminations };
  }
}
