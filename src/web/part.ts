// What a family provides to the page. With none of it, its puzzles are still read and shown.
import type { Grade } from "../core/ratings.js";
import type { Group } from "../families/grid.js";
import type { GridPuzzle } from "../families/index.js";
import type { ReadOptions } from "../read/types.js";
import type { GenerateOptions } from "../setting/generate/request.js";

export interface GridChoice {
  readonly kind: GridPuzzle["kind"];
  readonly size: number;
  readonly variant?: GenerateOptions["variant"];
}

/** A sort of rule that a setter can add. */
export interface Tool {
  readonly type: string;
  readonly title: string;
  readonly meaning: string;
  /** False for a rule of the whole grid. */
  readonly hasCells: boolean;
  readonly fields: readonly ToolField[];
}

export interface ToolField {
  readonly name: string;
  readonly isOptional: boolean;
  /** False for a list. */
  readonly isNumber: boolean;
}

/** A rule as a setter gives it, with its fields as text. */
export interface RuleEntry {
  readonly type: string;
  readonly cells: readonly number[];
  readonly values: Readonly<Record<string, string>>;
}

export interface ListedRule extends RuleEntry {
  /** As messages and results have it, such as `cage 2`. */
  readonly name: string;
  /** That of its tool. */
  readonly title: string;
  /** Whether the givens break it outright. */
  readonly isBroken: boolean;
}

export interface RuleEditor<P> {
  tools(puzzle: P): readonly Tool[];
  list(puzzle: P): readonly ListedRule[];
  /** Adds a rule, removes the one that is named, or does both. @throws PuzzleError */
  changed(puzzle: P, added?: RuleEntry, removed?: string): P;
}

/** A family's `web` part. All but the first two fields are for grids. */
export interface WebPart<P extends GridPuzzle = GridPuzzle> {
  /** Its entries in the "Read as" list, by the names that links store. */
  readonly readAs: Readonly<Record<string, readonly [label: string, ReadOptions]>>;
  /** What the options of its encoding are to its user, if not just that. */
  readonly optionNoun?: string;
  /** False if the puzzle's text named other rules than these options do, which then won. */
  isReadAs?(puzzle: P, options: ReadOptions): boolean;
  /** With no variant of its own, so that "Read as" can choose one. */
  withoutVariant?(puzzle: P): P;
  /** The new puzzles that are offered, by their labels. Each needs an `emptyGrid`. */
  readonly grids?: Readonly<Record<string, GridChoice>>;
  emptyGrid?(choice: GridChoice): P;
  /** Those that `generate` can be expected to make, if not all. */
  grades?(choice: GridChoice): readonly Grade[];
  /** With these cells black, or white if all were black. Or else a sentence that says why not. */
  withColorsSwapped?(puzzle: P, cells: readonly number[]): P | string;
  readonly rules?: RuleEditor<P>;
  /** The cells whose digits break a rule outright, which takes no solution to see. */
  clashingCells?(puzzle: P): number[];
  /** What the picture shows of a cell beside its digit and its colour, in words. */
  details?(puzzle: P, cell: number): string[];
}

/** The cells whose digit clashes with another in one of these groups: by default, by repeating it. */
export function clashesIn(
  groups: readonly Pick<Group, "cells">[],
  digits: Uint8Array,
  clash: (first: number, second: number, length: number) => boolean = (a, b) => a === b,
): number[] {
  return groups.flatMap(({ cells }) => {
    const filled = cells.filter((cell) => digits[cell] !== 0);
    return filled.filter((cell) =>
      filled.some((other) => other !== cell && clash(digits[cell], digits[other], cells.length)),
    );
  });
}
