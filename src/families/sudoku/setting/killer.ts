// Cages for a full grid, cut so that their sums alone leave one solution.
import type { Budget } from "../../../core/budget.js";
import type { Random } from "../../../core/random.js";
import { range } from "../../../core/range.js";
import type { Grade } from "../../../core/ratings.js";
import { trySolutions } from "../../../search/find.js";
import { imagesOf, type Symmetry } from "../../../setting/symmetry.js";
import { differingCells } from "../../grid.js";
import { EDGE_MOVES } from "../board.js";
import { cage } from "../constraints/cage.js";
import { type Rules, withRules } from "../rules.js";
import { Sudoku } from "../sudoku.js";

/** Two cells that share an edge. */
type Edge = readonly [number, number];
type CageCells = readonly number[];

/** The mean number of cells in a cage. Larger cages make harder puzzles. */
const MEAN_CELLS: Readonly<Record<Grade, number>> = {
  gentle: 2,
  moderate: 2.3,
  tough: 2.7,
  diabolical: 3.3,
  extreme: 3.6,
};
const USUAL_MEAN_CELLS = 2.6;
/** The largest cage has 4 cells in a gentle puzzle, 5 by default, and 7 in an extreme one. */
const CELLS_OVER_MEAN = 1.8;
/** With more digits than this, only the smallest cages leave a search that ends soon. */
const LARGEST_USUAL = 16;
const SEARCH_NODES = 50_000;
const CELLS_PER_SEARCH = 2;
/** How many cuts may be tried to rule out one other solution. */
const RECUTS = 30;

/** The cells that no cage of the rules has yet. */
export function uncagedCells({ board, constraints }: Rules): number[] {
  const caged = new Set(constraints.flatMap(({ type, cells }) => (type === cage ? cells : [])));
  return range(board.cellCount).filter((cell) => !caged.has(cell));
}

/** Edges that the symmetry maps to each other. They lie inside cages together, or not at all. */
function edgeOrbits(rules: Rules, symmetry: Symmetry): Edge[][] {
  const { board } = rules;
  const free = new Set(uncagedCells(rules));
  const images = imagesOf(symmetry, board);
  // A cube's layers are drawn apart, so a cage keeps to one of them.
  const layerOf = (cell: number): number => (board.isCube ? Math.floor(cell / board.edge ** 2) : 0);
  const orbits = new Map<number, Edge[]>();
  for (const [a, b] of board.pairsApart(EDGE_MOVES)) {
    const orbit = images[a].map((image, move): Edge => [image, images[b][move]]);
    if (!orbit.every(([c, d]) => free.has(c) && free.has(d) && layerOf(c) === layerOf(d))) continue;
    const numbers = orbit.map((edge) => Math.min(...edge) * board.cellCount + Math.max(...edge));
    orbits.set(Math.min(...numbers), orbit);
  }
  return [...orbits.values()];
}

/** A grid cut into cages, in none of which a digit repeats. */
class Cutting {
  /** For each cell, its cage. The cells of one cage share the array. */
  private cageAt: CageCells[];
  private readonly cells: readonly number[];
  private readonly mostCells: number;

  constructor(
    private readonly full: Sudoku,
    private readonly orbits: readonly (readonly Edge[])[],
    private readonly meanCells: number,
    private readonly random: Random,
  ) {
    this.cageAt = range(full.givens.length).map((cell) => [cell]);
    this.cells = uncagedCells(full.rules);
    this.mostCells = Math.min(Math.ceil(CELLS_OVER_MEAN * meanCells), full.rules.size);
    this.cut(this.cells, orbits);
  }

  get rules(): Rules {
    const { rules, givens } = this.full;
    const cages = this.cagesOf(this.cells).map((cells) => ({
      sum: sumOf(cells, givens),
      cells: cells.toSorted((a, b) => a - b).map((cell) => rules.board.cellName(cell)),
    }));
    return withRules(rules, { cages: [...(rules.fields.cages ?? []), ...cages] });
  }

