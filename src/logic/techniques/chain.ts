// Whips and braids. The search is in assembly/chains, and works on the exact-cover items.
import { findRefutation, type Refutation } from "../../engine/chains.js";
import type { Effort, Finder } from "../rule.js";
import type { SudokuGrid } from "../sudoku/grid.js";
import { nameTerm, writeTerm } from "../sudoku/notation.js";

/** Goes once through the targets, and looks at the grid afresh after each one that it yields. */
export function* refutations(
  grid: SudokuGrid,
  rule: "whip" | "braid" | "trial",
  level: number,
  targets: readonly number[],
  { budget }: Effort,
): Generator<Refutation> {
  for (;;) {
    const found = findRefutation(grid.position(), rule, level, targets, budget);
    if (found === undefined) return;
    yield found;
    targets = targets.slice(targets.indexOf(found.target) + 1);
  }
}

export function chains(rule: "whip" | "braid", length: number): Finder<SudokuGrid> {
  return function* (grid, effort) {
    const { focus } = effort;
    const candidates = (focus ? [focus] : grid.targets()).map((target) => grid.optionOf(target));
    const sets = focus ? [] : [...grid.sets.values()].flat().map((set) => set.option);
    const all = [...candidates, ...sets];
    for (const { target, terms } of refutations(grid, rule, length, all, effort)) {
      const meaning = grid.meaningOf(target);
      const members = terms
        .flatMap(({ left, right }) => (right === undefined ? [left] : [left, right]))
        .map((option) => grid.meaningOf(option));
      yield {
        cells: [...new Set(members.flatMap((member) => ("cell" in member ? [member.cell] : [])))],
        why: terms.map((term) => writeTerm(grid, term)).join(" - "),
        chain: terms.map((term) => nameTerm(grid, term)),
        ...("cell" in meaning ? { eliminations: [meaning] } : { droppedSets: [meaning] }),
      };
    }
  };
}
