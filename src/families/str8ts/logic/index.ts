import { type Finder, type LogicPart, rule, type StepRule } from "../../../logic/rule.js";
import { fish, hiddenSets, nakedSets } from "../../../logic/techniques/locked-sets.js";
import { refute } from "../../../logic/techniques/refute.js";
import { hiddenSingles, lineChecks, nakedSingles } from "../../../logic/techniques/singles.js";
import type { Str8ts } from "../str8ts.js";
import { Str8tsGrid } from "./grid.js";
import { compartmentChecks, largeGaps, settiRule, sureDigits } from "./techniques.js";

type Str8tsStepRule = StepRule<Str8tsGrid>;

const DEEPEST_HYPOTHESIS = 12;

function hypotheses(rules: readonly Str8tsStepRule[]): Finder<Str8tsGrid> {
  return function* (grid, { budget, focus }) {
    // Inside an outer hypothesis that has already failed, every candidate would.
    if (grid.contradiction() !== undefined) return;
    for (const target of focus ? [focus] : grid.targets()) {
      const inference = grid.has(target) && refute(grid, target, rules, budget);
      if (inference) yield inference;
    }
  };
}

function stepRules(): Str8tsStepRule[] {
  const simple: Str8tsStepRule[] = [
    rule("line-check", "gentle", lineChecks),
    rule("naked-single", "gentle", nakedSingles),
    rule("compartment-check", "gentle", compartmentChecks),
    rule("sure-digits", "moderate", sureDigits),
    rule("hidden-single", "moderate", hiddenSingles),
  ];
  const direct: Str8tsStepRule[] = [
    ...simple,
    rule("naked-pair", "tough", nakedSets(2)),
    rule("hidden-pair", "tough", hiddenSets(2)),
    rule("large-gap", "tough", largeGaps),
    rule("naked-triple", "tough", nakedSets(3)),
    rule("hidden-triple", "tough", hiddenSets(3)),
    rule("naked-quad", "tough", nakedSets(4)),
    rule("hidden-quad", "tough", hiddenSets(4)),
    rule("naked-quint", "tough", nakedSets(5)),
    rule("hidden-quint", "tough", hiddenSets(5)),
    rule("x-wing", "diabolical", fish(2)),
    rule("setti", "diabolical", settiRule),
    rule("swordfish", "diabolical", fish(3)),
    rule("jellyfish", "diabolical", fish(4)),
    rule("starfish", "diabolical", fish(5)),
  ];
  const hypothesis = (depth: number, inner: Str8tsStepRule[]): Str8tsStepRule => ({
    ...rule("hypothesis", "extreme", hypotheses(inner)),
    depth,
  });
  // A refutation by simple steps alone is quicker to find and easier to follow.
  const rules = [...direct, hypothesis(1, simple)];
  for (let depth = 1; depth <= DEEPEST_HYPOTHESIS; depth++) {
    rules.push(hypothesis(depth, depth === 1 ? direct : [...rules]));
  }
  return rules;
}

export const logic: LogicPart<Str8ts, Str8tsGrid> = {
  rules: stepRules,
  gridOf: (puzzle) => Str8tsGrid.of(puzzle),
  optionsOf(puzzle, solution) {
    const { placements } = puzzle.encode();
    return placements.flatMap(({ cell, digit }, option) =>
      solution[cell] === digit ? [option] : [],
    );
  },
  placementOf: (puzzle, option) => puzzle.encode().placements[option],
};
