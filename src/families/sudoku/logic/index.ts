import { range } from "../../../core/range.js";
import { CHAIN_KINDS, type ChainKind } from "../../../core/step.js";
import {
  chainObstacle,
  LONGEST_DIABOLICAL,
  removedByWhips,
  solvingLevel,
} from "../../../engines/chains.js";
import { type LogicPart, rule, type StepRule } from "../../../logic/rule.js";
import {
  claiming,
  fish,
  hiddenSets,
  hiddenSingles,
  nakedSets,
  nakedSingles,
  pointing,
} from "../../../logic/techniques.js";
import { isSummedCage } from "../rules.js";
import type { Sudoku } from "../sudoku.js";
import { cageSums, ruleOf45 } from "./cages.js";
import { chains, trials } from "./chain.js";
import { SudokuGrid } from "./grid.js";
import { kites, simpleColouring, skyscrapers, wings, wWings, xyChains } from "./links.js";
import { uniqueRectangles } from "./unique-rectangle.js";

type SudokuStepRule = StepRule<SudokuGrid>;

/** Past this, a chain is harder to follow than the trial that replaces it, and slow to find. */
const LONGEST_CHAIN = 16;
const DEEPEST_TRIAL = 12;

const WHIP_KINDS = CHAIN_KINDS.filter((kind) => kind !== "braid");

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

function trialRules(basics: readonly SudokuStepRule[]): SudokuStepRule[] {
  const rules: SudokuStepRule[] = [];
  for (let depth = 1; depth <= DEEPEST_TRIAL; depth++) {
    rules.push({ ...rule("trial", "extreme", trials(depth, [...basics, ...rules])), depth });
  }
  return rules;
}

function stepRules(): SudokuStepRule[] {
  const basics: SudokuStepRule[] = [
    rule("naked-single", "gentle", nakedSingles),
    rule("hidden-single", "gentle", hiddenSingles),
    rule("cage-sum", "gentle", cageSums),
  ];
  return [
    ...basics,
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
    ...trialRules(basics),
  ];
}

export const logic: LogicPart<Sudoku, SudokuGrid> = {
  obstacle(puzzle) {
    const other = puzzle.rules.constraints.find((constraint) => !isSummedCage(constraint));
    if (other) return `steps know only houses and cages with a sum, and not ${other.name}`;
    return chainObstacle(puzzle.encode().problem);
  },
  rules: stepRules,
  gridOf: (puzzle) => SudokuGrid.of(puzzle),
  optionsOf: ({ size }, solution) => solution.map((digit, cell) => cell * size + digit - 1),
  placementOf: ({ size }, option) => ({
    cell: Math.floor(option / size),
    digit: (option % size) + 1,
  }),
  // Without cages, the engine's singles are just the gentle steps.
  isGentle: (puzzle, budget) =>
    puzzle.rules.cages.length > 0
      ? undefined
      : solvingLevel(puzzle.encode(), "trial", budget, 0) === 0,
  // The diabolical steps are all short whips.
  applyDiabolical(grid, solution, budget) {
    const truths = Array.from(solution, (digit, cell) => grid.optionOf({ cell, digit }));
    const removed = removedByWhips({ ...grid.position(), truths }, budget);
    if (removed) grid.apply(grid.removalOf(removed));
    return !removed;
  },
};
