// Turning figures, and finding their cells.
import { range } from "../../core/range.js";
import type { Figure, Piece, Point } from "./model.js";

/** One of the 48 ways to turn or mirror a cube. Each axis takes another's values, times a sign. */
export interface Move {
  readonly axes: readonly number[];
  readonly signs: readonly number[];
  readonly isMirror: boolean;
}

export const NO_CELL = -1;

/** The first changes nothing. With `isFlat`, only the eight that leave the layers as they are. */
export function moves(isFlat: boolean): Move[] {
  return range(isFlat ? 8 : 48).map((move) => {
    const [isSwapped, isUpturned, first] = [(move >> 2) & 1, (move >> 3) & 1, move >> 4];
    const axes = [0, 1 + isSwapped, 2 - isSwapped].map((axis) => (first + axis) % 3);
    const signs = [isUpturned, move & 2, move & 1].map((isReversed) => (isReversed ? -1 : 1));
    return { axes, signs, isMirror: signs[0] * signs[1] * signs[2] !== (isSwapped ? -1 : 1) };
  });
}

/** The points in their order, slid into the corner. */
export function cornered(points: readonly Point[]): Point[] {
  const [z, y, x] = range(3).map((axis) => Math.min(...points.map((point) => point[axis])));
  return points.map((point) => [point[0] - z, point[1] - y, point[2] - x]);
}

export function moved(points: readonly Point[], { axes, signs }: Move): Point[] {
  return cornered(
    points.map((p) => [signs[0] * p[axes[0]], signs[1] * p[axes[1]], signs[2] * p[axes[2]]]),
  );
}

/** The points in the least box that holds them. */
export function figureOf(points: readonly Point[]): Figure {
  const cells = cornered(points).sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  const extent = (axis: number): number => 1 + Math.max(...cells.map((cell) => cell[axis]));
  return { box: [extent(0), extent(1), extent(2)], cells };
}

export function mirrored({ cells }: Figure): Figure {
  return figureOf(cells.map(([z, y, x]) => [z, y, -x]));
}

/** The ways in which a piece may lie, each once. */
export function posesOf({ shape, flips }: Pick<Piece, "shape" | "flips">): Figure[] {
  const turns = moves(!flips).filter(({ isMirror }) => !isMirror);
  const poses = turns.map((turn) => figureOf(moved(shape.cells, turn)));
  return [...new Map(poses.map((pose) => [String(pose.cells), pose])).values()];
}

/** The same for two pieces exactly if they may lie in the same ways. */
export function keyOf(poses: readonly Figure[]): string {
  return poses
    .map(({ cells }) => String(cells))
    .sort()
    .join(" ");
}

/** Finds the number of the cell at a point, or NO_CELL. */
export function finderOf({ box, cells }: Figure): (z: number, y: number, x: number) => number {
  const [layers, rows, columns] = box;
  const numbers = new Int32Array(layers * rows * columns).fill(NO_CELL);
  cells.forEach(
    (point, cell) => (numbers[(point[0] * rows + point[1]) * columns + point[2]] = cell),
  );
  return (z, y, x) =>
    z >= 0 && z < layers && y >= 0 && y < rows && x >= 0 && x < columns
      ? numbers[(z * rows + y) * columns + x]
      : NO_CELL;
}

/** For each cell, those that share a face with it. */
export function neighboursOf(figure: Figure): number[][] {
  const find = finderOf(figure);
  return figure.cells.map(([z, y, x]) =>
    [-1, 1]
      .flatMap((step) => [find(z + step, y, x), find(z, y + step, x), find(z, y, x + step)])
      .filter((cell) => cell !== NO_CELL),
  );
}
