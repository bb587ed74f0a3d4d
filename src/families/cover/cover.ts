import { UsageError } from "../../core/errors.js";
import { type CoverProblem, packProblem } from "../../core/problem.js";
import { numbersOf } from "../../core/range.js";
import type { PuzzleFields } from "../fields.js";
import type { Encoding, Family, PuzzleFamily, Solution } from "../puzzle.js";
import { solvesCover } from "./checker.js";

/** What the user calls the parts of a problem. */
interface Names {
  readonly itemNames: readonly string[];
  /** From colour 1 on. */
  readonly colorNames: readonly string[];
  /** Each option's number in the user's list, from 1, which also counts the dropped ones. */
  readonly optionNumbers: Int32Array;
  readonly optionsGiven: number;
}

const NO_COVER = packProblem(1, 1, []);
const NO_NAMES = {
  itemNames: [],
  colorNames: [],
  optionNumbers: new Int32Array(),
  optionsGiven: 0,
};
const DROPPED = -1;

function decode(options: ArrayLike<number>): Solution {
  return numbersOf(new Int32Array(options).sort());
}

function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;
}

/** An exact-cover problem that a user stated directly. */
export class Cover implements PuzzleFamily {
  readonly kind = "cover";

  constructor(
    readonly problem: CoverProblem,
    readonly names: Names,
    /** Options that every solution must hold, and must not. */
    readonly taken: readonly number[] = [],
    readonly refused: readonly number[] = [],
  ) {}

  /** Any puzzle's encoding as a problem to search, whose solutions are its options. It has no names. */
  static of({ problem, taken, refused }: Encoding): Cover {
    return new Cover(problem, NO_NAMES, taken, refused);
  }

  /**
   * The same problem, with fewer solutions. Options are places in the user's list, from 0.
   * @throws UsageError if there is no such option.
   */
  restricted(take: readonly number[], forbid: readonly number[]): Cover {
    const optionsAt = (places: readonly number[]): number[] =>
      [...new Set(places)].map((place) => this.optionAt(place));
    const refused = optionsAt(forbid).filter((option) => option !== DROPPED);
    return new Cover(this.problem, this.names, optionsAt(take), refused);
  }

  fields(): PuzzleFields<"cover"> {
    return { kind: this.kind };
  }

  encode(): Encoding {
    const { problem, taken, refused } = this;
    return taken.includes(DROPPED)
      ? { problem: NO_COVER, taken: [], refused: [], weighted: false, decode }
      : { problem, taken, refused, weighted: false, decode };
  }

  clash(): string | undefined {
    const { primaryCount, entries, bounds } = this.problem;
    if (this.taken.includes(DROPPED)) return "an option that must be taken has no primary item";
    if (this.taken.some((option) => this.refused.includes(option))) {
      return "an option is both taken and forbidden";
    }
    const offered = new Set(entries);
    for (let item = 0; item < primaryCount; item++) {
      if (!offered.has(item) && bounds?.least[item] !== 0) {
        return `no option covers the item ${this.names.itemNames[item]}`;
      }
    }
    return undefined;
  }

  accepts(solution: Solution): boolean {
    const chosen = new Set(solution);
    const isAllowed =
      this.taken.every((option) => chosen.has(option)) &&
      !this.refused.some((option) => chosen.has(option));
    return isAllowed && solvesCover(this.problem, solution);
  }

  write(solution: Solution): number[] {
    return solution.map((option) => this.names.optionNumbers[option]);
  }

  /** The items of the option that has this number, each with any colour as `item:colour`. */
  itemsOf(number: number): string[] {
    const { starts, entries, colors } = this.problem;
    const { itemNames, colorNames } = this.names;
    const option = this.optionAt(number - 1);
    return Array.from(entries.subarray(starts[option], starts[option + 1]), (item, i) => {
      const color = colors?.[starts[option] + i];
      return color ? `${itemNames[item]}:${colorNames[color - 1]}` : itemNames[item];
    });
  }

  private optionAt(place: number): number {
    const { optionNumbers, optionsGiven } = this.names;
    if (place >= optionsGiven) {
      throw new UsageError(
        `there is no ${ordinal(place + 1)} option: the problem has ${optionsGiven}`,
      );
    }
    // An option lies before its place only by as many as have been dropped.
    let option = Math.min(place, optionNumbers.length - 1);
    while (optionNumbers[option] > place + 1) option--;
    return optionNumbers[option] === place + 1 ? option : DROPPED;
  }
}

export type CoverData = Pick<Cover, "kind" | "problem" | "names" | "taken" | "refused">;

export const cover: Family<Cover, CoverData> = {
  title: "exact cover",
  toData: ({ kind, problem, names, taken, refused }) => ({ kind, problem, names, taken, refused }),
  fromData: ({ problem, names, taken, refused }) => new Cover(problem, names, taken, refused),
};
