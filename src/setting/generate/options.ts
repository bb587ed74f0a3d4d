// The options of `generate`. Some, such as `clues`, take a number or a range.
import { UsageError } from "../../core/errors.js";
import {
  checkWhole,
  oneOf,
  type Option,
  type OptionsOf,
  someOf,
  text,
  whole,
} from "../../core/options.js";
import { GRADES } from "../../core/ratings.js";
import type { PuzzleObject } from "../../families/index.js";
import { SYMMETRIES } from "../symmetry.js";

/** The least and the most. */
export type Bounds = readonly [number, number];

export function bounds(help: string): Option<number | Bounds> {
  return {
    help,
    argument: "range",
    parse(text) {
      const match = /^(\d{1,9})(?:(?:-|\.\.)(\d{1,9}))?$/.exec(text);
      const [least, most] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
      if (least <= most) return [least, most];
      throw new UsageError("Give a number, or a range such as 24-28.");
    },
    spell: (range) => [range].flat().join("-"),
  };
}

const draft: Option<NonNullable<PuzzleObject["puzzle"]> | Readonly<PuzzleObject>> = {
  help: "add givens to this Sudoku or Str8ts: a file, or the puzzle itself",
  argument: "puzzle",
  spell: (puzzle) => JSON.stringify(puzzle),
};

/** Those that every family takes. */
export const MAKING_OPTIONS = {
  seed: whole(0, "the same seed gives the same puzzles (default: random)"),
  /** A puzzle whose givens and rules are kept, and that gets only the further givens that it needs. */
  draft,
  size: whole(1, "digits: 4 to 25, or for Str8ts 4 to 9 (default: 9)"),
  grade: someOf("names", GRADES, `${GRADES.join(", ")}; join by commas`),
  clues: bounds("how many givens, such as 30 or 24-28 (default: minimal)"),
  symmetry: oneOf("name", SYMMETRIES, "of a Sudoku's givens and cages, or a Str8ts' black cells"),
  pattern: text("cells", "as # among .: a Sudoku's givens or a Str8ts' black cells, by --kind"),
};

export type MakingOptions = OptionsOf<typeof MAKING_OPTIONS>;

export function boundsOf(name: string, value: number | Bounds | undefined): Bounds | undefined {
  if (value === undefined) return undefined;
  const bounds = Array.isArray(value) ? value : [value, value];
  for (const bound of bounds) checkWhole(name, bound ?? null, 0);
  if (bounds.length === 2 && bounds[0] <= bounds[1]) return [bounds[0], bounds[1]];
  throw new UsageError(`${name} must be a number, or the least and then the most`);
}

export function isWithin(value: number, [least, most]: Bounds): boolean {
  return value >= least && value <= most;
}

export function describeBounds([least, most]: Bounds): string {
  return least === most ? `${least}` : `${least} to ${most}`;
}
