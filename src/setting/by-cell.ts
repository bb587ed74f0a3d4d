import type { GridPuzzle } from "../families/index.js";
import type { Solution } from "../families/puzzle.js";
import type { CellCounts } from "../families/result.js";
import type { Recount } from "../search/progress.js";
import { cellName, digitCount, digitName, isBlack } from "./givens.js";
import { recounted } from "./recount.js";

/** How many solutions put each digit in each cell. */
export class CellCounter {
  /** For each cell, a count for no digit and then for each digit. */
  readonly counts: Float64Array;
  private readonly stride: number;

  /** `earlier` holds the counts at which the search paused. */
  constructor(
    private readonly puzzle: GridPuzzle,
    earlier: readonly number[] = [],
  ) {
    this.stride = 1 + digitCount(puzzle);
    this.counts = new Float64Array(puzzle.givens.length * this.stride);
    this.counts.set(earlier);
  }

  get solutions(): number {
    return this.counts.subarray(0, this.stride).reduce((sum, count) => sum + count);
  }

  add(solution: Solution): void {
    const { counts, stride } = this;
    for (let cell = 0; cell < solution.length; cell++) counts[cell * stride + solution[cell]]++;
  }

  /** What a recount has settled replaces what was counted from the listing. */
  byCell(recount?: Recount): CellCounts {
    const counts = Array.from(this.counts, BigInt);
    for (const [cell, digit, count] of recount ? recounted(this.puzzle, recount) : []) {
      counts[cell * this.stride + digit] = count;
    }
    const { puzzle, stride } = this;
    const byCell: CellCounts = {};
    for (const cell of puzzle.givens.keys()) {
      if (isBlack(puzzle, cell)) continue;
      const own: Record<string, bigint> = (byCell[cellName(puzzle, cell)] = {});
      for (let digit = 1; digit < stride; digit++) {
        const count = counts[cell * stride + digit];
        if (count > 0) own[digitName(puzzle, digit)] = count;
      }
    }
    return byCell;
  }
}
