import type { Finding } from "../grid.js";
import type { SudokuGrid } from "../sudoku/grid.js";

const MOST_SETS_NAMED = 8;

/** A cage keeps the sets of digits that its cells can meet, and its cells the digits of those. */
export function* cageSums(grid: SudokuGrid): Generator<Finding> {
  for (const cage of grid.layout.rules.cages) {
    const { name, cells, sum } = cage;
    const allowed = grid.allowedIn(cells);
    const fits = ({ digits }: { digits: number }): boolean =>
      (digits & ~allowed) === 0 && cells.every((cell) => grid.allowed(cell) & digits);
    const sets = grid.sets.get(cage)!;
    const kept = sets.filter(fits);
    const eliminations = grid.candidates(cells, ~kept.reduce((all, set) => all | set.digits, 0));
    if (eliminations.length === 0 && kept.length === sets.length) continue;
    const ways =
      kept.length === 0 || kept.length > MOST_SETS_NAMED
        ? `in ${kept.length} ways`
        : `as ${kept.map((set) => grid.nameDigits(set.digits, "+")).join(" or ")}`;
    const why = `${name} can make ${sum} ${ways}`;
    yield { cells, why, eliminations, droppedSets: sets.filter((set) => !fits(set)) };
  }
}
