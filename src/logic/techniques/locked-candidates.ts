// A digit that one group must put where it overlaps another leaves the rest of that other group.
import type { Group } from "../../puzzles/grid.js";
import { bitsOf, pick } from "../bits.js";
import { type Finding, type Grid, without } from "../grid.js";
import type { Words } from "../words.js";

function* lockedCandidates(grid: Grid, sources: readonly Group[]): Generator<Finding> {
  const { groups, groupsAt } = grid.layout;
  for (const source of sources) {
    for (const digit of bitsOf(grid.wantedIn(source))) {
      const cells = pick(source.cells, grid.placesOf(digit, source.cells));
      if (cells.length < 2) continue;
      for (const index of groupsAt[cells[0]]) {
        const other = groups[index];
        if (other === source || !cells.every((cell) => groupsAt[cell].includes(index))) continue;
        const eliminations = grid.candidates(without(other.cells, cells), 1 << digit);
        if (eliminations.length === 0) continue;
        const why = `${source.name} must have its ${grid.symbol(digit)} in ${other.name}`;
        const tell = (words: Words): string =>
          words.withSure(
            [source],
            1 << digit,
            `${words.group(source)} has its ${grid.symbol(digit)} in ${words.cells(cells, "or")}, within ${words.group(other)}, so ${words.outcome}`,
          );
        yield { cells, why, eliminations, tell };
      }
    }
  }
}

/** From a box, or any other group that is not a line. */
export function pointing(grid: Grid): Generator<Finding> {
  const lines = grid.layout.lattices.flat(2);
  return lockedCandidates(grid, without(grid.layout.groups, lines));
}

/** From a row or column. */
export function claiming(grid: Grid): Generator<Finding> {
  return lockedCandidates(grid, grid.layout.lattices.flat(2));
}
