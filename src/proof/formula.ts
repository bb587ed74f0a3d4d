// The clauses of a puzzle, in an order that is part of the proof format:
//
//   1. for each primary item, one of its options is taken; sorted
//   2. those that tie colours to options
//   3. for each two variables that share an item, not both are true; sorted, each pair once
//   4. each given is taken, and each option that is ruled out is not
//   5. for each stated solution, not all of it is taken
import type { Budget } from "../core/budget.js";
import {
  type CoverProblem,
  holdersOf,
  itemsOf,
  optionCount,
  packProblem,
} from "../core/problem.js";
import { range } from "../core/range.js";
import type { Solution } from "../families/puzzle.js";
import type { Matrix } from "./family.js";

/** One for each pair of options that share an item, so they grow with the square of the problem. */
const MAX_PAIR_CLAUSES = 5_000_000;
const MAX_COLOR_CLAUSES = 5_000_000;

/** A formula or a proof would pass its limit. */
export class TooLarge extends Error {}

export type Clause = readonly number[];

interface Uncolored {
  /** It has an option for each variable. Two that share an item cannot both be true. */
  readonly problem: CoverProblem;
  /** What ties the colours to the options. */
  readonly clauses: readonly Clause[];
}

/** For each option, the variable of its colour of each item. */
type Colorings = readonly ReadonlyMap<number, number>[];

/** Each of these variables needs one of these options that gives it. */
function supports(
  item: number,
  variables: Iterable<number>,
  options: readonly number[],
  colorings: Colorings,
): Clause[] {
  const clauses = new Map(Array.from(variables, (variable) => [variable, [-variable]]));
  for (const option of options) clauses.get(colorings[option].get(item)!)?.push(option + 1);
  return [...clauses.values()];
}

/**
 * Each colour of each item is a variable, numbered after the options in the order in which they
 * first give it.
 * @throws TooLarge
 */
function uncolored(problem: CoverProblem): Uncolored {
  const { primaryCount, itemCount, starts, entries, colors } = problem;
  if (!colors) return { problem, clauses: [] };
  const options = range(optionCount(problem)).map((): number[] => []);
  const palettes = new Map<number, Map<number, number>>();
  const colorings = options.map(() => new Map<number, number>());
  const clauses: Clause[] = [];
  const add = (clause: Clause): void => {
    if (clauses.push(clause) <= MAX_COLOR_CLAUSES) return;
    throw new TooLarge(
      `the CNF would have over ${MAX_COLOR_CLAUSES.toLocaleString("en")} clauses for colours, the limit`,
    );
  };
  colorings.forEach((coloring, option) => {
    for (let entry = starts[option]; entry < starts[option + 1]; entry++) {
      const [item, color] = [entries[entry], colors[entry]];
      if (color === 0) {
        options[option].push(item);
        continue;
      }
      const palette = palettes.get(item) ?? palettes.set(item, new Map()).get(item)!;
      if (!palette.has(color)) palette.set(color, options.push([item]));
      coloring.set(item, palette.get(color)!);
      add([-option - 1, palette.get(color)!]);
    }
  });

  const holders = holdersOf(problem);
  const unsupported = new Set(palettes.keys());
  const toldApart = new Set<number>();
  holders.slice(0, primaryCount).forEach((own, primary) => {
    const first = own.length > 0 ? [...colorings[own[0]].keys()] : [];
    const common = first.filter((item) => own.every((option) => colorings[option].has(item)));
    for (const item of common) {
      supports(item, palettes.get(item)!.values(), own, colorings).forEach(add);
      unsupported.delete(item);
    }
    const looks = new Set(
      own.map((option) => common.map((item) => colorings[option].get(item)).join()),
    );
    if (looks.size === own.length) toldApart.add(primary);
  });
  for (const item of unsupported)
    supports(item, palettes.get(item)!.values(), holders[item], colorings).forEach(add);
  // Options that differ in a colour already exclude each other, and the pairs would be many.
  const exclusive = options.map((items) => items.filter((item) => !toldApart.has(item)));
  return { problem: packProblem(primaryCount, itemCount, exclusive), clauses };
}

