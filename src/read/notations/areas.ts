// Sorts cells into groups: regions, cages, and lines with branches.
import { groupBy } from "../../core/collections.js";
import { PuzzleError } from "../../core/errors.js";
import { range } from "../../core/range.js";
import { placeName } from "../../families/grid.js";
import { boardOf, EDGE_MOVES } from "../../families/sudoku/board.js";
import type { Fields } from "../types.js";

/** They count from 0, row by row. */
export type Cells = readonly number[];

/** The cells that have each label. */
export function groupsOf(labels: ArrayLike<unknown>): number[][] {
  return [...groupBy(range(labels.length), (cell) => labels[cell]).values()];
}

/** The number of each cell's group, where the groups fill a grid. */
export function labelsOf(groups: readonly Cells[]): number[] {
  return range(groups.flat().length).map((cell) => groups.findIndex((own) => own.includes(cell)));
}

/** The sets of cells that pairs join, each in the order of `cells`. */
export function joined(cells: Cells, pairs: readonly Cells[]): number[][] {
  const leaders = new Map(cells.map((cell) => [cell, cell]));
  const leaderOf = (cell: number): number =>
    leaders.get(cell) === cell ? cell : leaderOf(leaders.get(cell)!);
  for (const [a, b] of pairs) if (leaders.has(a)) leaders.set(leaderOf(b), leaderOf(a));
  return [...groupBy(cells, leaderOf).values()];
}

/** `areJoined` is asked about every two neighbours, with the lower cell first. */
export function connectedAreas(
  size: number,
  areJoined: (cell: number, next: number) => boolean,
): number[][] {
  const neighbours = boardOf(size).pairsApart(EDGE_MOVES);
  const pairs = neighbours.filter(([cell, next]) => areJoined(cell, next));
  return joined(range(size * size), pairs);
}

/** @throws PuzzleError unless just one cell of each area has a sum. */
export function cagesOf(areas: readonly Cells[], sums: readonly number[], size: number): Fields[] {
  return areas.map((area) => {
    const cells = area.map((cell) => placeName(cell, size));
    const given = area.map((cell) => sums[cell]).filter(Boolean);
    if (given.length === 1) return { sum: given[0], cells };
    throw new PuzzleError(`the cage at ${cells[0]} has ${given.length} sums, not one`);
  });
}
