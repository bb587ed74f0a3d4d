import { lowestBit } from "../bits.js";
import type { Finding } from "../grid.js";
import type { Str8tsGrid } from "../str8ts/grid.js";

/** A compartment keeps only the digits of its windows. In a pair, each needs a neighbour too. */
export function* compartmentChecks(grid: Str8tsGrid): Generator<Finding> {
  for (const compartment of grid.compartments) {
    const { name, cells } = compartment;
    if (cells.every((cell) => grid.marks[cell] === 0)) continue;
    const windows = grid.windows(compartment);
    const inWindows = windows.reduce((all, window) => all | window, 0);
    const stranded = grid.candidates(cells, ~inWindows);
    if (stranded.length > 0) {
      const runs = windows.map((window) => lowestBit(window)).join(" or ") || "no digit";
      yield { cells, why: `the straight in ${name} starts at ${runs}`, eliminations: stranded };
    }
    if (cells.length !== 2) continue;
    const lonely = cells.flatMap((cell, i) => {
      const other = grid.allowed(cells[1 - i]);
      return grid.candidates([cell], ~((other << 1) | (other >> 1)));
    });
    if (lonely.length > 0) {
      yield { cells, why: `the digits in ${name} differ by 1`, eliminations: lonely };
    }
  }
}
