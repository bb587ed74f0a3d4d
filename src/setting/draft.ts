import type { Budget } from "../core/budget.js";
import { digClassic } from "../engines/single.js";
import type { GridPuzzle } from "../families/index.js";
import { isPlainClassic } from "../families/sudoku/sudoku.js";
import { trySolutions } from "../search/find.js";
import { clueCount } from "./givens.js";
import type { Orbit } from "./symmetry.js";

/** A puzzle whose givens come and go, while it always has exactly one solution. */
export class Draft {
  /** Its givens change in place. */
  readonly puzzle: GridPuzzle;
  /** Set once a given has stayed only because its search passed `maxNodes`. */
  isInDoubt = false;
  /** A typed array is slow to make, so one serves every search. */
  private marks: Uint32Array | undefined;

  constructor(
    start: GridPuzzle,
    /** The solution, with the digits of any black cells. */
    readonly digits: Uint8Array,
    private readonly budget: Budget,
    /** The most that one given's search may take. */
    private readonly maxNodes: number = Infinity,
  ) {
    this.puzzle = start.withGivens(start.givens.slice());
  }

  get clues(): number {
    return clueCount(this.puzzle);
  }

  has(orbit: Orbit): boolean {
    return this.puzzle.givens[orbit[0]] !== 0;
  }

  /**
   * Tries each orbit of givens in turn, and takes it out if the solution is proved to stay unique and
   * `least` givens are left. One pass is enough: a given that is needed stays so as others go.
   */
  dig(orbits: readonly Orbit[], least: number = 0): void {
    const { puzzle, digits, budget } = this;
    if (isPlainClassic(puzzle))
      digClassic(puzzle.givens, digits, orbits, this.clues - least, budget);
    else for (const orbit of orbits) if (this.clues - orbit.length >= least) this.tryRemove(orbit);
  }

  /** The same for orbits that are known to be spare all together. */
  thin(orbits: readonly Orbit[], least: number): void {
    for (const orbit of orbits) if (this.clues - orbit.length >= least) this.remove(orbit);
  }

  private tryRemove(orbit: Orbit): void {
    for (const cell of orbit) {
      this.puzzle.givens[cell] = 0;
      if (this.mayBeAmbiguous(cell)) return this.add(orbit);
    }
  }

  /** For givens that are already known to be spare. */
  remove(cells: readonly number[]): void {
    for (const cell of cells) this.puzzle.givens[cell] = 0;
  }

  add(cells: readonly number[]): void {
    for (const cell of cells) this.puzzle.givens[cell] = this.digits[cell];
  }

  /** The puzzle was unique with this cell given, so a second solution must differ there. */
  private mayBeAmbiguous(cell: number): boolean {
    const { puzzle, digits, budget, maxNodes } = this;
    const other = puzzle.without?.(
      cell,
      digits[cell],
      (this.marks ??= new Uint32Array(digits.length)),
    );
    const limit = other ? 1 : 2;
    const solutions = trySolutions(other ?? puzzle, limit, budget, maxNodes);
    // A search that ran out is taken to have found too many.
    this.isInDoubt ||= solutions === undefined;
    return solutions === undefined || solutions.length >= limit;
  }
}
