// An exact-cover problem as a formula. Each option is a variable, and so is each colour of each item.
import { remembered } from "../../core/collections.js";
import { type CoverProblem, holdersOf, optionCount } from "../../core/problem.js";
import type { Encoding } from "../../families/puzzle.js";
import { addBounds } from "./counter.js";
import { Formula, type Literal, literalOf } from "./solver.js";

/** The clauses that only speed up the search may have this many literals for each entry. */
const SPARE_LITERALS = 4;

/** For one item, the literal of each of its colours. */
type Palette = Map<number, Literal>;

/** Of these options, those that give each colour, and how many colour each item. */
function giversAmong(
  { starts, entries, colors }: CoverProblem,
  palettes: readonly Palette[],
  options: Iterable<number>,
): { givers: Map<Literal, Literal[]>; counts: Map<number, number> } {
  const givers = new Map<Literal, Literal[]>();
  const counts = new Map<number, number>();
  for (const option of options) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      if (colors![entry] === 0) continue;
      const item = entries[entry];
      const color = palettes[item].get(colors![entry])!;
      remembered(givers, color, () => []).push(literalOf(option));
      counts.set(item, (counts.get(item) ?? 0) + 1);
    }
  }
  return { givers, counts };
}

/**
 * A colour needs an option that gives it. Where all the options of a primary item colour the same
 * item, as the rows of a table do, it needs one of those.
 */
function addSupports(
  formula: Formula,
  problem: CoverProblem,
  palettes: readonly Palette[],
  holders: readonly number[][],
): void {
  const lastWord = formula.clauses.length + SPARE_LITERALS * problem.entries.length;
  const supported = new Set<number>();
  for (let primary = 0; primary < problem.primaryCount; primary++) {
    if (problem.bounds?.least[primary] === 0) continue;
    const { givers, counts } = giversAmong(problem, palettes, holders[primary]);
    for (const [item, count] of counts) {
      if (count < holders[primary].length || formula.clauses.length > lastWord) continue;
      supported.add(item);
      for (const color of palettes[item].values())
        formula.impliesOneOf(color, givers.get(color) ?? []);
    }
  }
  const { givers } = giversAmong(problem, palettes, problem.starts.subarray(1).keys());
  palettes.forEach((palette, item) => {
    if (supported.has(item)) return;
    for (const color of palette.values()) formula.impliesOneOf(color, givers.get(color)!);
  });
}

export function coverFormula(encoding: Encoding): Formula {
  const { problem, taken, refused } = encoding;
  const { primaryCount, itemCount, starts, entries, colors, bounds } = problem;
  const formula = new Formula(optionCount(problem), taken, refused);
  const rivals = Array.from({ length: itemCount }, (): Literal[] => []);
  const palettes: Palette[] = [];
  for (let option = 0; option < formula.options; option++) {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const item = entries[entry];
      const color = colors ? colors[entry] : 0;
      if (color === 0) {
        rivals[item].push(literalOf(option));
        continue;
      }
      const palette = (palettes[item] ??= new Map());
      if (!palette.has(color)) {
        palette.set(color, formula.newVariable());
        rivals[item].push(palette.get(color)!);
      }
      formula.implies(literalOf(option), palette.get(color)!);
    }
  }
  rivals.forEach((literals, item) => {
    if (item < primaryCount)
      addBounds(formula, literals, bounds?.least[item] ?? 1, bounds?.most[item] ?? 1);
    else formula.atMostOne(literals);
  });
  if (colors) addSupports(formula, problem, palettes, holdersOf(problem));
  return formula;
}
