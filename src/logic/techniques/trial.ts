// Trial and error in a Sudoku: a hypothesis whose target the engine picks out.
import type { Candidate } from "../grid.js";
import type { Finder, StepRule } from "../rule.js";
import type { SudokuGrid } from "../sudoku/grid.js";
import { refutations } from "./chain.js";
import { refute } from "./hypothesis.js";

/** `rules` are singles and the shallower trials, with which the refutation is spelt out. */
export function trials(depth: number, rules: readonly StepRule<SudokuGrid>[]): Finder<SudokuGrid> {
  return function* (grid, effort) {
    const { focus, budget } = effort;
    const targets = (focus ? [focus] : grid.targets()).map((target) => grid.optionOf(target));
    for (const { target } of refutations(grid, "trial", depth, targets, effort)) {
      const inference = refute(grid, grid.meaningOf(target) as Candidate, rules, budget);
      if (inference) yield inference;
    }
  };
}
