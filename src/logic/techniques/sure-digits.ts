import type { Inference } from "../grid.js";
import type { Str8tsGrid } from "../str8ts/grid.js";
import { sentence, type Words } from "../words.js";

/** Digits in all of a compartment's windows leave the rest of its line. */
export function* sureDigits(grid: Str8tsGrid): Generator<Inference> {
  for (const compartment of grid.compartments) {
    const { name, cells, outside } = compartment;
    const sure = grid.sureIn(compartment);
    const eliminations = grid.candidates(outside, sure);
    if (eliminations.length === 0) continue;
    const tell = (words: Words): string =>
      sentence(`${grid.tellNeed(compartment, words.lost, words)}, and ${words.outcome}`);
    yield { cells, why: `${name} must hold ${grid.nameDigits(sure)}`, eliminations, tell };
  }
}
