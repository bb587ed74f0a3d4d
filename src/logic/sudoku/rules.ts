import { range } from "../../core/range.js";
import type { Grade } from "../../core/ratings.js";
import { type Finder, type Rule, rule } from "../rule.js";
import { cageSums } from "../techniques/cage-sum.js";
import { chains } from "../techniques/chain.js";
import { fish } from "../techniques/fish.js";
import { hiddenSets } from "../techniques/hidden-set.js";
import { hiddenSingles } from "../techniques/hidden-single.js";
import { claiming, pointing } from "../techniques/locked-candidates.js";
import { nakedSets } from "../techniques/naked-set.js";
import { nakedSingles } from "../techniques/naked-single.js";
import { trials } from "../techniques/trial.js";
import { uniqueRectangles } from "../techniques/unique-rectangle.js";
import { xyChains } from "../techniques/xy-chain.js";
import type { SudokuGrid } from "./grid.js";

type SudokuRule = Rule<SudokuGrid>;

const LONGEST_DIABOLICAL = 4;
/** Past this, a chain is harder to follow than the trial that replaces it, and slow to find. */
const LONGEST_CHAIN = 16;
const DEEPEST_TRIAL = 12;

const BASICS: SudokuRule[] = [
  rule("naked-single", "gentle", nakedSingles),
  rule("hidden-single", "gentle", hiddenSingles),
  rule("cage-sum", "gentle", cageSums),
];

function chainRules(length: number): SudokuRule[] {
  const grade = length <= LONGEST_DIABOLICAL ? "diabolical" : "extreme";
  const chain = (technique: string, own: Grade, find: Finder<SudokuGrid>): SudokuRule => ({
    ...rule(technique, own, find),
    length,
  });
  return [
    chain("xy-chain", grade, xyChains(length)),
    chain("whip", grade, chains("whip", length)),
    chain("braid", "extreme", chains("braid", length)),
  ];
}

function trialRules(): SudokuRule[] {
  const rules: SudokuRule[] = [];
  for (let depth = 1; depth <= DEEPEST_TRIAL; depth++) {
    rules.push({ ...rule("trial", "extreme", trials(depth, [...BASICS, ...rules])), depth });
  }
  return rules;
}

/** Shortest first. */
export function sudokuRules(): SudokuRule[] {
  return [
    ...BASICS,
    rule("pointing", "moderate", pointing),
    rule("claiming", "moderate", claiming),
    // Locked candidates again, in the shapes that only variants have.
    { ...rule("whip", "moderate", chains("whip", 1)), length: 1 },
    rule("naked-pair", "moderate", nakedSets(2)),
    rule("hidden-pair", "moderate", hiddenSets(2)),
    rule("x-wing", "tough", fish(2)),
    rule("naked-triple", "tough", nakedSets(3)),
    rule("hidden-triple", "tough", hiddenSets(3)),
    rule("swordfish", "tough", fish(3)),
    rule("naked-quad", "tough", nakedSets(4)),
    rule("hidden-quad", "tough", hiddenSets(4)),
    rule("jellyfish", "tough", fish(4)),
    rule("unique-rectangle", "tough", uniqueRectangles),
    ...range(LONGEST_CHAIN - 1).flatMap((index) => chainRules(index + 2)),
    ...trialRules(),
  ];
}
