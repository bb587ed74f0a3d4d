import { rule, type StepRule } from "../rule.js";
import { compartmentChecks } from "../techniques/compartment-check.js";
import { fish } from "../techniques/fish.js";
import { hiddenSets } from "../techniques/hidden-set.js";
import { hiddenSingles } from "../techniques/hidden-single.js";
import { hypotheses } from "../techniques/hypothesis.js";
import { largeGaps } from "../techniques/large-gap.js";
import { lineChecks } from "../techniques/line-check.js";
import { nakedSets } from "../techniques/naked-set.js";
import { nakedSingles } from "../techniques/naked-single.js";
import { settiRule } from "../techniques/setti.js";
import { sureDigits } from "../techniques/sure-digits.js";
import type { Str8tsGrid } from "./grid.js";

type Str8tsStepRule = StepRule<Str8tsGrid>;

const DEEPEST_HYPOTHESIS = 12;

/** Easiest first. */
export function str8tsStepRules(): Str8tsStepRule[] {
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
