import type { CellCounts } from "../core/result.js";
import type { GridPuzzle } from "../logic/family.js";
import type { Solution } from "../puzzles/puzzle.js";
import { cellName, digitName } from "./givens.js";

/** How many solutions put each digit in each cell. */
export class Tally {
  /** For each cell, a count for no digit and then for each digit. */
  readonly counts: Float64Array;
  private readonly stride: number;

  /** `earlier` holds the counts at which the search paused. */
  constructor(
    private readonly puzzle: GridPuzzle,
    earlier: readonly number[] = [],
  ) {
    this.stride = 1 + (puzzle.kind === "sudoku" ? puzzle.rules.size : puzzle.size);
    this.counts = new Float64Array(puzzle.givens.length * this.stride);
    this.counts.set(earlier);
  }

  add(solution: Solution): void {
    const { counts, stride } = this;
    for (let cell = 0; cell < solution.length; cell++) counts[cell * stride + solution[cell]]++;
  }

  byCell(): CellCounts {
    const { puzzle, counts, stride } = this;
    const byCell: CellCounts = {};
    for (const cell of puzzle.givens.keys()) {
      if (puzzle.kind === "str8ts" && puzzle.black[cell]) continue;
      const own: CellCounts[string] = (byCell[cellName(puzzle, cell)] = {});
      for (let digit = 1; digit < stride; digit++) {
        const count = counts[cell * stride + digit];
        if (count > 0) own[digitName(puzzle, digit)] = count;
      }
    }
    return byCell;
  }
}
