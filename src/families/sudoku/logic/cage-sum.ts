import { narrow } from "../../../logic/narrow.js";
import type { Inference } from "../../../logic/rule.js";
import { MOST_SETS_TOLD, sentence, type Telling, type Words } from "../../../logic/words.js";
import type { Cage } from "../rules.js";
import type { SudokuGrid } from "./grid.js";

const MOST_SETS_NAMED = 8;

function tellCage(grid: SudokuGrid, cage: Cage, words: Words): Telling {
  const dropped = words.part.droppedSets?.map(({ digits }) => digits) ?? [];
  const passes = (set: number): boolean => !(set & words.lost) && !dropped.includes(set);
  const all = grid.sets.get(cage)!.map(({ digits }) => digits);
  const { has, sets } = narrow(words, cage.cells, all, passes);
  const leaves = sets.reduce((union, set) => union | set, 0) & ~grid.placedIn(cage.cells);
  const name = words.group(cage);
  if (sets.length === 0 || sets.length > MOST_SETS_TOLD) {
    return words.limit(`${name} has ${has ?? words.count(cage.cells.length, "cell")}`, leaves);
  }
  const ways = words.sets(sets.map((digits) => ({ digits })));
  return {
    text: sentence(has ? `${name} has ${has}, so it is ${ways}` : `${name} is ${ways}`),
    leaves,
  };
}

/** A cage keeps the sets of digits that its cells can meet, and its cells the digits of those. */
export function* cageSums(grid: SudokuGrid): Generator<Inference> {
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
    const droppedSets = sets.filter((set) => !fits(set));
    yield { cells, why, eliminations, droppedSets, tell: (words) => tellCage(grid, cage, words) };
  }
}
