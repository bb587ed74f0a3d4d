// The turns and reflections that take each solution to a solution, and a shorter count by them.
import { choiceOf, REFUSED } from "../../core/branch.js";
import { range } from "../../core/range.js";
import type { Shortcut } from "../puzzle.js";
import { cornerOf, finderOf, keyOf, mirrored, moved, moves, NO_CELL, slid } from "./geometry.js";
import type { Figure, Model, Piece } from "./model.js";
import type { Placement } from "./placements.js";

/** What becomes of each cell, and after those of each piece. Together they are the puzzle's *parts*. */
export type Symmetry = readonly number[];

/**
 * What a mirror makes of each piece, if that gives the same set. Where several pieces have one shape
 * and count, the first goes to the first of their images, and so on.
 */
function mirrorImages({ pieces }: Model): number[] | undefined {
  const sortOf = ({ least, most }: Piece, poses: readonly Figure[]): string =>
    `${least} ${most} ${keyOf(poses)}`;
  const free = pieces.map((piece) => sortOf(piece, piece.poses));
  const images = [];
  for (const piece of pieces) {
    const image = free.indexOf(sortOf(piece, piece.poses.map(mirrored)));
    if (image < 0) return undefined;
    free[image] = "";
    images.push(image);
  }
  return images;
}

/** A group: each is there once, and the first changes nothing. */
export function symmetriesOf(model: Model): Symmetry[] {
  const { cells, box } = model.board;
  const find = finderOf(model.board);
  const corner = cornerOf(cells);
  const [same, images] = [range(model.pieces.length), mirrorImages(model)];
  const all = moves(box[0] === 1).flatMap((move) => {
    const pieces = move.isMirror ? images : same;
    const targets = slid(moved(cells, move), corner).map((point) => find(...point));
    if (!pieces || targets.includes(NO_CELL)) return [];
    return [[...targets, ...pieces.map((piece) => cells.length + piece)]];
  });
  return [...new Map(all.map((symmetry) => [String(symmetry), symmetry])).values()];
}

/** -1 if a placement's cells come before their image, 0 if they are their own, and else 1. */
export function sideOf({ cells }: Placement, symmetry: Symmetry): number {
  const image = cells.map((cell) => symmetry[cell]);
  const first = Math.min(...image);
  if (first !== cells[0]) return Math.sign(cells[0] - first);
  const at = image.sort((a, b) => a - b).findIndex((cell, i) => cell !== cells[i]);
  return at < 0 ? 0 : Math.sign(cells[at] - image[at]);
}

/** A part that each solution has in exactly one placement. */
export interface Pivot {
  readonly part: number;
  /** The numbers of the placements that have it. */
  readonly options: readonly number[];
}

/** The pieces that are used exactly once. Those with fewest placements come first. */
export function singlePieces({ board, pieces }: Model, placements: readonly Placement[]): Pivot[] {
  const all = pieces.map((_, piece) => ({
    part: board.cells.length + piece,
    options: [] as number[],
  }));
  placements.forEach(({ piece }, option) => all[piece].options.push(option));
  return all
    .filter((_, piece) => pieces[piece].least === 1 && pieces[piece].most === 1)
    .sort((a, b) => a.options.length - b.options.length);
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * A placement is in as many solutions as any of its images. So if a number divides the size of every
 * set of images of a pivot's placements, it is enough to search that share of each set, and multiply.
 */
export function shortcutOf(model: Model, placements: readonly Placement[]): Shortcut | undefined {
  const symmetries = symmetriesOf(model);
  const corner = range(placements.length).filter((option) => placements[option].cells[0] === 0);
  let best: Shortcut | undefined;
  for (const { part, options } of [
    ...singlePieces(model, placements),
    { part: 0, options: corner },
  ]) {
    // A placement's side says nothing of its piece, so one that has the corner must keep its piece too.
    const group = symmetries.filter(
      (to) => to[part] === part && (part > 0 || keepsPieces(model, to)),
    );
    if (group.length <= (best?.times ?? 1)) continue;
    const sides = options.map((option) => group.map((to) => sideOf(placements[option], to)));
    const tally = (own: number[], side: number): number => own.filter((s) => s === side).length;
    const times = sides.reduce((all, own) => gcd(all, group.length / tally(own, 0)), group.length);
    if (times <= (best?.times ?? 1)) continue;
    const spare = options.filter((_, i) => tally(sides[i], 1) >= group.length / times);
    best = { open: [spare.map((option) => choiceOf(option, REFUSED))], times };
  }
  return best;
}

function keepsPieces({ board }: Model, symmetry: Symmetry): boolean {
  return symmetry.every((image, part) => part < board.cells.length || image === part);
}