export interface Cnf {
  readonly variables: number;
  /** Every clause but the pairs. */
  readonly clauses: readonly Clause[];
  /** For each variable from 1, the higher ones that cannot be true with it. */
  readonly exclusions: readonly Int32Array[];
  /** The same as items: at most one variable of each is true. */
  readonly groups: readonly (readonly number[])[];
  /** All the clauses in DIMACS, from the `p` line on. */
  readonly text: string;
}

/** Parts 1 to 3, which puzzles under the same rules share. Their text has no `p` line. */
interface RuleClauses extends Omit<Cnf, "variables"> {
  readonly count: number;
}

const sharedRules = new WeakMap<CoverProblem, RuleClauses>();

export function clauseLine(clause: Clause): string {
  return clause.length > 0 ? `${clause.join(" ")} 0\n` : "0\n";
}

function compareClauses(first: Clause, second: Clause): number {
  const at = first.findIndex((literal, i) => literal !== second[i]);
  return at < 0 ? first.length - second.length : first[at] - (second[at] ?? 0);
}

function exclusionsOf(problem: CoverProblem, holders: number[][], budget?: Budget): Int32Array[] {
  const exclusions = [new Int32Array(0)];
  const lastPairedWith = new Int32Array(optionCount(problem)).fill(-1);
  let pairs = 0;
  for (let option = 0; option < optionCount(problem); option++) {
    const found: number[] = [];
    for (const item of itemsOf(problem, option)) {
      for (const other of holders[item]) {
        if (other > option && lastPairedWith[other] !== option) found.push(other + 1);
        lastPairedWith[other] = option;
      }
    }
    pairs += found.length;
    if (pairs > MAX_PAIR_CLAUSES) {
      const limit = MAX_PAIR_CLAUSES.toLocaleString("en");
      throw new TooLarge(`the CNF would have over ${limit} at-most-one clauses, the limit`);
    }
    exclusions.push(Int32Array.from(found).sort());
    budget?.spend(0);
  }
  return exclusions;
}

function ruleClauses(problem: CoverProblem, budget?: Budget): RuleClauses {
  const plain = uncolored(problem);
  const holders = holdersOf(plain.problem);
  const exclusions = exclusionsOf(plain.problem, holders, budget);
  const variablesOf = (options: number[]): number[] => options.map((option) => option + 1);
  const groups = holders.map(variablesOf);
  const choices = [
    ...(problem.colors ? holdersOf(problem).map(variablesOf) : groups)
      .slice(0, problem.primaryCount)
      .sort(compareClauses),
    ...plain.clauses,
  ];
  const pairLines = exclusions.map((others, variable) =>
    others.length > 0 ? `-${variable} -${others.join(` 0\n-${variable} -`)} 0\n` : "",
  );
  const count = exclusions.reduce((total, others) => total + others.length, choices.length);
  const text = choices.map(clauseLine).join("") + pairLines.join("");
  return { clauses: choices, exclusions, groups, count, text };
}

/**
 * Its models are the puzzle's solutions, one for one, less those that are `excluded`.
 * @throws TooLarge, and what the budget throws.
 */
export function formulaOf(matrix: Matrix, excluded: readonly Solution[], budget?: Budget): Cnf {
  const { problem, taken, refused } = matrix;
  const rules = sharedRules.get(problem) ?? ruleClauses(problem, budget);
  sharedRules.set(problem, rules);
  const own = [
    ...taken.map((option) => [option + 1]).sort(compareClauses),
    ...refused.toSorted((a, b) => a - b).map((option) => [-option - 1]),
    ...excluded.map((solution) => matrix.optionsOf(solution).map((option) => -option - 1)),
  ];
  const { exclusions, groups } = rules;
  const variables = exclusions.length - 1;
  const sizes = `p cnf ${variables} ${rules.count + own.length}\n`;
  const text = sizes + rules.text + own.map(clauseLine).join("");
  return { variables, clauses: [...rules.clauses, ...own], exclusions, groups, text };
}
