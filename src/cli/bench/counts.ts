// A time counts only if the answers were right.
import { createHash } from "node:crypto";
import { Budget, OutOfBudget } from "../../core/budget.js";
import { EngineError } from "../../core/errors.js";
import { isGrid, type Puzzle } from "../../families/index.js";
import { findSolutions } from "../../search/find.js";
import { counted } from "../../write/wording.js";
import { heed } from "./heed.js";
import type { Settings } from "./settings.js";
import type { Workload } from "./workload.js";

const WORD_COUNTS: Readonly<Record<string, string>> = { none: "0", unique: "1", multiple: "2" };
const COUNT = /^\d+(?=\+?$)/;

function writtenLength(puzzle: Puzzle): number {
  return isGrid(puzzle) ? puzzle.givens.length * (puzzle.candidates ? puzzle.size : 1) : 0;
}

/**
 * Each line's count is its first field that is a whole number or a verdict. A number with as many
 * digits as one of the puzzles is an echo of that puzzle.
 */
export function countsIn(output: string, sample: readonly Puzzle[], limit?: number): bigint[] {
  const sizes = new Set(sample.map(writtenLength));
  const counts: bigint[] = [];
  for (const line of output.split("\n")) {
    for (const field of line.split(/[\s:;,]+/)) {
      const digits = Object.hasOwn(WORD_COUNTS, field)
        ? WORD_COUNTS[field]
        : COUNT.exec(field)?.[0];
      if (digits === undefined || sizes.has(digits.length)) continue;
      const count = BigInt(digits);
      counts.push(limit !== undefined && count > limit ? BigInt(limit) : count);
      break;
    }
  }
  return counts;
}

/** The right count of each of a workload's puzzles. */
export class Referee {
  /** By entry. They stay unknown if none of our engines gets through the list. */
  private right: bigint[] | undefined;
  private readonly puzzles: readonly Puzzle[];
  /** Digests of the outputs that were right, since reading one can take longer than its run. */
  private readonly accepted = new Set<string>();

  constructor(
    private readonly workload: Workload,
    private readonly settings: Settings,
  ) {
    this.puzzles = workload.entries.map(({ puzzle }) => puzzle);
  }

  get knowsCounts(): boolean {
    return this.right !== undefined;
  }

  countOf(entry: number): bigint | undefined {
    return this.right?.[entry];
  }

  /** Takes the counts of one of our runs, if a search of each original puzzle alone bears them out. */
  async learn(output: Buffer, signal: AbortSignal): Promise<void> {
    const { title, origins, entries } = this.workload;
    const right: bigint[] = [];
    for (const [index, count] of this.countsIn(output).slice(0, entries.length).entries()) {
      const { puzzle, line } = entries[origins[index]];
      if (!this.mayHave(puzzle, count))
        throw new EngineError(`${title}: line ${line}: a wrong answer for its shuffle`);
      right[origins[index]] = count;
      await heed(signal);
    }
    this.right = right;
  }

  /** Says how the output for so many copies departs from the right counts, if it does. */
  faultIn(output: Buffer, copies: number): string | undefined {
    const digest = `${copies} ${createHash("sha256").update(output).digest("hex")}`;
    if (this.accepted.has(digest)) return undefined;
    const { origins, entries } = this.workload;
    const counts = this.countsIn(output);
    if (counts.length !== copies * entries.length)
      return `${counted(counts.length, "count")} for ${counted(copies * entries.length, "puzzle")}`;
    const index = this.right
      ? counts.findIndex((count, i) => count !== this.countOf(origins[i]))
      : -1;
    if (index >= 0)
      return `it gave ${counts[index]} for shuffled puzzle ${index + 1}, whose count is ${this.countOf(origins[index])}`;
    this.accepted.add(digest);
    return undefined;
  }

  private countsIn(output: Buffer): bigint[] {
    return countsIn(output.toString(), this.puzzles, this.settings.limit);
  }

  /** The solutions must pass the plain rule checker. A search that runs out of time refutes nothing. */
  private mayHave(puzzle: Puzzle, count: bigint): boolean {
    const shown = this.settings.limit === 1 ? 1 : 2;
    try {
      const solutions = findSolutions(puzzle, shown, new Budget(this.settings));
      return (
        solutions.length === Math.min(Number(count), shown) &&
        solutions.every((solution) => puzzle.accepts(solution))
      );
    } catch (error) {
      if (error instanceof OutOfBudget) return true;
      throw error;
    }
  }
}
