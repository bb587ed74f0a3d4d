// The techniques that only a Str8ts has, and the order of all its steps.
import type { Grid } from "../../../logic/grid.js";
import {
  type Finder,
  type Inference,
  type LogicPart,
  rule,
  type StepRule,
} from "../../../logic/rule.js";
import { without } from "../../../logic/sets.js";
import {
  fish,
  hiddenSets,
  hiddenSingles,
  lineChecks,
  nakedSets,
  nakedSingles,
  refute,
} from "../../../logic/techniques.js";
import type { Telling, Words } from "../../../logic/words.js";
import type { Str8ts } from "../str8ts.js";
import { compartmentChecks, largeGaps, onlyPlaces, sureDigits } from "./compartments.js";
import { Str8tsGrid } from "./grid.js";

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
      const tell = (words: Words): Telling => {
        const [having, lacking] = [without(lines, unsure), without(crossing, possible)];
        const room =
          lacking.length === 0 ? "" : `, and there is no place for one in ${words.groups(lacking)}`;
        const counts = words.withSure(
          having,
          bit,
          `${words.groups(having)} must ${having.length > 1 ? "each " : ""}have ${words.some(bit)}${room}`,
        );
        return {
          text: `${counts.text} A digit is in as many rows as columns, here ${count} (Setti's rule). So it is in all the ${crossingKind} that have room, and in no other ${kind}: ${words.outcome}.`,
          needs: counts.needs,
          reads: [
            ...lacking.map(({ cells }) => ({ cells, digits: bit })),
            {
              cells: having.flatMap(({ cells }) =>
                cells.filter((cell) => grid.digits[cell] === digit),
              ),
              digits: bit,
            },
          ],
        };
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
  shortcuts: [rule("hidden-single", "moderate", onlyPlaces)],
  gridOf: (puzzle) => Str8tsGrid.of(puzzle),
  optionsOf(puzzle, solution) {
    const { placements } = puzzle.encode();
    return placements.flatMap(({ cell, digit }, option) =>
      solution[cell] === digit ? [option] : [],
    );
  },
  placementOf: (puzzle, option) => puzzle.encode().placements[option],
};
