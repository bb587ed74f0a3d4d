// The families' `web` parts, and the lists that they fill.
import { type Grade, GRADES } from "../../core/ratings.js";
import parts from "../../families/generated/web.js";
import { isGrid, type Puzzle } from "../../families/index.js";
import type { ReadOptions } from "../../read/types.js";
import type { GridChoice, WebPart } from "../part.js";

const PARTS: Readonly<Record<string, WebPart>> = parts;

export function partOf({ kind }: Pick<Puzzle, "kind">): Partial<WebPart> {
  return PARTS[kind] ?? {};
}

export function optionNoun(puzzle: Puzzle): string {
  return partOf(puzzle).optionNoun ?? "option";
}

export const GRIDS = Object.values(PARTS).flatMap(({ grids = {} }) => Object.entries(grids));

export function gradesFor(choice: GridChoice): readonly Grade[] {
  return partOf(choice).grades?.(choice) ?? GRADES;
}

/** The "Read as" list, which settles what a text or a file leaves open. */
export const READ_AS = new Map<string, readonly [label: string, ReadOptions]>([
  ["", ["Automatic", {}]],
  ...Object.values(PARTS).flatMap(({ readAs }) => Object.entries(readAs)),
]);

export function readOptionsFor(choice: string = ""): ReadOptions {
  return READ_AS.get(choice)?.[1] ?? {};
}

/** False if the puzzle's text named another variant or kind, which then won. */
export function isReadAs(puzzle: Puzzle, choice: string | undefined): boolean {
  const options = readOptionsFor(choice);
  const own = isGrid(puzzle) ? partOf(puzzle).isReadAs?.(puzzle, options) : undefined;
  return own ?? !options.variant;
}
