import { UsageError } from "../core/errors.js";
import { type Footprint, imageOf, squareFootprint } from "../families/grid.js";

/** Each symmetry as a group of moves. They are numbered as in `imageOf`. */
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

export function hasSymmetry(symmetry: Symmetry, footprint: Footprint): boolean {
  const places = new Set(footprint.places);
  return GROUPS[symmetry].every((move) =>
    footprint.places.every((place) => places.has(imageOf(place, move, footprint))),
  );
}

/** For each cell, where each move takes it. @throws UsageError if the board lacks the symmetry. */
export function imagesOf(symmetry: Symmetry, footprint: Footprint): number[][] {
  if (!hasSymmetry(symmetry, footprint))
    throw new UsageError(`the board lacks the symmetry ${symmetry}`);
  const cellAt = new Map(footprint.places.map((place, cell) => [place, cell]));
  return footprint.places.map((place) =>
    GROUPS[symmetry].map((move) => cellAt.get(imageOf(place, move, footprint))!),
  );
}

/** A number stands for a square of that side. @throws UsageError if the board lacks the symmetry. */
export function orbitsOf(symmetry: Symmetry, board: Footprint | number): Orbit[] {
  return imagesOf(symmetry, typeof board === "number" ? squareFootprint(board) : board)
    .map((images) => [...new Set(images)])
    .filter((orbit) => orbit[0] === Math.min(...orbit));
}

/** The numbers of cells that whole orbits can add up to, from the least. */
export function orbitTotals(orbits: readonly Orbit[]): number[] {
  const totals = new Set([0]);
  for (const { length } of orbits)
    for (const total of Array.from(totals)) totals.add(total + length);
  return [...totals].sort((a, b) => a - b);
}
