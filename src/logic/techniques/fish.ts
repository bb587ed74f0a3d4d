// If n lines must each hold a digit, and can only put it in n crossing lines, then each crossing
// line has the digit there and nowhere else.
import type { Group } from "../../families/grid.js";
import { lockedSets, pick } from "../bits.js";
import type { Grid } from "../grid.js";
import { without } from "../lists.js";
import type { Finder, Inference } from "../rule.js";
import type { Words } from "../words.js";

const NAMES = ["an X-wing", "a swordfish", "a jellyfish", "a starfish"];

function names(lines: readonly Group[]): string {
  return lines.map((line) => line.name).join(", ");
}

function* fishAlong(
  grid: Grid,
  size: number,
  lines: readonly Group[],
  crossing: readonly Group[],
): Generator<Inference> {
  const wanted = lines.map((line) => grid.wantedIn(line));
  for (let digit = 1; digit <= grid.layout.size; digit++) {
    const bit = 1 << digit;
    const places = lines.map((line, i) => (wanted[i] & bit ? grid.placesOf(digit, line.cells) : 0));
    for (const { chosen, union } of lockedSets(places, size)) {
      const [base, cover] = [pick(lines, chosen), pick(crossing, union)];
      const cells = base.flatMap((line) => pick(line.cells, grid.placesOf(digit, line.cells)));
      const eliminations = cover.flatMap((line) =>
        grid.candidates(without(line.cells, cells), bit),
      );
      const sure = cover
        .filter((line) => !(grid.sureDigits(line) & bit))
        .map((line) => ({ line, digit }));
      if (eliminations.length === 0 && sure.length === 0) continue;
      const why = `${names(base)} must have their ${grid.symbol(digit)} in ${names(cover)}`;
      const tell = (words: Words): string =>
        words.withSure(
          base,
          bit,
          `${words.groups(base)} each need ${words.some(bit)}, and can have it only in ${words.groups(cover)} (${NAMES[size - 2]}), so ${words.outcome}`,
        );
      yield { cells, why, eliminations, sure, tell };
    }
  }
}

export function fish(size: number): Finder<Grid> {
  return function* (grid) {
    for (const [rows, columns] of grid.layout.lattices) {
      yield* fishAlong(grid, size, rows, columns);
      yield* fishAlong(grid, size, columns, rows);
    }
  };
}
