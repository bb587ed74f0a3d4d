// The rules, stated plainly. No encoder and no engine is involved.
import type { Solution } from "../puzzle.js";
import { copiesIn, type Model, type Piece, pieceOf, type Point } from "./model.js";

const spun = ([z, y, x]: Point): Point => [z, x, -y];
const tipped = ([z, y, x]: Point): Point => [y, -z, x];

/** The same for points that differ only by a slide. */
function outlineOf(points: readonly Point[]): string {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  return sorted.map((point) => point.map((at, axis) => at - sorted[0][axis])).join(" ");
}

/** All that quarter turns can make of a piece. */
function outlinesOf({ shape, flips }: Piece): Map<string, readonly Point[]> {
  const found = new Map([[outlineOf(shape.cells), shape.cells]]);
  for (const points of found.values()) {
    for (const turn of flips ? [spun, tipped] : [spun]) {
      const turned = points.map(turn);
      found.set(outlineOf(turned), turned);
    }
  }
  return found;
}

export function solvesPacking({ board, pieces }: Model, solution: Solution): boolean {
  if (solution.length !== board.cells.length) return false;
  const outlines = pieces.map(outlinesOf);
  const uses = pieces.map(() => 0);
  for (const [tag, cells] of copiesIn(solution)) {
    const outline = outlineOf(cells.map((cell) => board.cells[cell]));
    if (!outlines[pieceOf(tag)]?.has(outline)) return false;
    uses[pieceOf(tag)]++;
  }
  return pieces.every(({ least, most }, piece) => uses[piece] >= least && uses[piece] <= most);
}
