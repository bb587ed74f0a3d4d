import { bitsOf, lockedSets, pick } from "../bits.js";
import type { Grid } from "../grid.js";
import { without } from "../lists.js";
import type { Finder } from "../rule.js";
import type { Words } from "../words.js";

/** Cells of a group with as many digits as cells keep those digits from the rest of it. */
export function nakedSets(size: number): Finder<Grid> {
  return function* (grid) {
    for (const group of grid.layout.groups) {
      const open = group.cells.filter((cell) => grid.marks[cell] !== 0);
      if (open.length <= size) continue;
      const marks = open.map((cell) => grid.marks[cell]);
      for (const { chosen, union } of lockedSets(marks, size)) {
        const cells = pick(open, chosen);
        const eliminations = grid.candidates(without(open, cells), union);
        if (eliminations.length === 0) continue;
        const why = `in ${group.name}, ${grid.nameCells(cells)} hold only ${grid.nameDigits(union)}`;
        const tell = (words: Words): string =>
          `In ${words.group(group)}, ${words.cells(cells)} can hold only ${words.digits(union, "and")} between them, so ${words.outcome}.`;
        yield { cells, why, eliminations, tell };
      }
    }
  };
}

/** Sure digits of a group with as many places as digits keep other digits from those places. */
export function hiddenSets(size: number): Finder<Grid> {
  return function* (grid) {
    for (const group of grid.layout.groups) {
      const wanted = bitsOf(grid.wantedIn(group));
      const places = wanted.map((digit) => grid.placesOf(digit, group.cells));
      for (const { chosen, union } of lockedSets(places, size)) {
        const cells = pick(group.cells, union);
        const digits = pick(wanted, chosen).reduce((set, digit) => set | (1 << digit), 0);
        const eliminations = grid.candidates(cells, ~digits);
        if (eliminations.length === 0) continue;
        const why = `in ${group.name}, ${grid.nameDigits(digits)} fit only ${grid.nameCells(cells)}`;
        const tell = (words: Words): string =>
          words.withSure(
            [group],
            digits,
            `in ${words.group(group)}, the digits ${words.digits(digits, "and")} fit only in ${words.cells(cells)}, so ${words.outcome}`,
          );
        yield { cells, why, eliminations, tell };
      }
    }
  };
}
