// A Sudoku's pattern: the cells that are to hold its givens.
import type { Budget } from "../../../core/budget.js";
import { UsageError } from "../../../core/errors.js";
import type { Random } from "../../../core/random.js";
import { range } from "../../../core/range.js";
import { countClassic } from "../../../engines/single.js";
import { bitCount, bitsOf, firstDigits } from "../../../logic/sets.js";
import { tryCount } from "../../../search/find.js";
import type { Filling } from "../../../setting/parts.js";
import { orbitsOf, type Symmetry } from "../../../setting/symmetry.js";
import type { Rules } from "../rules.js";
import { Sudoku } from "../sudoku.js";

const BLANKS = ".0_";

/** One character for each cell, without those that only set rows apart. */
export function patternSymbols(pattern: unknown): string[] {
  if (typeof pattern === "string") return Array.from(pattern.replace(/[\s/|]/g, ""));
  throw new UsageError("the pattern must be text, with one character for each cell");
}

/** The cells that have `#` or a digit. @throws UsageError, also if they lack the symmetry. */
export function patternCells(pattern: string, rules: Rules, symmetry: Symmetry): number[] {
  const { board, symbols } = rules;
  const marks = patternSymbols(pattern);
  if (marks.length !== board.cellCount) {
    throw new UsageError(
      `the pattern has ${marks.length} cells, but the grid has ${board.cellCount}`,
    );
  }
  const isGiven = (mark: string): boolean =>
    /[#1-9]/.test(mark) || symbols.includes(mark) || symbols.includes(mark.toUpperCase());
  const stray = marks.findIndex((mark) => !isGiven(mark) && !BLANKS.includes(mark));
  if (stray >= 0) {
    const found = `${JSON.stringify(marks[stray])} in ${board.cellName(stray)}`;
    throw new UsageError(
      `the pattern has ${found}; write # or a digit for a given, and . for none`,
    );
  }
  const broken = orbitsOf(symmetry, board).find(
    (orbit) => new Set(orbit.map((cell) => isGiven(marks[cell]))).size > 1,
  );
  if (!broken) return range(marks.length).filter((cell) => isGiven(marks[cell]));
  const names = broken.map((cell) => board.cellName(cell)).join(", ");
  throw new UsageError(`the pattern lacks the symmetry ${symmetry}, at ${names}`);
}

/** Names two lines with no given whose digits could trade places in any solution, if there are. */
export function swappableLines(cells: readonly number[], rules: Rules): string | undefined {
  const { size, board, houses, conditions } = rules;
  if (board.squares.length > 1) return undefined;
  const keyOf = (own: readonly number[]): string => own.toSorted((a, b) => a - b).join();
  const known = new Set(houses.map((house) => keyOf(house.cells)));
  const bound = [...cells, ...conditions.flatMap((condition) => condition.cells)];
  for (const [name, stride] of Object.entries({ rows: size, columns: 1 })) {
    const lineOf = (cell: number): number => Math.floor(cell / stride) % size;
    const empty = range(size).filter((line) => !bound.some((cell) => lineOf(cell) === line));
    for (const a of empty) {
      for (const b of empty.filter((line) => line > a)) {
        const shifts = new Map([
          [a, b - a],
          [b, a - b],
        ]);
        const image = (cell: number): number => cell + stride * (shifts.get(lineOf(cell)) ?? 0);
        if (houses.every((house) => known.has(keyOf(house.cells.map(image))))) {
          return `${name} ${a + 1} and ${b + 1}`;
        }
      }
    }
  }
  return undefined;
}

/** A change that multiplies the solutions by r is kept with the chance r ** (-1 / TEMPERATURE). */
const TEMPERATURE = 0.25;
/** This many solutions are too slow to count. The search then moves toward fewer candidates instead. */
const MOST_COUNTED = 2000;
const NODES_PER_SOLUTION = 20;
const LEAST_NODES = 2000;
/** Times the givens and the cube of the size, how many changes in a row may bring no new low. */
const PATIENCE = 3;

/** How far from one solution the givens are. */
interface Standing {
  /** Up to MOST_COUNTED. */
  readonly solutions: number;
  /** 0 where the solutions are fewer than that. */
  readonly candidates: number;
}

/**
 * Finds digits for a pattern that leave one solution. Those of a random grid hardly ever do, so
 * this changes a given or two at a time, and moves toward fewer solutions (the Metropolis rule).
 */
class PatternSearch {
  private readonly givens: Uint8Array;
  /** For each cell, the cells of the pattern that share a house with it. */
  private readonly peers: readonly (readonly number[])[];

  constructor(
    private readonly puzzle: Sudoku,
    private readonly cells: readonly number[],
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.givens = puzzle.givens;
    this.peers = peersAmong(cells, puzzle.rules);
  }

  /** Changes the givens until they have one solution, and says whether it got there. */
  run(mustMove: boolean): boolean {
    const { givens, cells } = this;
    const patience = PATIENCE * cells.length * this.puzzle.rules.size ** 3;
    const kept = givens.slice();
    let now = this.standing(this.count(MOST_COUNTED) ?? MOST_COUNTED);
    let lowest = Infinity;
    for (let idle = 0; now.solutions > 1 || mustMove; idle++) {
      if (idle >= patience) return false;
      this.budget.spend(1);
      this.change();
      const next = cells.some((cell) => givens[cell] !== kept[cell]) && this.judge(now);
      if (!next) {
        givens.set(kept);
        continue;
      }
      kept.set(givens);
      [now, mustMove] = [next, false];
      const height = now.solutions + now.candidates;
      if (height < lowest) [lowest, idle] = [height, 0];
    }
    return true;
  }

  /** The standing after a change, if that is to be kept. The dice come first, to cut the count short. */
  private judge(before: Standing): Standing | undefined {
    const luck = -Math.log((this.random.next() + 1) / 2 ** 32);
    const isUncounted = before.solutions === MOST_COUNTED;
    if (isUncounted && this.candidates() > before.candidates + luck) return undefined;
    const most = Math.floor(before.solutions * Math.exp(TEMPERATURE * luck));
    const solutions = this.count(Math.min(most + 1, MOST_COUNTED));
    return solutions && solutions <= most ? this.standing(solutions) : undefined;
  }

  private standing(solutions: number): Standing {
    return { solutions, candidates: solutions < MOST_COUNTED ? 0 : this.candidates() };
  }

  /** The digits that the givens in its houses leave a cell, as bits from 1. */
  private freeDigits(cell: number): number {
    let free = firstDigits(this.puzzle.rules.size);
    for (const peer of this.peers[cell]) free &= ~(1 << this.givens[peer]);
    return free;
  }

  private candidates(): number {
    let total = 0;
    for (let cell = 0; cell < this.givens.length; cell++) {
      if (this.givens[cell] === 0) total += bitCount(this.freeDigits(cell));
    }
    return total;
  }

  /** Gives one or two cells another digit, where there is one that clashes with no given. */
  private change(): void {
    const { givens, cells, random } = this;
    const first = cells[random.below(cells.length)];
    const second = random.below(2) === 0 ? first : cells[random.below(cells.length)];
    // The first may take the digit of the second.
    const held = givens[second];
    if (second !== first) givens[second] = 0;
    this.redraw(first, givens[first]);
    if (second !== first) this.redraw(second, held);
  }

  private redraw(cell: number, held: number): void {
    const digits = bitsOf(this.freeDigits(cell) & ~(1 << held));
    this.givens[cell] = digits.length > 0 ? digits[this.random.below(digits.length)] : held;
  }

  /** Undefined if the search is too long. */
  private count(limit: number): number | undefined {
    const { puzzle, givens, budget } = this;
    const mostNodes = LEAST_NODES + NODES_PER_SOLUTION * limit;
    if (!puzzle.rules.isClassic) {
      // Most of these searches take few nodes, but each has to be set up.
      budget.spend(this.cells.length);
      return tryCount(puzzle, limit, budget, mostNodes);
    }
    const { count, nodes } = countClassic(givens, limit, mostNodes);
    budget.spend(nodes);
    return count < 0 ? undefined : count;
  }
}

function peersAmong(cells: readonly number[], { board, houses }: Rules): number[][] {
  const pattern = new Set(cells);
  const peers = board.places.map(() => new Set<number>());
  for (const house of houses) {
    for (const given of house.cells.filter((cell) => pattern.has(cell))) {
      for (const cell of house.cells) if (cell !== given) peers[cell].add(given);
    }
  }
  return peers.map((own) => [...own]);
}

/**
 * A puzzle with one solution and with givens in just these cells, or undefined if this try came to
 * nothing. It sets out from a full grid, or from such a puzzle in order to find another.
 */
export function fitPattern(
  start: Sudoku,
  cells: readonly number[],
  random: Random,
  budget: Budget,
): Filling | undefined {
  const puzzle = new Sudoku(start.rules, keepOnly(start.givens, cells));
  const isFound = new PatternSearch(puzzle, cells, random, budget).run(start.givens.includes(0));
  return isFound ? { puzzle, orbits: [] } : undefined;
}

export function keepOnly(digits: Uint8Array, cells: readonly number[]): Uint8Array {
  const givens = new Uint8Array(digits.length);
  for (const cell of cells) givens[cell] = digits[cell];
  return givens;
}
