// Whips, braids and trials. The search is in assembly/chains, and works on the exact-cover items.
import type { ChainKind } from "../../../core/step.js";
import { findRefutation, type Refutation, type RemovalRule } from "../../../engines/chains.js";
import type { Candidate } from "../../../logic/grid.js";
import type { Effort, Finder, Inference, StepRule } from "../../../logic/rule.js";
import { refute } from "../../../logic/techniques/refute.js";
import { chainSentences } from "../../../logic/words.js";
import { classify, premisesOf, searchesFor } from "./chain-kind.js";
import type { SudokuGrid } from "./grid.js";
import { nameTerm, tellTerm, writeTerm } from "./notation.js";

/** Goes once through the targets, and looks at the grid afresh after each one that it yields. */
export function* refutations(
  grid: SudokuGrid,
  rule: RemovalRule,
  level: number,
  targets: readonly number[],
  { budget }: Effort,
): Generator<Refutation> {
  while (targets.length > 0) {
    const found = findRefutation(grid.position(), rule, level, targets, budget);
    if (found === undefined) return;
    yield found;
    targets = targets.slice(targets.indexOf(found.target) + 1);
  }
}

function inferenceOf(grid: SudokuGrid, chain: Refutation, isBraid: boolean): Inference {
  const { target, terms } = chain;
  const { kind, end } = isBraid
    ? ({ kind: "braid", end: undefined } as const)
    : classify(grid, chain);
  const members = terms
    .flatMap(({ left, right = end }) => (right === undefined ? [left] : [left, right]))
    .map((option) => grid.meaningOf(option));
  return {
    cells: [...new Set(members.flatMap((member) => ("cell" in member ? [member.cell] : [])))],
    why: terms.map((term) => writeTerm(grid, { ...term, right: term.right ?? end })).join(" - "),
    chain: terms.map((term) => nameTerm(grid, term)),
    chainKind: kind,
    ...grid.removalOf([target]),
    restsOn: () => grid.removalOf(premisesOf(grid, chain)),
    tell: (words) =>
      chainSentences(
        words,
        terms.map((term) => tellTerm(grid, term, words)),
      ),
  };
}

/** Chains of some kinds, in that order. Each kind takes in those that are simpler in every way. */
export function chains(kinds: readonly ChainKind[], length: number): Finder<SudokuGrid> {
  return function* (grid, effort) {
    const { focus } = effort;
    const candidates = (focus ? [focus] : grid.targets()).map((target) => grid.optionOf(target));
    const sets = focus ? [] : [...grid.sets.values()].flat().map((set) => set.option);
    let targets = [...candidates, ...sets];
    // One search for any whip leaves few targets for the searches by kind.
    if (kinds.length > 1) {
      targets = Array.from(
        refutations(grid, "whip", length, targets, effort),
        ({ target }) => target,
      );
    }
    for (const rule of kinds.flatMap((kind) => searchesFor(grid, kind))) {
      for (const chain of refutations(grid, rule, length, targets, effort)) {
        targets = targets.filter((target) => target !== chain.target);
        yield inferenceOf(grid, chain, rule === "braid");
      }
    }
  };
}

/**
 * Trial and error: a hypothesis whose target the engine picks out. `rules` are singles and the
 * shallower trials, with which the refutation is spelt out.
 */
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
