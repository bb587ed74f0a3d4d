// Turning figures, and finding their cells.
import { range } from "../../core/range.js";
import type { Figure, Point } from "./model.js";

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

/** The least value along each axis. */
export function cornerOf(points: readonly Point[]): Point {
  const least = (axis: number): number => points.reduce((at, p) => Math.min(at, p[axis]), Infinity);
  return [least(0), least(1), least(2)];
}

export function moved(points: readonly Point[], { axes, signs }: Move): Point[] {
  return points.map((p) => [signs[0] * p[axes[0]], signs[1] * p[axes[1]], signs[2] * p[axes[2]]]);
}

/** The points in their order, slid so that their corner is this one. */
export function slid(points: readonly Point[], to: Point): Point[] {
  const from = cornerOf(points);
  return points.map((p) => [
    p[0] - from[0] + to[0],
    p[1] - from[1] + to[1],
    p[2] - from[2] + to[2],
  ]);
}

/** The points in the least box that holds them. */
export function figureOf(points: readonly Point[]): Figure {
  const cells = slid(points, [0, 0, 0]).sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
  const extent = (axis: number): number =>
    cells.reduce((most, p) => Math.max(most, p[axis] + 1), 0);
  return { box: [extent(0), extent(1), extent(2)], cells };
}

export function mirrored({ cells }: Figure): Figure {
  return figureOf(cells.map((p) => [p[0], p[1], -p[2]]));
}

/** The ways in which a shape may lie within so many layers, each once. */
export function posesOf(shape: Figure, flips: boolean, layers: number): Figure[] {
  // In the plane, to turn a piece over is to mirror it.
  const isFlat = layers === 1 && shape.box[0] === 1;
  const turns = moves(isFlat).filter(({ isMirror }) => !isMirror || (isFlat && flips));
  const poses = turns
    .map((turn) => figureOf(moved(shape.cells, turn)))
    .filter(({ box }) => box[0] <= layers);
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
