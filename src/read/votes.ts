// What most of a sample's records have in common. No mark tells a typing slip from a Str8ts, or a
// line that was cut short from a smaller puzzle, so the neighbours must.
import { unlessMalformed } from "../core/errors.js";
import { type Cells, mayBeCells } from "./puzzle/cells.js";
import { readCells } from "./puzzle/read.js";
import { likelyShape, usualShape } from "./puzzle/shape.js";
import type { Expected, PuzzleShape, ReadOptions } from "./types.js";

/** Of equally common values, the earliest. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!)[0];
}

export function isMost<T>(all: readonly T[], test: (item: T) => unknown): boolean {
  return 2 * all.filter(test).length > all.length;
}

/** The commonest kind, and its commonest size. A tie goes to Sudoku, to 9×9, and to the larger. */
export function expectedOf(all: readonly Cells[], options: ReadOptions): Required<Expected> {
  const grids = all.filter((cells) => mayBeCells(cells, options.symbols));
  const shapeOf = (cells: Cells): PuzzleShape => likelyShape(cells, options);
  const keyOf = ({ kind, size, board }: PuzzleShape): string => `${kind} ${size} ${board}`;
  const isSound = (cells: Cells): unknown =>
    unlessMalformed(() => readCells(cells, undefined, { options }));
  const isUnanimous = new Set(grids.map(shapeOf).map(keyOf)).size === 1;
  const sound = isUnanimous ? grids : grids.filter(isSound);
  const votes = (sound.length > 0 ? sound : grids).map(shapeOf);
  const kind = isMost(votes, (shape) => shape.kind === "str8ts") ? "str8ts" : "sudoku";
  const shapes = votes
    .filter((shape) => shape.kind === kind)
    .sort((a, b) => Number(b.size === 9) - Number(a.size === 9) || b.size - a.size);
  const usual = commonest(shapes.map(keyOf));
  const others = shapes.filter((shape) => keyOf(shape) !== usual);
  const shape = shapes.find((one) => keyOf(one) === usual) ?? usualShape(options);
  return { shape, hasMixedSizes: sound.length > 0 && others.length > 1 };
}
