// The techniques that only a Str8ts has, and the order of all its steps.
import type { Candidate, Grid } from "../../../logic/grid.js";
import {
  type Finder,
  type Inference,
  type LogicPart,
  rule,
  type StepRule,
} from "../../../logic/rule.js";
import { bitCount, bitsOf, firstDigits, lowestBit, without } from "../../../logic/sets.js";
import {
  fish,
  hiddenSets,
  hiddenSingles,
  lineChecks,
  nakedSets,
  nakedSingles,
  refute,
} from "../../../logic/techniques.js";
import { sentence, type Telling, Words } from "../../../logic/words.js";
import type { Str8ts } from "../str8ts.js";
import { type CompartmentGroup, Str8tsGrid, straightOf } from "./grid.js";

function neighboursOf(grid: Str8tsGrid, digits: number): number {
  return ((digits << 1) | (digits >> 1)) & firstDigits(grid.layout.size);
}

/** For a pair, in which only one cell loses digits. */
function tellNeighbour(grid: Str8tsGrid, { cells }: CompartmentGroup, words: Words): Telling {
  const [cell] = words.targets;
  const other = cells[1 - cells.indexOf(cell)];
  const leaves = neighboursOf(grid, grid.allowed(other));
  const [name, otherName] = [words.cells([cell]), words.cells([other])];
  if (grid.digits[other] !== 0) {
    const neighbour = words.some(grid.allowed(other));
    return {
      text: `${name} is next to ${neighbour} in a straight of two, so it is ${words.digits(leaves)}.`,
      leaves,
    };
  }
  const pair = `${name} is next to ${otherName} in a straight of two, and`;
  if (words.isBrief(leaves))
    return words.limit(`${pair} ${words.are([other], grid.marks[other])}`, leaves);
  return {
    text: `${pair} ${otherName} cannot be ${words.digits(neighboursOf(grid, words.lost))}, so ${words.outcome}.`,
  };
}

function tellCompartment(grid: Str8tsGrid, compartment: CompartmentGroup, words: Words): Telling {
  const { cells } = compartment;
  const { eliminations = [] } = words.part;
  const isLonely = ({ cell, digit }: Candidate): boolean =>
    !(neighboursOf(grid, grid.allowed(cells[1 - cells.indexOf(cell)])) & (1 << digit));
  if (cells.length === 2 && eliminations.every(isLonely)) {
    const told = words.targets.map((target) => {
      const own = eliminations.filter(({ cell }) => cell === target);
      return tellNeighbour(grid, compartment, new Words(grid, { eliminations: own }));
    });
    return told.length === 1 ? told[0] : { text: told.map(({ text }) => text).join(" ") };
  }
  const { has, sets } = grid.narrow(compartment, (window) => !(window & words.lost), words);
  const leaves = sets.reduce((all, window) => all | window, 0) & ~grid.placedIn(cells);
  return words.limit(`${straightOf(compartment, words)} has ${has}`, leaves);
}

/** A compartment keeps only the digits of its windows. In a pair, each needs a neighbour too. */
function* compartmentChecks(grid: Str8tsGrid): Generator<Inference> {
  for (const compartment of grid.compartments) {
    const { name, cells } = compartment;
    if (cells.every((cell) => grid.marks[cell] === 0)) continue;
    const tell = (words: Words): Telling => tellCompartment(grid, compartment, words);
    const windows = grid.windows(compartment);
    const inWindows = windows.reduce((all, window) => all | window, 0);
    const stranded = grid.candidates(cells, ~inWindows);
    if (stranded.length > 0) {
      const runs = windows.map((window) => lowestBit(window)).join(" or ") || "no digit";
      const why = `the straight in ${name} starts at ${runs}`;
      yield { cells, why, eliminations: stranded, tell };
    }
    if (cells.length !== 2) continue;
    const lonely = cells.flatMap((cell, i) =>
      grid.candidates([cell], ~neighboursOf(grid, grid.allowed(cells[1 - i]))),
    );
    if (lonely.length > 0) {
      yield { cells, why: `the digits in ${name} differ by 1`, eliminations: lonely, tell };
    }
  }
}

/** Digits in all of a compartment's windows leave the rest of its line. */
function* sureDigits(grid: Str8tsGrid): Generator<Inference> {
  for (const compartment of grid.compartments) {
    const { name, cells, outside } = compartment;
    const sure = grid.sureIn(compartment);
    const eliminations = grid.candidates(outside, sure);
    if (eliminations.length === 0) continue;
    const tell = (words: Words): string =>
      sentence(`${grid.tellNeed(compartment, words.lost, words)}, and ${words.outcome}`);
    yield { cells, why: `${name} must hold ${grid.nameDigits(sure)}`, eliminations, tell };
  }
}

/** A cell's two digits are too far apart to share a straight, so no other cell may take either. */
function* largeGaps(grid: Str8tsGrid): Generator<Inference> {
  for (const compartment of grid.compartments) {
    const { name, cells } = compartment;
    for (const cell of cells) {
      const pair = grid.marks[cell];
      if (bitCount(pair) !== 2) continue;
      const [low, high] = bitsOf(pair);
      if (high - low < cells.length) continue;
      const eliminations = grid.candidates(without(cells, [cell]), pair);
      if (eliminations.length === 0) continue;
      const why = `${grid.nameCells([cell])} is ${low} or ${high}, and ${name} cannot hold both`;
      const tell = (words: Words): string =>
        `${words.are([cell], pair)}, and ${straightOf(compartment, words)} is too short to hold both, so ${words.outcome}.`;
      yield { cells: [cell], why, eliminations, tell };
    }
  }
}

/**
 * Setti's rule: a digit appears in as many rows as columns, black cells included. So if as many
 * rows must have it as columns can, all those columns have it, and no other row does.
 */
function* settiRule(grid: Grid): Generator<Inference> {
  const [[rows, columns]] = grid.layout.lattices;
  for (const [lines, crossing, kind, crossingKind] of [
    [rows, columns, "rows", "columns"],
    [columns, rows, "columns", "rows"],
  ] as const) {
    for (let digit = 1; digit <= grid.layout.size; digit++) {
      const bit = 1 << digit;
      const possible = crossing.filter((line) => grid.allowedIn(line.cells) & bit);
      const unsure = lines.filter((line) => !(grid.sureDigits(line) & bit));
      if (lines.length - unsure.length !== possible.length) continue;
      const eliminations = unsure.flatMap((line) => grid.candidates(line.cells, bit));
      const sure = possible
        .filter((line) => !(grid.sureDigits(line) & bit))
        .map((line) => ({ line, digit }));
      if (eliminations.length === 0 && sure.length === 0) continue;
      const count = possible.length;
      const why = `${digit} must be in ${count} of the ${kind}, and can be in only ${count} of the ${crossingKind}`;
      const tell = (words: Words): string => {
        const [having, lacking] = [without(lines, unsure), without(crossing, possible)];
        const room =
          lacking.length === 0 ? "" : `, and there is no place for one in ${words.groups(lacking)}`;
        const counts = words.withSure(
          having,
          bit,
          `${words.groups(having)} must ${having.length > 1 ? "each " : ""}have ${words.some(bit)}${room}`,
        );
        return `${counts} A digit is in as many rows as columns, here ${count} (Setti's rule). So it is in all the ${crossingKind} that have room, and in no other ${kind}: ${words.outcome}.`;
      };
      yield { cells: [], why, eliminations, sure, tell };
    }
  }
}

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