  /** Cuts anew where the other grid differs, until it breaks a cage. Says whether it does. */
  ruleOut(other: ArrayLike<number>): boolean {
    const { givens } = this.full;
    const differing = differingCells(givens, other);
    const isBroken = (cells: CageCells): boolean =>
      sumOf(cells, other) !== sumOf(cells, givens) || hasRepeat(cells, other);
    const before = this.cageAt;
    for (let left = RECUTS; left > 0; left--) {
      this.cageAt = [...before];
      const cells = this.recutAround(differing[this.random.below(differing.length)]);
      const [singles, earlier] = [this.cageAt, before].map(
        (cageAt) => cells.filter((cell) => cageAt[cell].length === 1).length,
      );
      // A cage of one cell is a given by another name, and so the last resort.
      const isFair = singles <= earlier || left < RECUTS / 3;
      if (isFair && this.cagesOf(cells).some(isBroken)) return true;
    }
    this.cageAt = before;
    return false;
  }

  private cagesOf(cells: readonly number[]): CageCells[] {
    return [...new Set(cells.map((cell) => this.cageAt[cell]))];
  }

  /** Returns the cells that were cut anew: those of the cages at and beside this cell. */
  private recutAround(cell: number): number[] {
    const near = this.orbits.filter((orbit) => orbit.some((edge) => edge.includes(cell)));
    const cells = new Set(this.cagesOf(near.flat(2)).flat());
    for (const own of cells) this.cageAt[own] = [own];
    const inner = this.orbits.filter(([[a, b]]) => cells.has(a) && cells.has(b));
    this.cut([...cells], inner);
    return [...cells];
  }

  /** Pairs these single cells up, finds a cage for those left over, and then joins small cages. */
  private cut(cells: readonly number[], orbits: readonly (readonly Edge[])[]): void {
    const order = this.random.shuffled(orbits);
    const sizes = ([[a, b]]: readonly Edge[]): number[] =>
      [a, b].map((cell) => this.cageAt[cell].length);
    for (let most = 1; most < this.mostCells; most++) {
      for (const orbit of order) {
        const [a, b] = sizes(orbit);
        if (Math.min(a, b) === 1 && Math.max(a, b) <= most) this.join(orbit);
      }
    }
    const wanted = cells.length / this.meanCells + this.random.next() / 2 ** 32;
    let count = this.cagesOf(cells).length;
    for (const orbit of this.random.shuffled(orbits)) {
      if (count <= wanted) break;
      if (this.join(orbit)) count = this.cagesOf(cells).length;
    }
  }

  /** Joins the cages at both ends of each edge, unless one would be too large or repeat a digit. */
  private join(orbit: readonly Edge[]): boolean {
    const joined = new Map<number, CageCells>();
    for (const edge of orbit) {
      const [first, second] = edge.map((cell) => joined.get(cell) ?? this.cageAt[cell]);
      if (first === second) continue;
      const both = [...first, ...second];
      if (both.length > this.mostCells || hasRepeat(both, this.full.givens)) return false;
      for (const cell of both) joined.set(cell, both);
    }
    for (const [cell, both] of joined) this.cageAt[cell] = both;
    return joined.size > 0;
  }
}

function sumOf(cells: CageCells, digits: ArrayLike<number>): number {
  return cells.reduce((sum, cell) => sum + digits[cell], 0);
}

function hasRepeat(cells: CageCells, digits: ArrayLike<number>): boolean {
  return new Set(cells.map((cell) => digits[cell])).size < cells.length;
}

/**
 * Adds cages to the rules of a full grid, in all the cells that have none. `isUnique` says that a
 * search has shown them to leave one solution, with no given.
 */
export function cageCutter(
  rules: Rules,
  symmetry: Symmetry,
  grades: readonly Grade[] | undefined,
): (full: Sudoku, random: Random, budget: Budget) => { rules: Rules; isUnique: boolean } {
  const orbits = edgeOrbits(rules, symmetry);
  const blank = new Uint8Array(rules.board.cellCount);
  return (full, random, budget) => {
    const mean = grades ? MEAN_CELLS[grades[random.below(grades.length)]] : USUAL_MEAN_CELLS;
    const meanCells = rules.size > LARGEST_USUAL ? MEAN_CELLS.gentle : mean;
    const cutting = new Cutting(full, orbits, meanCells, random);
    for (let left = blank.length / CELLS_PER_SEARCH; left > 0; left--) {
      const caged = cutting.rules;
      const found = trySolutions(new Sudoku(caged, blank), 2, budget, SEARCH_NODES);
      if (found?.length === 1) return { rules: caged, isUnique: true };
      const other = found?.find((grid) => differingCells(full.givens, grid).length > 0);
      if (!other || !cutting.ruleOut(other)) break;
    }
    return { rules: cutting.rules, isUnique: false };
  };
}
