import type { CoverProblem } from "../../core/problem.js";
import type { PuzzleFields } from "../../core/result.js";
import type { Encoding, PuzzleFamily, Solution } from "../puzzle.js";
import { solvesCover } from "./checker.js";

/** An exact-cover problem that a user stated directly. */
export class Cover implements PuzzleFamily {
  readonly kind = "cover";

  constructor(
    readonly problem: CoverProblem,
    readonly itemNames: readonly string[],
    /** Each option's number in the user's list, from 1, which also counts the dropped ones. */
    readonly optionNumbers: Int32Array,
  ) {}

  fields(): PuzzleFields {
    return { kind: this.kind };
  }

  encode(): Encoding {
    const decode = (options: ArrayLike<number>): Solution =>
      Array.from(Int32Array.from(options).sort());
    return { problem: this.problem, taken: [], refused: [], weighted: false, decode };
  }

  clash(): string | undefined {
    const { primaryCount, entries, bounds } = this.problem;
    const offered = new Set(entries);
    for (let item = 0; item < primaryCount; item++) {
      if (!offered.has(item) && bounds?.least[item] !== 0) {
        return `no option covers the item ${this.itemNames[item]}`;
      }
    }
    return undefined;
  }

  accepts(solution: Solution): boolean {
    return solvesCover(this.problem, solution);
  }

  write(solution: Solution): number[] {
    return solution.map((option) => this.optionNumbers[option]);
  }
}
