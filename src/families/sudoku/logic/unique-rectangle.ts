// If the four corners of a rectangle held only two digits, swapping them would give a second
// solution. So in a puzzle that has only one, some corner holds a third digit.
import type { Candidate, Grid } from "../../../logic/grid.js";
import type { Inference } from "../../../logic/rule.js";
import { bitCount, isSingle, lowestBit } from "../../../logic/sets.js";

/** Corners in order around each rectangle whose first corner has two candidates that all share. */
function* rectangles(grid: Grid): Generator<number[]> {
  for (const [rows] of grid.layout.lattices) {
    for (const { cells: near } of rows) {
      for (const [i, corner] of near.entries()) {
        const pair = grid.marks[corner];
        if (bitCount(pair) !== 2) continue;
        const hasPair = (cell: number): boolean => (grid.marks[cell] & pair) === pair;
        for (const { cells: far } of rows) {
          for (let j = 0; far !== near && j < near.length; j++) {
            const corners = [corner, near[j], far[j], far[i]];
            if (j !== i && corners.every(hasPair)) yield corners;
          }
        }
      }
    }
  }
}

/** The swap breaks no rule if each group has as many corners of one diagonal as of the other. */
function canSwap(grid: Grid, corners: readonly number[]): boolean {
  const [a, b, c, d] = corners.map((cell) => grid.layout.groupsAt[cell]);
  const sorted = (groups: number[]): string => groups.sort((x, y) => x - y).join();
  return sorted([...a, ...c]) === sorted([...b, ...d]);
}

function eliminationsBy(grid: Grid, corners: readonly number[]): Candidate[] {
  const pair = grid.marks[corners[0]];
  const roofs = corners.filter((cell) => grid.marks[cell] !== pair);
  if (roofs.length === 1) return grid.candidates(roofs, pair);
  const third = grid.allowedIn(roofs) & ~pair;
  return isSingle(third) ? grid.seeing(roofs, lowestBit(third)) : [];
}

export function* uniqueRectangles(grid: Grid): Generator<Inference> {
  for (const cells of rectangles(grid)) {
    const eliminations = canSwap(grid, cells) ? eliminationsBy(grid, cells) : [];
    if (eliminations.length === 0) continue;
    const pair = grid.nameDigits(grid.marks[cells[0]]);
    yield { cells, why: `${grid.nameCells(cells)} cannot hold only ${pair}`, eliminations };
  }
}
