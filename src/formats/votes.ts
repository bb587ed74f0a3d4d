// What most of a sample's records have in common.
import { type Cells, mayBeCells } from "./puzzle/cells.js";
import { readCells } from "./puzzle/read.js";
import { likelyShape, usualShape } from "./puzzle/shape.js";
import { tryRead } from "./record.js";
import type { ReadOptions, PuzzleShape } from "./types.js";

/** The distinct values, the commonest first. Of equally common ones, the earlier comes first. */
export function commonest<T>(values: readonly T[]): T[] {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}

export function isMost(part: readonly unknown[], whole: readonly unknown[]): boolean {
  return 2 * part.length > whole.length;
}

const keyOf = ({ kind, size, board }: PuzzleShape): string => `${kind} ${size} ${board}`;

/** For each kind that some of these grids are, the commonest shape. Sudoku comes first. */
export function likelyShapes(
  grids: readonly Cells[],
  options: ReadOptions,
): { shape: PuzzleShape; hasMixedSizes: boolean }[] {
  const votes = grids
    .filter(mayBeCells)
    .map((cells) => ({ cells, shape: likelyShape(cells, options) }));
  const isUnanimous = votes.every(({ shape }) => keyOf(shape) === keyOf(votes[0].shape));
  const sound = isUnanimous
    ? votes
    : votes.filter(
        ({ cells }) =>
          tryRead(undefined, () => readCells(cells, undefined, { options })).type === "puzzle",
      );
  // A tie goes to 9×9, and then to the larger.
  const shapes = (sound.length > 0 ? sound : votes)
    .map(({ shape }) => shape)
    .sort((a, b) => Number(b.size === 9) - Number(a.size === 9) || b.size - a.size);
  const guesses = ["sudoku", "str8ts"].flatMap((kind) => {
    const keys = shapes.filter((shape) => shape.kind === kind).map(keyOf);
    const [usual] = commonest(keys);
    const shape = shapes.find((one) => keyOf(one) === usual);
    const others = keys.filter((key) => key !== usual).length;
    return shape ? { shape, hasMixedSizes: sound.length > 0 && others > 1 } : [];
  });
  const usual = usualShape(options);
  const hasUsual = guesses.some(({ shape }) => shape.kind === usual.kind);
  return hasUsual ? guesses : [...guesses, { shape: usual, hasMixedSizes: false }];
}
