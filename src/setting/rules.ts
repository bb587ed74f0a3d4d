// The cages and constraints that are spare, and those to blame in a puzzle with no solution. Houses
// and variants are the board that those stand on, so they always stay.
import type { Budget } from "../core/budget.js";
import { range } from "../core/range.js";
import type { GridPuzzle } from "../families/index.js";
import { tryCount } from "../search/find.js";
import { withOnlyGivens } from "./givens.js";
import { conflictingCells } from "./minimize.js";

/** For a search that only saves others if it ends soon. */
const QUICK_NODES = 1000;

/**
 * Offers the rules to `mayGo` in order, and yields those that it lets go. After a success it offers
 * twice as many at once, so hundreds of needless rules take few searches. A rule stays only if it
 * was refused alone.
 */
function* sift(
  rules: readonly number[],
  mayGo: (group: readonly number[]) => boolean,
): Generator<number, void> {
  for (let next = 0, size = 1; next < rules.length;) {
    const group = rules.slice(next, next + size);
    const hasGone = mayGo(group);
    if (hasGone) yield* group;
    if (hasGone || group.length === 1) next += group.length;
    size = hasGone ? 2 * size : Math.ceil(group.length / 2);
  }
}

/**
 * The names of the rules that could go, each taken alone, as they are found. The puzzle must be unique.
 * @throws OutOfBudget, SliceOver
 */
export function* spareRules(puzzle: GridPuzzle, budget: Budget): Generator<string, void> {
  const names = puzzle.ruleNames();
  const areSpare = (group: readonly number[]): boolean => {
    const mostNodes = group.length > 1 ? QUICK_NODES : Infinity;
    return tryCount(puzzle.withoutRules!(group), 2, budget, mostNodes) === 1;
  };
  for (const rule of sift(range(names.length), areSpare)) yield names[rule];
}

/**
 * The names of rules that have no solution with the givens in these cells, but do once any one of
 * those rules is left out. All the rules must have none with those givens.
 * @throws OutOfBudget, SliceOver
 */
export function conflictingRules(
  puzzle: GridPuzzle,
  cells: readonly number[],
  budget: Budget,
): string[] {
  const names = puzzle.ruleNames();
  const core = withOnlyGivens(puzzle, cells);
  const gone = new Set<number>();
  const needed = new Set<number>();
  // Keeping to conflicts that are quickly proved leads to a small one, which a setter can follow.
  for (const mostNodes of [QUICK_NODES, Infinity]) {
    const mayGo = (group: readonly number[]): boolean => {
      const rest = core.withoutRules!([...gone, ...group]);
      const count = tryCount(rest, 1, budget, group.length > 1 ? QUICK_NODES : mostNodes);
      // It stays needed as others go.
      if (count === 1 && group.length === 1) needed.add(group[0]);
      return count === 0;
    };
    const open = range(names.length).filter((rule) => !gone.has(rule) && !needed.has(rule));
    for (const rule of sift(open, mayGo)) gone.add(rule);
  }
  return names.filter((_, rule) => !gone.has(rule));
}

/** Givens and rules that have no solution together, but have one without any one of them. */
export interface Conflict {
  readonly cells: readonly number[];
  readonly rules: readonly string[];
}

/**
 * The givens are settled first, under all the rules, and fewer rules only need them the more. The
 * puzzle must have no solution.
 * @throws OutOfBudget, SliceOver
 */
export function conflictOf(puzzle: GridPuzzle, budget: Budget): Conflict {
  const cells = conflictingCells(puzzle, budget);
  return { cells, rules: conflictingRules(puzzle, cells, budget) };
}
