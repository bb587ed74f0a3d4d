// True candidates: what some solution holds. One solution shows many at once, so each search asks for one
// that has not been seen, and prefers others like it. What has no solution is banned from later searches.
import { Budget, OutOfBudget } from "../core/budget.js";
import { optionCount } from "../core/problem.js";
import { range } from "../core/range.js";
import { Cover } from "../families/cover/cover.js";
import type { GridPuzzle, Puzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import { listSolutions, firstSolution, type Manner } from "../search/find.js";
import { FEW_SOLUTIONS } from "../search/pass.js";

/** Every open query gets a short search before any gets a long one, so a budget settles the most. */
const FIRST_NODES = 2 ** 11;
const GROWTH = 32;
/** A listing of covers ends once they have this many options in all. */
const MOST_LISTED = 2 ** 22;

/** A narrower puzzle, and what to do if that has no solution. */
interface Query {
  readonly puzzle: Puzzle;
  readonly refute: () => void;
}

/** What is known of a puzzle's candidates. */
interface Knowledge {
  /** How many solutions to list before it asks about single candidates. */
  readonly listed: number;
  readonly wanted?: Uint32Array;
  see(solution: Solution): void;
  /** The open ones, as they stand when each is reached. */
  queries(): Iterable<Query>;
  /** Rules out all that has not been seen. */
  close(): void;
}

export interface Settled {
  /** How many solutions were listed, and whether those are all. */
  readonly count: bigint;
  readonly exact: boolean;
  readonly cutShort?: string;
}

/** Yields after each search. */
function* settle(
  puzzle: Puzzle,
  known: Knowledge,
  manner: Manner,
  budget: Budget,
): Generator<void, Settled> {
  let count = 0n;
  try {
    let [size, exact] = [0, true];
    for (const solution of listSolutions(puzzle, manner, known.listed, budget)) {
      known.see(solution);
      size += solution.length;
      if (++count >= known.listed) exact = false;
      if (count < FEW_SOLUTIONS || size < MOST_LISTED) continue;
      exact = false;
      break;
    }
    // A seed varies the solutions of the engines that cannot be steered, but makes each search dearer.
    let seed: number | undefined = 0;
    for (let nodes = FIRST_NODES, isOpen = !exact; isOpen; nodes *= GROWTH) {
      isOpen = false;
      for (const { puzzle: narrower, refute } of known.queries()) {
        const preference = { wanted: known.wanted, seed };
        const found = firstSolution(narrower, { ...manner, preference }, budget, nodes);
        if (found === undefined) isOpen = true;
        else if (found === null) refute();
        else known.see(found);
        seed = found ? budget.spent : undefined;
        yield;
      }
    }
    known.close();
    return { count, exact };
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    return { count, exact: false, cutShort: error.message };
  }
}

function ended(searches: Generator<void, Settled>): Settled {
  for (;;) {
    const step = searches.next();
    if (step.done) return step.value;
  }
}

/** For each cell, as bits: the digits that a solution has there, and those that are not settled. */
class CellKnowledge implements Knowledge {
  readonly listed = FEW_SOLUTIONS;
  readonly seen: Uint32Array;
  readonly wanted: Uint32Array;

  constructor(private readonly puzzle: GridPuzzle) {
    const { givens, candidates, size } = puzzle;
    this.seen = new Uint32Array(givens.length);
    this.wanted = this.seen.map((_, cell) => {
      if (puzzle.isBlack(cell)) return 0;
      return (candidates?.[cell] ?? -1) & (givens[cell] ? 1 << (givens[cell] - 1) : 2 ** size - 1);
    });
  }

  see(solution: Solution): void {
    for (let cell = 0; cell < solution.length; cell++) {
      const digit = this.wanted[cell] & (1 << (solution[cell] - 1));
      this.seen[cell] |= digit;
      this.wanted[cell] ^= digit;
    }
  }

  *queries(): Generator<Query> {
    const { puzzle, wanted } = this;
    for (let cell = 0; cell < wanted.length; cell++) {
      for (let left = wanted[cell]; left !== 0; left &= wanted[cell]) {
        // With pencil marks, one search asks for all of a cell's digits.
        const digits = puzzle.without ? left : left & -left;
        const before = wanted[cell];
        yield { puzzle: this.narrowed(cell, digits), refute: () => void (wanted[cell] &= ~digits) };
        if (wanted[cell] === before) left &= ~digits;
      }
    }
  }

  close(): void {
    this.wanted.fill(0);
  }

  private narrowed(cell: number, digits: number): Puzzle {
    const { puzzle, seen, wanted } = this;
    const marks = new Uint32Array(seen.length);
    const givens = puzzle.givens.slice();
    for (let each = 0; each < marks.length; each++) {
      const own = (marks[each] = each === cell ? digits : seen[each] | wanted[each]);
      if (own !== 0 && (own & (own - 1)) === 0) givens[each] = 32 - Math.clz32(own);
    }
    return puzzle.withGivens(givens, marks);
  }
}

/** For each cell, as bits. */
export interface CellCandidates {
  readonly digits: Uint32Array;
  readonly unknown: Uint32Array;
}

/** @throws SliceOver */
export function cellCandidates(
  puzzle: GridPuzzle,
  manner: Manner,
  budget: Budget,
): CellCandidates & Settled {
  const known = new CellKnowledge(puzzle);
  const outcome = ended(settle(puzzle, known, manner, budget));
  return { ...outcome, digits: known.seen, unknown: known.wanted };
}

/** What is known after each search, and at the end. The arrays change in place. */
export function* growingCandidates(puzzle: GridPuzzle): Generator<CellCandidates> {
  const known = new CellKnowledge(puzzle);
  const sofar = { digits: known.seen, unknown: known.wanted };
  for (const _ of settle(puzzle, known, {}, new Budget())) yield sofar;
  yield sofar;
}

class OptionKnowledge implements Knowledge {
  readonly listed: number;
  /** The options that no solution so far has held, and that are not ruled out. */
  readonly unseen: Set<number>;
  readonly possible: number[] = [];
  /** Those that every solution so far has held, and that are not shown to be forced. */
  common: Set<number> | undefined;
  readonly forced: number[] = [];
  private readonly impossible: number[] = [];

  constructor(private readonly cover: Cover) {
    this.unseen = new Set(range(optionCount(cover.problem)));
    // To list a solution costs far less than to ask about an option.
    this.listed = Math.max(FEW_SOLUTIONS, this.unseen.size);
  }

  see(solution: Solution): void {
    const { common, unseen } = this;
    for (const option of solution) if (unseen.delete(option)) this.possible.push(option);
    if (common?.size !== 0) this.common = new Set(solution.filter((o) => common?.has(o) ?? true));
  }

  *queries(): Generator<Query> {
    const { unseen, impossible, forced } = this;
    for (const option of unseen) {
      const refute = (): void => void (unseen.delete(option), impossible.push(option));
      yield { puzzle: this.narrowed([option], []), refute };
    }
    for (const option of this.common!) {
      const refute = (): void => void (this.common!.delete(option), forced.push(option));
      if (this.common!.has(option)) yield { puzzle: this.narrowed([], [option]), refute };
    }
  }

  close(): void {
    this.unseen.clear();
    for (const option of this.common ?? []) this.forced.push(option);
    this.common?.clear();
  }

  private narrowed(taken: readonly number[], refused: readonly number[]): Cover {
    const { cover } = this;
    return new Cover(
      cover.problem,
      cover.names,
      [...new Set(cover.taken.concat(this.forced, taken))],
      cover.refused.concat(this.impossible, refused),
    );
  }
}

export interface OptionCandidates extends Settled {
  /** Each is in rising order. */
  readonly possible: Solution;
  readonly forced: Solution;
  readonly unknown: Solution;
}

/** For the options of any puzzle's encoding. @throws SliceOver */
export function optionCandidates(puzzle: Puzzle, manner: Manner, budget: Budget): OptionCandidates {
  const cover = Cover.of(puzzle.encode());
  const known = new OptionKnowledge(cover);
  const outcome = ended(settle(cover, known, manner, budget));
  const sorted = (options: readonly number[]): Solution => options.toSorted((a, b) => a - b);
  return {
    ...outcome,
    possible: sorted(known.possible),
    forced: sorted(known.forced),
    unknown: sorted([...known.unseen, ...(known.common ?? [])]),
  };
}
