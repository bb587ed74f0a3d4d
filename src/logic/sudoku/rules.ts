import { range } from "../../core/range.js";
import { CHAIN_KINDS, type ChainKind } from "../../core/step.js";
import { rule, type StepRule } from "../rule.js";
import { cageSums } from "../techniques/cage-sum.js";
import { chains } from "../techniques/chain.js";
import { fish } from "../techniques/fish.js";
import { hiddenSets } from "../techniques/hidden-set.js";
import { hiddenSingles } from "../techniques/hidden-single.js";
import { claiming, pointing } from "../techniques/locked-candidates.js";
import { nakedSets } from "../techniques/naked-set.js";
import { nakedSingles } from "../techniques/naked-single.js";
import { ruleOf45 } from "../techniques/rule-of-45.js";
import { kites, simpleColouring, skyscrapers } from "../techniques/strong-link.js";
import { trials } from "../techniques/trial.js";
import { uniqueRectangles } from "../techniques/unique-rectangle.js";
import { wings, wWings } from "../techniques/wing.js";
import { xyChains } from "../techniques/xy-chain.js";
import type { SudokuGrid } from "./grid.js";

type SudokuStepRule = StepRule<SudokuGrid>;

export const LONGEST_DIABOLICAL = 4;
/** Past this, a chain is harder to follow than the trial that replaces it, and slow to find. */
const LONGEST_CHAIN = 16;
const DEEPEST_TRIAL = 12;

const WHIP_KINDS = CHAIN_KINDS.filter((kind) => kind !== "braid");

const BASICS: SudokuStepRule[] = [
  rule("naked-single", "gentle", nakedSingles),
  rule("hidden-single", "gentle", hiddenSingles),
  rule("cage-sum", "gentle", cageSums),
];

function chainRules(length: number): SudokuStepRule[] {
  const grade = length <= LONGEST_DIABOLICAL ? "diabolical" : "extreme";
  const whips = (kinds: readonly ChainKind[]): SudokuStepRule => ({
    ...rule("whip", grade, chains(kinds, length)),
    length,
  });
  return [
    { ...rule("xy-chain", grade, xyChains(length)), length, chainKind: "xy-chain" },
    {
      ...whips(WHIP_KINDS),
      kinds: WHIP_KINDS.map((chainKind) => ({ ...whips([chainKind]), chainKind })),
    },
    { ...rule("braid", "extreme", chains(["braid"], length)), length, chainKind: "braid" },
  ];
}

function trialRules(): SudokuStepRule[] {
  const rules: SudokuStepRule[] = [];
  for (let depth = 1; depth <= DEEPEST_TRIAL; depth++) {
    rules.push({ ...rule("trial", "extreme", trials(depth, [...BASICS, ...rules])), depth });
  }
  return rules;
}

/** Shortest first. */
export function sudokuStepRules(): SudokuStepRule[] {
  return [
    ...BASICS,
    rule("pointing", "moderate", pointing),
    rule("claiming", "moderate", claiming),
    // Locked candidates again, in the shapes that only variants have.
    { ...rule("whip", "moderate", chains(["whip"], 1)), length: 1 },
    rule("naked-pair", "moderate", nakedSets(2)),
    rule("hidden-pair", "moderate", hiddenSets(2)),
    rule("rule-of-45", "tough", ruleOf45),
    rule("x-wing", "tough", fish(2)),
    rule("skyscraper", "tough", skyscrapers),
    rule("two-string-kite", "tough", kites),
    rule("naked-triple", "tough", nakedSets(3)),
    rule("hidden-triple", "tough", hiddenSets(3)),
    rule("swordfish", "tough", fish(3)),
    rule("xy-wing", "tough", wings(2)),
    rule("xyz-wing", "tough", wings(3)),
    rule("w-wing", "tough", wWings),
    rule("naked-quad", "tough", nakedSets(4)),
    rule("hidden-quad", "tough", hiddenSets(4)),
    rule("jellyfish", "tough", fish(4)),
    rule("simple-colouring", "tough", simpleColouring),
    rule("unique-rectangle", "tough", uniqueRectangles),
    ...range(LONGEST_CHAIN - 1).flatMap((index) => chainRules(index + 2)),
    ...trialRules(),
  ];
}
