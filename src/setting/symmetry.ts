import { UsageError } from "../core/errors.js";
import { type Layout, squareLayout } from "../puzzles/grid.js";

/** Each symmetry as a group of moves. Bit 1 mirrors the columns, 2 flips the rows, and 4 then swaps the two. */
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

function imageOf(place: number, move: number, { width, height }: Layout): number {
  let [row, column] = [Math.floor(place / width), place % width];
  if (move & 1) column = width - 1 - column;
  if (move & 2) row = height - 1 - row;
  if (!(move & 4)) return row * width + column;
  return width === height ? column * width + row : -1;
}

export function hasSymmetry(symmetry: Symmetry, layout: Layout): boolean {
  const places = new Set(layout.places);
  return GROUPS[symmetry].every((move) =>
    layout.places.every((place) => places.has(imageOf(place, move, layout))),
  );
}

/** A number stands for a square of that side. @throws UsageError if the board lacks the symmetry. */
export function orbitsOf(symmetry: Symmetry, board: Layout | number): Orbit[] {
  const layout = typeof board === "number" ? squareLayout(board) : board;
  if (!hasSymmetry(symmetry, layout))
    throw new UsageError(`the board lacks the symmetry ${symmetry}`);
  const cellAt = new Map(layout.places.map((place, cell) => [place, cell]));
  return layout.places
    .map((place) => [
      ...new Set(GROUPS[symmetry].map((move) => cellAt.get(imageOf(place, move, layout))!)),
    ])
    .filter((orbit) => orbit[0] === Math.min(...orbit));
}

/** The numbers of cells that whole orbits can add up to, from the least. */
export function orbitTotals(orbits: readonly Orbit[]): number[] {
  const totals = new Set([0]);
  for (const { length } of orbits)
    for (const total of Array.from(totals)) totals.add(total + length);
  return [...totals].sort((a, b) => a - b);
}
