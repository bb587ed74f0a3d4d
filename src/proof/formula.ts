// The clauses of a puzzle, in an order that is part of the proof format:
//
//   1. for each primary item, one of its options is taken; sorted
//   2. those that tie colours to options
//   3. for each two variables that share an item, not both are true; sorted, each pair once
//   4. each given is taken, and each option that is ruled out is not
//   5. for each stated solution, not all of it is taken
import type { Budget } from "../core/budget.js";
import { type CoverProblem, holdersOf, itemsOf, optionCount } from "../core/problem.js";
import type { Solution } from "../families/puzzle.js";
import { type Clause, uncolored } from "./colors.js";
import type { Matrix } from "./family.js";
import { MAX_PAIR_CLAUSES, TooLarge } from "./limits.js";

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

/** Parts 1 to 3, which puzzles under the same rules share. */
interface RuleClauses {
  readonly choices: Clause[];
  readonly exclusions: Int32Array[];
  readonly groups: number[][];
  readonly count: number;
  readonly text: string;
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
  return {
    choices,
    exclusions,
    groups,
    count,
    text: choices.map(clauseLine).join("") + pairLines.join(""),
  };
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
  return { variables, clauses: [...rules.choices, ...own], exclusions, groups, text };
}
