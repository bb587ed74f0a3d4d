// A digit that one group must put where it overlaps another leaves the rest of that other group.
import type { Grid } from "../../../logic/grid.js";
import type { Inference } from "../../../logic/rule.js";
import { bitCount, bitsOf, pick, without } from "../../../logic/sets.js";
import type { Words } from "../../../logic/words.js";
import type { Group } from "../../grid.js";

function locked(
  grid: Grid,
  digit: number,
  source: Group,
  other: Group,
  cells: readonly number[],
): Inference {
  const eliminations = grid.candidates(without(other.cells, cells), 1 << digit);
  const why = `${source.name} must have its ${grid.symbol(digit)} in ${other.name}`;
  const tell = (words: Words): string =>
    words.withSure(
      [source],
      1 << digit,
      `${words.group(source)} has its ${grid.symbol(digit)} in ${words.cells(cells, "or")}, within ${words.group(other)}, so ${words.outcome}`,
    );
  return { cells, why, eliminations, tell };
}

function holdsAll({ cells: own }: Group, cells: readonly number[]): boolean {
  for (const cell of cells) if (!own.includes(cell)) return false;
  return true;
}

function* lockedCandidates(grid: Grid, sources: readonly Group[]): Generator<Inference> {
  const { groups, groupsAt } = grid.layout;
  for (const source of sources) {
    for (const digit of bitsOf(grid.wantedIn(source))) {
      const cells = pick(source.cells, grid.placesOf(digit, source.cells));
      if (cells.length < 2) continue;
      for (const index of groupsAt[cells[0]]) {
        const other = groups[index];
        if (other === source || !holdsAll(other, cells)) continue;
        if (bitCount(grid.placesOf(digit, other.cells)) > cells.length)
          yield locked(grid, digit, source, other, cells);
      }
    }
  }
}

/** From a box, or any other group that is not a line. */
export function pointing(grid: Grid): Generator<Inference> {
  const lines = grid.layout.lattices.flat(2);
  return lockedCandidates(grid, without(grid.layout.groups, lines));
}

/** From a row or column. */
export function claiming(grid: Grid): Generator<Inference> {
  return lockedCandidates(grid, grid.layout.lattices.flat(2));
}
