import { range } from "../core/range.js";
import { squareSymmetry } from "../puzzles/grid.js";

/** Each symmetry as a group of the square's own, numbered as in `squareSymmetry`. */
const GROUPS = {
  none: [0],
  rotate180: [0, 3],
  rotate90: [0, 3, 5, 6],
  mirror: [0, 1],
  flip: [0, 2],
  diagonal: [0, 4],
  antidiagonal: [0, 7],
  full: [0, 1, 2, 3, 4, 5, 6, 7],
} as const;

export type Symmetry = keyof typeof GROUPS;
export const SYMMETRIES = Object.keys(GROUPS) as Symmetry[];

/** Cells that a symmetry maps to each other. They are given or blank together. */
export type Orbit = readonly number[];

/** `places` says where each cell lies on a board that is `side` wide, if the board has gaps. */
export function orbitsOf(
  symmetry: Symmetry,
  side: number,
  places: readonly number[] = range(side * side),
): Orbit[] {
  const maps = GROUPS[symmetry].map((member) => squareSymmetry(side, member));
  const cellAt = new Map(places.map((place, cell) => [place, cell]));
  return places
    .map((place) => [...new Set(maps.map((map) => cellAt.get(map[place])!))])
    .filter((orbit) => orbit[0] === Math.min(...orbit));
}

/** The numbers of cells that whole orbits can add up to, from the least. */
export function orbitTotals(orbits: readonly Orbit[]): number[] {
  const totals = new Set([0]);
  for (const { length } of orbits)
    for (const total of Array.from(totals)) totals.add(total + length);
  return [...totals].sort((a, b) => a - b);
}
