import { bitCount, bitsOf } from "../bits.js";
import type { Inference } from "../grid.js";
import { without } from "../lists.js";
import type { Str8tsGrid } from "../str8ts/grid.js";
import type { Words } from "../words.js";

/** A cell's two digits are too far apart to share a straight, so no other cell may take either. */
export function* largeGaps(grid: Str8tsGrid): Generator<Inference> {
  for (const compartment of grid.compartments) {
    const { name, cells } = compartment;
    for (const cell of cells) {
      const pair = grid.marks[cell];
      if (bitCount(pair) !== 2) continue;
      const [low, high] = bitsOf(pair);
      if (high - low < cells.length) continue;
      const eliminations = grid.candidates(without(cells, [cell]), pair);
      if (eliminations.length === 0) continue;
      const why = `${grid.nameCells([cell])} is ${low} or ${high}, and ${name} cannot hold both`;
      const tell = (words: Words): string =>
        `${words.are([cell], pair)}, and ${words.group(compartment)} is too short to hold both, so ${words.outcome}.`;
      yield { cells: [cell], why, eliminations, tell };
    }
  }
}
